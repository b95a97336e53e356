#pragma once

#include "formats/core/diagnostics.hpp"
#include "world/inf/posted_message.hpp"
#include "world/loading/level_objects.hpp"

namespace adjoin {

/// What became of a message at one listener.
enum class Outcome : std::uint8_t {
  Started,
  Redirected,
  Fired,
  Enabled,
  Disabled,
  Rearmed,
  Resumed,
  Applied,
  NoListener,
  EventMask,
  EntityMask,
  ClientMask,
  MasterOff,
  KeyMissing,
  ItemMissing,
  ItemExcluded,
  EnemyBarred,
  AlreadyMoving,
  AlreadyThere,
  NotAtStop,
  NoSuchInstruction,
  Removed,
  NotUnderstood,
  LoopCut,
  Obstructed, // not a message: an elevator met an object
  Died,       // not a message: the player was killed
  FoundSecret,
  Killed, // not messages: what became of an object
  Taken,
};

/// What kills a player who is at full health.
enum class DeathCause : std::uint8_t { Fall, Pit, Crushing, DeadlySector, DeadlyFloor };

[[nodiscard]] constexpr bool wasIgnored(Outcome outcome) {
  using enum Outcome;
  // clang-format off
  switch (outcome) {
  case Started: case Redirected: case Fired: case Enabled: case Disabled: case Rearmed:
  case Resumed: case Applied: case FoundSecret: case Killed: case Taken: return false;
  case NoListener: case EventMask: case EntityMask: case ClientMask: case MasterOff:
  case KeyMissing: case ItemMissing: case ItemExcluded: case EnemyBarred: case AlreadyMoving:
  case AlreadyThere: case NotAtStop: case NoSuchInstruction: case Removed: case NotUnderstood:
  case LoopCut: case Obstructed: case Died: break;
  }
  // clang-format on
  return true;
}

struct TraceEntry {
  Ticks time;
  PostedMessage posted;
  Outcome outcome = Outcome::Applied;
  std::optional<Listener> listener; // nothing for an ATX, or the level itself
  StopIndex target;                 // where an elevator is now heading
  EventBits clientMask;             // with ClientMask: the mask, and the event that missed it
  EventBits incoming;
  DeathCause deathCause = DeathCause::Fall; // with Died
  ObjectIndex object;                       // with Killed and Taken

  /// Whether it tells what became of the player or an object, and not of a message.
  [[nodiscard]] bool isAboutBody() const {
    return posted.origin.kind == Origin::Kind::Player || posted.origin.kind == Origin::Kind::Object;
  }
};

struct SoundCue {
  std::string file;
  std::optional<glm::dvec3> position; // nothing when it is heard everywhere
  float gain = 1;
  Ticks time;
};

struct Arrival {
  ElevatorIndex elevator;
  StopIndex stop;
};

/// A level's output. The simulation only appends; the caller reads and clears.
struct SimOutput {
  /// Whether `trace` and `arrivals` are kept. A span then ends with the tick that adds to them,
  /// except for arrivals at stops that do nothing, which may be told at its end.
  bool tracing = false;
  bool everyTick = false; // whether a span is always one tick long
  std::vector<SoundCue> sounds;
  std::vector<TextId> texts;
  std::vector<Diagnostic> faults;
  std::vector<TraceEntry> trace;
  std::vector<Arrival> arrivals;

  void clear() {
    sounds.clear();
    texts.clear();
    faults.clear();
    trace.clear();
    arrivals.clear();
  }
};

} // namespace adjoin
