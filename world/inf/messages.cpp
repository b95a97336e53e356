#include "world/inf/runtime.hpp"

#include <algorithm>

namespace adjoin {
namespace {

bool changesFlags(const Message& message) {
  return message.kind == MessageKind::SetBits || message.kind == MessageKind::ClearBits;
}

/// Which flag word a message means. Outlaws has two, and takes any number but 1 for the second.
std::optional<std::size_t> flagWordOf(const Message& message, Game game) {
  if (game == Game::Outlaws) return message.number == 1 ? 0 : 1;
  if (message.number < 1 || message.number > 3) return std::nullopt;
  return static_cast<std::size_t>(message.number - 1);
}

Outcome changeFlags(Geometry& geometry, Address address, const Message& message) {
  const auto word = flagWordOf(message, geometry.dialect().game);
  if (!word) return Outcome::NotUnderstood;
  const auto apply = [&](auto& flags, std::uint32_t bits) {
    auto& changed = flags.at(*word);
    changed.raw = message.kind == MessageKind::SetBits ? changed.raw | bits : changed.raw & ~bits;
  };
  if (address.kind == Address::Kind::Sector) {
    apply(geometry.editSector(address.sector).flags, message.bits);
    return Outcome::Applied;
  }
  apply(geometry.editWall(address.wallRef()).flags, message.bits);
  geometry.noteRewiring(geometry.wall(address.wallRef()));
  const WallRef mirror = geometry.wall(address.wallRef()).adjoin;
  const std::uint32_t mirrored = message.bits & geometry.dialect().mirroredBits.at(*word).raw;
  if (mirror && mirrored != 0) apply(geometry.editWall(mirror).flags, mirrored);
  return Outcome::Applied;
}

void swapLights(Geometry& geometry) {
  for (const SectorIndex index : geometry.level().sectors.indices()) {
    Sector& sector = geometry.editSector(index);
    const auto stored = static_cast<std::int16_t>(sector.flags[2].raw);
    sector.flags[2].raw =
        static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(sector.light)));
    sector.light = stored;
  }
}

Outcome tellSystem(Run& run, const Message& message) {
  switch (message.kind) {
  case MessageKind::Lights: swapLights(run.world.geometry); break;
  case MessageKind::UserMessage: run.show(TextId{message.number}); break;
  case MessageKind::EndLevel: run.world.complete = true; break;
  case MessageKind::SpawnLevel:
  case MessageKind::TriggerMovie: break; // only traced
  default: return Outcome::NotUnderstood;
  }
  return Outcome::Applied;
}

std::optional<Outcome> maskRefusal(const Run& run, const Listening& listening,
                                   const Envelope& envelope) {
  if (!run.dialect.passesMask(envelope.message.event, listening.events)) return Outcome::EventMask;
  const EntityBits entity = envelope.origin.kind == Origin::Kind::Event
                                ? run.dialect.entityOf(envelope.actor)
                                : run.dialect.scriptEntity;
  if (!entity.none() && !listening.entities.has(entity)) return Outcome::EntityMask;
  return std::nullopt;
}

bool isRemoved(const World& world, const Listener& listener) {
  const auto* elevator = std::get_if<ElevatorIndex>(&listener);
  return elevator != nullptr && world.elevators[*elevator].removed;
}

void tell(Run& run, const Listener& listener, const Envelope& envelope) {
  const auto offer = [&](auto index, const Listening& listening) {
    if (const auto refusal = maskRefusal(run, listening, envelope)) {
      run.trace(envelope, *refusal, listener);
    } else {
      receive(run, index, envelope);
    }
  };
  if (isRemoved(run.world, listener)) return run.trace(envelope, Outcome::Removed, listener);
  std::visit(Overloaded{
                 [&](ElevatorIndex index) { offer(index, run.program.elevators[index].listening); },
                 [&](TriggerIndex index) { offer(index, run.program.triggers[index].listening); },
                 [&](TeleporterIndex) {
                   const bool wakes = envelope.message == Message{.event = events::enter};
                   run.world.teleportersAwake |= wakes;
                   run.trace(envelope, wakes ? Outcome::Started : Outcome::NotUnderstood, listener);
                 },
             },
             listener);
}

