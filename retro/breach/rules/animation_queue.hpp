#pragma once

#include "retro/breach/rules/battle.hpp"
#include "script/time.hpp"

#include <deque>

namespace adjoin::breach {

/// A deed, with the ticks in which it is shown.
struct Clip {
  BattleEvent event;
  Ticks start;
  Ticks end;

  /// Below 0 before it, and above 1 after it.
  [[nodiscard]] double progress(double tick) const {
    return (tick - static_cast<double>(start.count)) / static_cast<double>((end - start).count);
  }
};

enum class Tone : std::uint8_t { Plain, Good, Bad };

struct Report {
  std::string text;
  Tone tone = Tone::Plain;
};

/// The rules act at once. This spreads what they did over time, to be seen, heard and read.
class AnimationQueue {
public:
  /// After whatever is still to be shown. What enemies do out of sight is left out.
  void add(const Battle& battle, const BattleEvents& events);
  /// Drops what has not been shown yet, but not its reports.
  void dropClips();
  /// Returns the names of the sounds that start.
  [[nodiscard]] std::vector<std::string_view> tick();

  [[nodiscard]] Ticks now() const { return now_; }
  /// Whether the next deed would have to wait.
  [[nodiscard]] bool busy() const { return now_ < nextStart_; }
  /// Those that have not ended, by their start.
  [[nodiscard]] std::span<const Clip> clips() const { return clips_; }
  /// The last few, oldest first.
  [[nodiscard]] const std::deque<Report>& reports() const { return reports_; }

private:
  Ticks now_;
  Ticks nextStart_;
  std::vector<Clip> clips_;
  std::deque<Report> reports_;
};

} // namespace adjoin::breach
