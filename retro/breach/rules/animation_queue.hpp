#pragma once

#include "retro/breach/rules/battle.hpp"
#include "script/time.hpp"

#include <deque>

namespace adjoin::retro::breach {

/// An event, and the ticks during which it is animated.
struct Clip {
  BattleEvent event;
  Ticks start;
  Ticks end;
  std::string_view sound;

  /// From 0 to 1 during the clip; below 0 before it and above 1 after it.
  [[nodiscard]] double progress(double tick) const {
    return (tick - static_cast<double>(start.count)) / static_cast<double>((end - start).count);
  }
};

enum class EventGroup : std::uint8_t { Other, Movement, Injury };

[[nodiscard]] EventGroup groupOf(const BattleEvent& event);

enum class ReportTone : std::uint8_t { Plain, Good, Bad };

struct Report {
  std::string text;
  ReportTone tone = ReportTone::Plain;
};

/// The rules act at once. This queue plays their events over time, as clips, sounds and reports.
class AnimationQueue {
public:
  /// Appends `events` to the queue, leaving out enemy moves that the squad cannot see.
  void add(const Battle& battle, const BattleEvents& events);
  /// Drops all clips, but keeps their reports.
  void dropClips();
  /// Returns the names of the sounds that start.
  [[nodiscard]] std::vector<std::string_view> tick();

  [[nodiscard]] Ticks now() const { return now_; }
  /// Whether a new event would have to wait for earlier clips.
  [[nodiscard]] bool busy() const { return now_ < nextStart_; }
  /// The clips that have not ended, in order of their start.
  [[nodiscard]] std::span<const Clip> clips() const { return clips_; }
  /// The latest reports, oldest first.
  [[nodiscard]] const std::deque<Report>& reports() const { return reports_; }

private:
  Ticks now_;
  Ticks nextStart_;
  std::vector<Clip> clips_;
  std::deque<Report> reports_;
};

} // namespace adjoin::retro::breach
