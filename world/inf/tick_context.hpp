#pragma once

#include "world/world.hpp"

/// The parts of the script runtime, as they call one another.
namespace adjoin {

/// A world during one tick or command, and where its output goes.
struct TickContext {
  TickContext(World& running, SimOutput& output)
      : world{running}, out{output}, program{running.loadedLevel->program},
        dialect{running.loadedLevel->dialect()} {}

  void play(const std::string& file, std::optional<glm::dvec3> position = std::nullopt) const {
    if (!file.empty())
      out.sounds.push_back({.file = file, .position = position, .time = world.now});
  }
  void show(TextId text) const {
    constexpr std::size_t maxKept = 10'000; // every snapshot holds a copy
    if (world.texts.size() < maxKept) world.texts.push_back(text);
    out.texts.push_back(text);
  }
  void trace(const PostedMessage& posted, Outcome outcome,
             std::optional<Listener> listener = std::nullopt) const {
    if (out.tracing) out.trace.push_back({world.now, posted, outcome, listener});
  }
  void trace(ObjectIndex object, Outcome outcome) const {
    if (!out.tracing) return;
    trace({Address::of(world.bodies[object].sector), {}, {Origin::Kind::Object}}, outcome);
    out.trace.back().object = object;
  }

  World& world;
  SimOutput& out;
  const InfProgram& program;
  const InfDialect& dialect;
  /// The elevators below this one have had the present tick.
  ElevatorIndex nextElevator{program.elevators.size()};
  std::size_t updates = 0; // a measure of the work done
  int depth = 0;           // of messages being delivered inside one another
  std::size_t relayed = 0; // deliveries that triggers have caused
  bool floodSeen = false;
  /// When set, a move is only being tried: its events go here, and it changes nothing but the
  /// player.
  std::vector<std::pair<EventBits, Address>>* withheldEvents = nullptr;
};

// messages.cpp
/// Delivers at once in Dark Forces, and at the start of the next tick in Outlaws.
void post(TickContext& context, PostedMessage posted);
void deliverQueue(TickContext& context);
/// Posts a world event to that address alone, and not to a wall's mirror.
void raise(TickContext& context, EventBits event, Address address, Actor actor,
           std::optional<ItemId> itemUsed = std::nullopt);

// locks.cpp
/// Why Outlaws' OBJECT or OBJECT_EXCLUDE refuses a TRIGGER. Passing may use the item up.
[[nodiscard]] std::optional<Outcome> checkLock(World& world, const Listening& listening,
                                               bool isElevator, bool& locked,
                                               const PostedMessage& posted);

// elevators.cpp
void receive(TickContext& context, ElevatorIndex index, const PostedMessage& posted);
void updateElevators(TickContext& context);
/// A tick that a deferred elevator has yet to run.
struct OwedTick {
  Ticks time;
  double change = 0; // of its value in the owed ticks so far, which the geometry has yet to get
};
void runOwedTick(TickContext& context, ElevatorIndex index, OwedTick& owed);
/// Dark Forces: a squeezed player turns the sector's elevators back, unless it is a crusher.
void sendBack(TickContext& context, SectorIndex sector);
/// Moves the cursor round the stops, and the target with it.
void step(Elevator& elevator, int direction);

// deferral.cpp
/// Runs the ticks that the deferred elevators are owed, and leaves them deferred.
void catchUpElevators(TickContext& context);
/// Each of these catches deferred elevators up and wakes them. Call one before reading what they
/// drive, or changing how they drive it. Only a sound's position is read without, and may be a span
/// old.
void interrupt(TickContext& context, ElevatorIndex index);
void interruptPhysical(TickContext& context);
void interruptAll(TickContext& context);
/// The physical ones, and any floor that may carry the player.
void interruptAroundPlayer(TickContext& context);

// start_up.cpp
void startUp(TickContext& context);

// motion.cpp
/// Changes an elevator's value, unless something is in the way. Returns whether it did.
bool moveElevator(TickContext& context, ElevatorIndex index, double change,
                  std::span<const Slave> slaves);
/// Heights that differ by less than this touch.
inline constexpr double touching = 0.01;
/// Moves the objects that ride on a height. Call it before the height changes.
void carryVertically(World& world, const ElevatorDef& def, std::span<const Slave> slaves,
                     double change);
/// How far a height can go, in the `direction` 1 or -1, and do nothing to any object but carry it.
[[nodiscard]] double freeTravel(const World& world, const ElevatorDef& def, double direction);

// triggers.cpp
void receive(TickContext& context, TriggerIndex index, const PostedMessage& posted);

// teleporters.cpp
void updateTeleporters(TickContext& context);

// animations.cpp
/// Returns whether the address has an ATX.
bool deliverToAnimations(TickContext& context, const PostedMessage& posted);
void updateAnimations(TickContext& context);

} // namespace adjoin
