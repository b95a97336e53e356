#pragma once

#include "world/world.hpp"

/// The parts of the script runtime, as they call one another.
namespace adjoin {

/// A world being advanced, and where its output goes.
struct Run {
  Run(World& running, Happenings& output)
      : world{running}, out{output}, program{running.stage->program},
        dialect{running.stage->dialect()} {}

  void play(const std::string& file, std::optional<glm::dvec3> position = std::nullopt) const {
    if (!file.empty()) out.sounds.push_back({file, position});
  }
  void show(TextId text) const {
    constexpr std::size_t mostKept = 10'000; // every snapshot holds a copy
    if (world.texts.size() < mostKept) world.texts.push_back(text);
    out.texts.push_back(text);
  }
  void trace(const Envelope& envelope, Outcome outcome,
             std::optional<Listener> listener = std::nullopt) const {
    if (out.tracing) out.trace.push_back({world.now, envelope, outcome, listener});
  }

  World& world;
  Happenings& out;
  const InfProgram& program;
  const InfDialect& dialect;
  int depth = 0;           // of messages being delivered inside one another
  std::size_t relayed = 0; // deliveries that triggers have caused
  bool floodSeen = false;
};

// messages.cpp
/// Delivers at once in Dark Forces, and at the start of the next tick in Outlaws.
void post(Run& run, Envelope envelope);
void deliverQueue(Run& run);
/// A world event, on that address alone.
void raise(Run& run, EventBits event, Address address, Actor actor,
           std::optional<ItemId> itemUsed = std::nullopt);

// locks.cpp
/// Why Outlaws' OBJECT or OBJECT_EXCLUDE refuses a TRIGGER. Passing may use the item up.
[[nodiscard]] std::optional<Outcome> checkLock(World& world, const Listening& listening,
                                               bool isElevator, bool& locked,
                                               const Envelope& envelope);

// elevators.cpp
void receive(Run& run, ElevatorIndex index, const Envelope& envelope);
void updateElevators(Run& run);
/// Dark Forces: a squeezed player turns the sector's elevators back, unless it is a crusher.
void sendBack(Run& run, SectorIndex sector);
/// Moves the cursor round the stops, and the target with it.
void step(Elevator& elevator, int direction);

// start_up.cpp
void startUp(Run& run);

// motion.cpp
/// Changes an elevator's value, unless something is in the way.
void moveElevator(Run& run, ElevatorIndex index, double change, std::span<const Slave> slaves);

// triggers.cpp
void receive(Run& run, TriggerIndex index, const Envelope& envelope);

// teleporters.cpp
void updateTeleporters(Run& run);

// animations.cpp
/// Whether any ATX is there to hear it.
bool tellAnimations(Run& run, const Envelope& envelope);
void updateAnimations(Run& run);

} // namespace adjoin
