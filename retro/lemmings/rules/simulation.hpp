#pragma once

#include "retro/lemmings/rules/rules.hpp"

namespace adjoin::retro::lemmings {

/// The names of the game's sounds.
namespace sounds {
inline constexpr std::string_view start = "start";
inline constexpr std::string_view assign = "assign";
inline constexpr std::string_view lastSteps = "last-steps";
inline constexpr std::string_view steel = "steel";
inline constexpr std::string_view ohNo = "oh-no";
inline constexpr std::string_view blast = "blast";
inline constexpr std::string_view saved = "saved";
inline constexpr std::string_view splat = "splat";
inline constexpr std::string_view drown = "drown";
inline constexpr std::string_view burn = "burn";
inline constexpr std::string_view slice = "slice";
inline constexpr std::string_view trap = "trap";
inline constexpr std::string_view abyss = "abyss";
/// The original's further sounds, which a trap may name in place of `trap`.
inline constexpr auto ofTraps =
    std::to_array<std::string_view>({"bang", "chain", "door", "electric", "mantrap", "oing",
                                     "scrape", "splash", "tenton", "thud", "thunk"});
} // namespace sounds

using TrapIndex = Index<Trap>;

/// One level in play. A copy is a snapshot.
struct Simulation {
  /// Also runs the tick at time 0, which releases the first lemming.
  explicit Simulation(std::shared_ptr<const Level> loaded);

  std::shared_ptr<const Level> level;
  const Rules* rules;
  Terrain terrain;
  SimTime now{0};
  std::vector<Lemming> lemmings;     // lemmings in the level, by ascending number
  std::vector<Departure> departures; // in order of time
  /// When each busy trap becomes free. Until then, its victim counts as out.
  IndexedVector<TrapIndex, std::optional<SimTime>> trapsBusyUntil;
  int trapped = 0; // the number of busy traps

  Stock stock;
  int releaseRate = 0;
  int released = 0;
  int toRelease = 0;
  int saved = 0;
  int timerTicksToRelease = 0;
  int timerTicksLeft = 0;

  bool isNuked = false;
  std::optional<SimTime> nextNukeAt;
  LemmingNumber lastNuked{0};
  std::optional<SimTime> endedAt;

  std::int64_t stepsTaken = 0;
  /// Sounds played since the caller last cleared this list.
  std::vector<std::string_view> pendingSounds;

  [[nodiscard]] int out() const { return static_cast<int>(lemmings.size()) + trapped; }
  [[nodiscard]] bool isWon() const { return endedAt && saved >= level->settings.needed; }
  [[nodiscard]] int secondsLeft() const {
    return (timerTicksLeft + rules->timerTicksPerSecond - 1) / rules->timerTicksPerSecond;
  }
  /// The number over a bomber's head, from 5 down to 1.
  [[nodiscard]] int countdownOf(const Lemming& lemming) const {
    return (5 * lemming.fuse + rules->fuseTimerTicks - 1) / rules->fuseTimerTicks;
  }
  /// In timer ticks.
  [[nodiscard]] int releaseInterval() const { return rules->maxReleaseInterval - releaseRate; }
  /// Null when the lemming is not yet released, or has gone.
  [[nodiscard]] const Lemming* find(LemmingNumber number) const;
};

/// Runs the next 20 ms tick.
void advance(Simulation& sim);

[[nodiscard]] bool canAssign(const Simulation& sim, const Lemming& lemming, Skill skill);
/// Returns false, having changed nothing, when the skill is refused.
bool assign(Simulation& sim, LemmingNumber number, Skill skill);

enum class RatePress : std::int8_t { Slower = -1, Faster = 1 };

[[nodiscard]] bool canPress(const Simulation& sim, RatePress press);
void pressRate(Simulation& sim, RatePress press);
[[nodiscard]] bool canNuke(const Simulation& sim);
void nuke(Simulation& sim);

} // namespace adjoin::retro::lemmings
