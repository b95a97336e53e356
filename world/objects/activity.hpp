#pragma once

#include "world/loading/level_objects.hpp"

#include <random>
#include <set>

namespace adjoin {

/// Something that an object does later. Objects cost nothing in the ticks between.
struct ObjectTimer {
  enum class Kind : std::uint8_t { Explode, FinishDying, Cue, Generate };

  Ticks due;
  ObjectIndex object;
  Kind kind = Kind::Explode;
  Index<SpriteCue> cue;

  auto operator<=>(const ObjectTimer&) const = default;
};

struct GeneratorState {
  bool enabled = true;
  std::int32_t made = 0;
  Ticks due; // of its next attempt. No timer runs while it is disabled or full.

  bool operator==(const GeneratorState&) const = default;
};

/// The state of a level's objects, apart from their bodies.
struct ObjectActivity {
  std::set<ObjectTimer> timers;
  std::map<ObjectIndex, GeneratorState> generators;
  std::minstd_rand random; // their own, so that a generator never changes how a light flickers
  std::int32_t kills = 0;  // of enemies
  bool bossHasAppeared = false;

  [[nodiscard]] Ticks nextTimer() const {
    return timers.empty() ? Ticks::never() : timers.begin()->due;
  }
  bool operator==(const ObjectActivity&) const = default;
};

} // namespace adjoin