void deliverFlagChange(Run& run, const Envelope& envelope, std::span<const Listener> listeners) {
  const bool toDarkForcesSector =
      run.dialect.game == Game::DarkForces && envelope.to.kind == Address::Kind::Sector;
  // There a stop applies it once for each listener, so never if all of them have been removed.
  const bool lost = toDarkForcesSector && envelope.origin.kind == Origin::Kind::Stop &&
                    !listeners.empty() && std::ranges::all_of(listeners, [&](const Listener& each) {
                      return isRemoved(run.world, each);
                    });
  if (lost) return run.trace(envelope, Outcome::Removed, listeners[0]);
  run.trace(envelope, changeFlags(run.world.geometry, envelope.to, envelope.message));
  if (!toDarkForcesSector) return;
  // Its elevators hear it too, which shows only when one complains of a missing key.
  for (const Listener& listener : listeners) {
    const auto* elevator = std::get_if<ElevatorIndex>(&listener);
    if (elevator != nullptr && run.program.elevators[*elevator].key) tell(run, listener, envelope);
  }
}

/// Sets off the objects that wait at the start of a VUE path. Returns whether there are any.
bool wakeObjects(Run& run, const Envelope& envelope) {
  if (envelope.message.kind != MessageKind::Wakeup || envelope.to.wall) return false;
  World& world = run.world;
  bool any = false;
  world.bodies.forEachIn(envelope.to.sector, [&](ObjectIndex object) {
    const Prop& prop = world.scenery().cast.props[object];
    if (!prop.placed.pathPauses) return;
    any = true;
    auto& start = world.bodies[object].pathStart;
    const bool underWay =
        start && inSeconds(world.tickRate().timeOf(world.now - *start)) * prop.pathFrameRate() <
                     static_cast<double>(prop.path.size());
    if (!underWay) start = world.now;
    run.trace(envelope, underWay ? Outcome::AlreadyMoving : Outcome::Applied);
  });
  return any;
}

void deliver(Run& run, const Envelope& envelope) {
  switch (envelope.to.kind) {
  case Address::Kind::Nowhere:
  case Address::Kind::Object: return run.trace(envelope, Outcome::NoListener);
  case Address::Kind::System: return run.trace(envelope, tellSystem(run, envelope.message));
  case Address::Kind::Sector:
  case Address::Kind::Wall: break;
  }
  if (envelope.atxOnly) {
    tellAnimations(run, envelope);
    return;
  }
  const auto listeners = run.program.listenersAt(envelope.to);
  if (changesFlags(envelope.message)) return deliverFlagChange(run, envelope, listeners);

  ++run.depth;
  for (std::size_t i = 0; i < listeners.size(); ++i) {
    tell(run, listeners[run.dialect.queuesMessages ? listeners.size() - 1 - i : i], envelope);
  }
  --run.depth;
  const bool animated = tellAnimations(run, envelope) || wakeObjects(run, envelope);
  if (listeners.empty() && !animated) run.trace(envelope, Outcome::NoListener);
}

} // namespace

void post(Run& run, Envelope envelope) {
  World& world = run.world;
  envelope.id = world.lastMessage = MessageId{static_cast<std::uint64_t>(world.lastMessage) + 1};
  if (run.dialect.queuesMessages) {
    world.queue.push_back(envelope);
  } else {
    deliver(run, envelope);
  }
}

void deliverQueue(Run& run) {
  auto& queue = run.world.queue;
  // Delivery adds to the queue, so each is copied out first.
  for (std::size_t next = 0; next < queue.size();) deliver(run, Envelope{queue[next++]});
  queue.clear();
}

void raise(Run& run, EventBits event, Address address, Actor actor,
           std::optional<ItemId> itemUsed) {
  post(run, {address, {.event = event}, {Origin::Kind::Event}, actor, itemUsed});
}

} // namespace adjoin
