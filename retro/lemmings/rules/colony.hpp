#pragma once

#include "retro/lemmings/rules/lemming.hpp"

namespace adjoin::lemmings {

using TrapIndex = Index<Trap>;

/// One level in play, by the rules of DHTML Lemmings. A copy is a snapshot.
struct Colony {
  /// The slot at time 0, in which the first lemming is born, has run.
  explicit Colony(std::shared_ptr<const Level> loaded);

  std::shared_ptr<const Level> level;
  Terrain terrain;
  Slots now{0};
  std::vector<Lemming> lemmings;     // those present, by rising number
  std::vector<Departure> departures; // in order of time
  /// When each trap lets go of its victim, who counts as out until then.
  IndexedVector<TrapIndex, std::optional<Slots>> trapsBusyUntil;
  int caught = 0; // how many of those are busy

  Stock stock;
  int releaseRate = 0;
  int released = 0;
  int toRelease = 0;
  int saved = 0;
  int beatsToRelease = 0;
  int beatsLeft = 0;

  bool isNuked = false;
  std::optional<Slots> nextSweep;
  LemmingNumber sweptTo{0};
  std::optional<Slots> endedAt;

  std::int64_t stepsTaken = 0;
  /// What has been heard since whoever runs it last cleared this.
  std::vector<std::string_view> heard;

  [[nodiscard]] int out() const { return static_cast<int>(lemmings.size()) + caught; }
  [[nodiscard]] bool isWon() const { return endedAt && saved >= level->settings.needed; }
  [[nodiscard]] int secondsLeft() const { return displayedSeconds(beatsLeft); }
  [[nodiscard]] static int displayedSeconds(int beats) {
    return (beats + beatsPerSecond - 1) / beatsPerSecond;
  }
  /// Null when it is not yet born, or gone.
  [[nodiscard]] const Lemming* find(LemmingNumber number) const;
};

/// Runs the next slot.
void advance(Colony& colony);

[[nodiscard]] bool canAssign(const Colony& colony, const Lemming& lemming, Skill skill);
/// Returns false, having changed nothing, when the skill is refused.
bool assign(Colony& colony, LemmingNumber number, Skill skill);

enum class RatePress : std::int8_t { Slower = -1, Faster = 1 };

[[nodiscard]] bool canPress(const Colony& colony, RatePress press);
void pressRate(Colony& colony, RatePress press);
[[nodiscard]] bool canNuke(const Colony& colony);
void nuke(Colony& colony);

} // namespace adjoin::lemmings
