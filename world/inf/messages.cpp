#include "world/inf/tick_context.hpp"
#include "world/objects/objects.hpp"

#include <algorithm>

namespace adjoin {
namespace {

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
  geometry.noteWallChange(geometry.wall(address.wallRef()));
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

Outcome deliverToSystem(TickContext& context, const Message& message) {
  switch (message.kind) {
  case MessageKind::Lights:
    interruptAll(context);
    swapLights(context.world.geometry);
    break;
  case MessageKind::UserMessage: context.show(TextId{message.number}); break;
  case MessageKind::EndLevel: context.world.complete = true; break;
  case MessageKind::SpawnLevel:
  case MessageKind::TriggerMovie: break; // only traced
  default: return Outcome::NotUnderstood;
  }
  return Outcome::Applied;
}

std::optional<Outcome> maskRefusal(const TickContext& context, const Listening& listening,
                                   const PostedMessage& posted) {
  if (!context.dialect.passesMask(posted.message.event, listening.events))
    return Outcome::EventMask;
  const EntityBits entity = posted.origin.kind == Origin::Kind::Event
                                ? context.dialect.entityOf(posted.actor)
                                : context.dialect.scriptEntity;
  if (!entity.none() && !listening.entities.has(entity)) return Outcome::EntityMask;
  return std::nullopt;
}

bool isRemoved(const World& world, const Listener& listener) {
  const auto* elevator = std::get_if<ElevatorIndex>(&listener);
  return elevator != nullptr && world.elevators[*elevator].removed;
}

void deliver(TickContext& context, const Listener& listener, const PostedMessage& posted) {
  const auto offer = [&](auto index, const Listening& listening) {
    if (const auto refusal = maskRefusal(context, listening, posted)) {
      context.trace(posted, *refusal, listener);
    } else {
      receive(context, index, posted);
    }
  };
  if (isRemoved(context.world, listener)) return context.trace(posted, Outcome::Removed, listener);
  std::visit(
      Overloaded{
          [&](ElevatorIndex index) { offer(index, context.program.elevators[index].listening); },
          [&](TriggerIndex index) { offer(index, context.program.triggers[index].listening); },
          [&](TeleporterIndex) {
            const bool wakes = posted.message == Message{.event = events::enter};
            context.world.teleportersAwake |= wakes;
            context.trace(posted, wakes ? Outcome::Started : Outcome::NotUnderstood, listener);
          },
      },
      listener);
}

void deliverFlagChange(TickContext& context, const PostedMessage& posted,
                       std::span<const Listener> listeners) {
  const bool perListener =
      context.dialect.setsBitsPerListener && posted.to.kind == Address::Kind::Sector;
  // In Dark Forces a stop applies the change once per listener, so never if all were removed.
  const bool lost = perListener && posted.origin.kind == Origin::Kind::Stop && !listeners.empty() &&
                    std::ranges::all_of(listeners, [&](const Listener& each) {
                      return isRemoved(context.world, each);
                    });
  if (lost) return context.trace(posted, Outcome::Removed, listeners[0]);
  if (posted.to.wall) interruptAll(context); // flags say which walls an elevator drives
  context.trace(posted, changeFlags(context.world.geometry, posted.to, posted.message));
  if (!perListener) return;
  // The sector's elevators get the message too, which shows only as a missing key's text.
  for (const Listener& listener : listeners) {
    const auto* elevator = std::get_if<ElevatorIndex>(&listener);
    if (elevator != nullptr && context.program.elevators[*elevator].key)
      deliver(context, listener, posted);
  }
}

/// Sets off the objects that wait at the start of a VUE path. Returns whether there are any.
bool wakeObjects(TickContext& context, const PostedMessage& posted) {
  if (posted.message.kind != MessageKind::Wakeup || posted.to.wall) return false;
  World& world = context.world;
  bool any = false;
  world.bodies.forEachIn(posted.to.sector, [&](ObjectIndex object) {
    const ObjectDef& def = world.levelAssets().objects.defs[object];
    if (!def.placed.pathPauses) return;
    any = true;
    auto& start = world.bodies[object].pathStart;
    const bool underWay =
        start && inSeconds(world.tickRate().timeOf(world.now - *start)) * def.pathFrameRate() <
                     static_cast<double>(def.path.size());
    if (!underWay) start = world.now;
    context.trace(posted, underWay ? Outcome::AlreadyMoving : Outcome::Applied);
  });
  return any;
}

void deliver(TickContext& context, const PostedMessage& posted) {
  switch (posted.to.kind) {
  case Address::Kind::Nowhere:
  case Address::Kind::Object:
    if (!deliverToGenerators(context, posted)) context.trace(posted, Outcome::NoListener);
    return;
  case Address::Kind::System:
    return context.trace(posted, deliverToSystem(context, posted.message));
  case Address::Kind::Sector:
  case Address::Kind::Wall: break;
  }
  if (posted.atxOnly) {
    deliverToAnimations(context, posted);
    return;
  }
  // CAMERA changes only the viewpoint, which is no part of the world.
  if (posted.message.kind == MessageKind::Camera && !posted.to.wall)
    return context.trace(posted, Outcome::Applied);
  const auto listeners = context.program.listenersAt(posted.to);
  if (traitsOf(posted.message.kind).changesFlags)
    return deliverFlagChange(context, posted, listeners);

  ++context.depth;
  for (std::size_t i = 0; i < listeners.size(); ++i) {
    deliver(context, listeners[context.dialect.queuesMessages ? listeners.size() - 1 - i : i],
            posted);
  }
  --context.depth;
  const bool animated = deliverToAnimations(context, posted) || wakeObjects(context, posted) ||
                        deliverToGenerators(context, posted);
  if (listeners.empty() && !animated) context.trace(posted, Outcome::NoListener);
}

} // namespace

void post(TickContext& context, PostedMessage posted) {
  World& world = context.world;
  posted.id = world.lastMessage = MessageId{static_cast<std::uint64_t>(world.lastMessage) + 1};
  if (context.dialect.queuesMessages) {
    world.queue.push_back(posted);
  } else {
    deliver(context, posted);
  }
}

void deliverQueue(TickContext& context) {
  auto& queue = context.world.queue;
  // Delivery adds to the queue, so each is copied out first.
  for (std::size_t next = 0; next < queue.size();) deliver(context, PostedMessage{queue[next++]});
  queue.clear();
}

void raise(TickContext& context, EventBits event, Address address, Actor actor,
           std::optional<ItemId> itemUsed) {
  if (context.withheldEvents != nullptr) {
    context.withheldEvents->emplace_back(event, address);
  } else {
    post(context, {address, {.event = event}, {Origin::Kind::Event}, actor, itemUsed});
  }
}

} // namespace adjoin
