#pragma once

#include "script/commands/command.hpp"
#include "world/bodies.hpp"
#include "world/inf/active_set.hpp"
#include "world/inf/atx_machine.hpp"
#include "world/inventory.hpp"
#include "world/loading/loaded_level.hpp"
#include "world/objects/activity.hpp"
#include "world/player/state.hpp"
#include "world/sim_output.hpp"

#include <random>

namespace adjoin {

/// How far an elevator's ticks may be put off while nothing depends on it.
enum class Deferral : std::uint8_t { Never, BetweenStops, PastStops };

/// An elevator's state. It holds all that the games keep, because their quirks come from it.
struct Elevator {
  double counter = 0;  // the value, for classes that do not read it from the sector
  double lastMove = 0; // in the latest tick, for drawing between ticks
  double stride = 0;   // its travel in one tick
  Ticks wake;          // never on HOLD, ahead during a wait, past during travel
  StopIndex target;    // being approached, or to leave for
  StopIndex cursor;    // usually the target, but not always
  StopIndex lastReached;
  bool moving = false;
  bool isTravelling = false; // its travelling sound is playing
  bool enabled = true;
  bool removed = false;
  bool locked = false;
  bool sentBack = false; // by a crushed player, until it arrives
  Deferral deferral = Deferral::Never;
  Ticks updatedTo;   // while it is deferred: its latest tick,
  Ticks steadyUntil; // and the last that will only repeat `lastMove`
  MessageId cause = MessageId::None;
  Ticks blockedFor; // of a morph, by the player
  IndexedVector<StopIndex, double> stopValues;
  std::vector<ElevatorIndex> coDrivers; // the others that change a number or vertex that it does

  bool operator==(const Elevator&) const = default;
};

struct Trigger {
  bool enabled = true;
  bool locked = false;
  bool loopReported = false;
  int firings = 0; // during the step `stepSerial`; too many mean a loop
  std::uint64_t stepSerial = 0;

  bool operator==(const Trigger&) const = default;
};

/// A level being played. It is a value: a copy is a snapshot, and the same commands at the same
/// ticks give the same state, bit for bit.
struct World {
  using Command = adjoin::Command;
  using Output = SimOutput;

  /// The level as script start-up leaves it, before the first tick.
  explicit World(std::shared_ptr<const LoadedLevel> loaded);

  /// Runs at least one tick, and at most up to `until`. It returns early after much work, and when
  /// `out` asks for that. However time is cut into calls, the state is the same.
  void advance(Ticks until, SimOutput& out);
  void tick(SimOutput& out) { advance(now + Ticks{1}, out); }
  /// Throws CommandError, having changed nothing, when the command does not fit this level.
  void execute(const Command& command, SimOutput& out);

  [[nodiscard]] TickRate tickRate() const { return loadedLevel->dialect().tickRate; }
  [[nodiscard]] const LevelAssets& levelAssets() const { return *loadedLevel->levelAssets; }
  [[nodiscard]] bool carries(ItemId item) const { return inventory.contains(item); }
  [[nodiscard]] const ObjectDef& defOf(ObjectIndex object) const {
    return levelAssets().objects.defs[object];
  }
  [[nodiscard]] bool bodiesAreMoving() const {
    return player.isAwake(geometry) || teleportersAwake;
  }
  /// About how much memory a copy takes.
  [[nodiscard]] std::size_t byteSize() const;
  /// The heights of an object's bottom and top.
  [[nodiscard]] std::pair<double, double> heightRangeOf(ObjectIndex object) const;

  std::shared_ptr<const LoadedLevel> loadedLevel;
  Ticks now;
  Geometry geometry;
  Bodies bodies;
  ObjectActivity objects;
  Player player;

  IndexedVector<ElevatorIndex, Elevator> elevators;
  IndexedVector<TriggerIndex, Trigger> triggers;
  IndexedVector<AnimationIndex, Animation> animations;
  ActiveSet<ElevatorIndex> activeElevators;
  /// The elevators whose ticks are put off until something needs them, or `advance` returns.
  /// Those whose drive `isVisual` are kept apart, since a moving body need not interrupt them.
  IndexSet<ElevatorIndex> deferredPhysical;
  IndexSet<ElevatorIndex> deferredVisual;
  IndexSet<AnimationIndex> runningAnimations;
  bool teleportersAwake = false;

  std::vector<PostedMessage> queue; // Outlaws: for the next tick
  MessageId lastMessage = MessageId::None;
  std::uint64_t stepSerial = 0; // counts ticks and commands: the span in which a loop is looked for
  std::minstd_rand random;      // always from the same seed

  Inventory inventory;
  std::set<std::int32_t> goals;
  std::vector<TextId> texts;
  bool complete = false;

  bool operator==(const World&) const = default;
};

} // namespace adjoin
