#include "script/words.hpp"
#include "world/objects/objects.hpp"
#include "world/player/aiming.hpp"
#include "world/player/death.hpp"
#include "world/player/player.hpp"
#include "world/player/rails.hpp"
#include "world/player/walking.hpp"

#include <utility>

/// What each command does. Each throws CommandError before it changes anything.
namespace adjoin {
namespace {

/// Converts a command's pose to world coordinates, and finds its sector.
Pose resolvePose(const World& world, const Pose& written) {
  Pose pose = convertPose(written, world.geometry.level());
  if (!pose.sector) pose.sector = sectorAt(world.geometry, pose.eye);
  if (pose.sector && encloses(world.geometry, pose.sector, pose.onMap())) return pose;
  throw CommandError{fmt::format("{},{},{} is {}", written.eye.x, written.eye.y, written.eye.z,
                                 pose.sector ? "outside the sector named" : "in no sector")};
}

void raiseAll(TickContext& context, const std::vector<WorldEvent>& events,
              std::optional<ItemId> item = std::nullopt) {
  for (const auto& [event, address, actor] : events) raise(context, event, address, actor, item);
}

Address addressOf(const World& world, const std::string& target) {
  const auto [address, problem, meant] = world.levelAssets().addresses.find(target);
  if (!address) throw CommandError{problem};
  return address;
}

void perform(TickContext& context, const commands::Send& send) {
  if (!context.dialect.knows(send.message.kind)) {
    throw CommandError{
        fmt::format("{} is a message of the other game", nameIn(messageNames, send.message.kind))};
  }
  post(context, {addressOf(context.world, send.target), send.message, {Origin::Kind::Direct}});
}

void perform(TickContext& context, const commands::Event& event) {
  raise(context, event.event, addressOf(context.world, event.target), event.actor, event.item);
}

void perform(TickContext& context, const commands::Give& give) {
  const bool isCounted = context.dialect.game == Game::Outlaws;
  if (isCounted || !context.world.carries(give.item)) context.world.inventory.insert(give.item);
}

void perform(TickContext& context, const commands::Goto& go) {
  World& world = context.world;
  requirePlayer(world);
  const Pose pose = resolvePose(world, go.pose);
  const double eyeHeight = world.levelAssets().physics.dimensions.eyeHeight;
  world.player.motion = {.eyeHeight = eyeHeight};
  world.player.pitch = pose.pitch;
  facePlayer(world, pose.yaw);
  placePlayer(context, pose.sector, pose.eye - glm::dvec3{0, eyeHeight, 0});
  revivePlayer(world);
}

void perform(TickContext& context, const commands::Walk& walk) {
  Player& player = context.world.player;
  requirePlayer(context.world);
  const commands::Walk held = walk.limited();
  if (!std::isfinite(held.forward + held.strafe + held.yaw.value_or(0) + held.pitch.value_or(0))) {
    throw CommandError{"a walk's amounts and angles must be numbers"};
  }
  player.held = held;
  if (held.yaw) facePlayer(context.world, *held.yaw);
  if (held.pitch) player.pitch = *held.pitch;
  player.wake();
}

void perform(TickContext& context, const commands::Use& use) {
  const World& world = context.world;
  const Pose hand = playerHand(world);
  if (use.item && !world.carries(*use.item)) {
    throw CommandError{fmt::format("the player does not carry item {}", describe(*use.item))};
  }
  raiseAll(context, nudgeEvents(world, hand), use.item);
  if (const ObjectIndex prop = propWithinReach(world, hand)) nudgeProp(context.world, prop);
  if (!use.item) toggleRail(context.world);
}

void perform(TickContext& context, const commands::Shoot& /*shoot*/) {
  const Shot shot = shotFrom(context.world, playerEye(context.world));
  raiseAll(context, shot.events);
  if (shot.object) hit(context, shot.object);
}

void perform(TickContext& context, const commands::Explode& command) {
  const World& world = context.world;
  const double range = blastRangeOf(context.dialect.game);
  if (command.place) {
    const Pose centre = resolvePose(world, {*command.place});
    explode(context, centre.sector, centre.eye, range);
  } else {
    const Shot aim = shotFrom(world, playerEye(world));
    explode(context, aim.sector, aim.end, range);
  }
}

void perform(TickContext& context, const commands::Kill& kill) {
  World& world = context.world;
  const auto isMortal = [](const ObjectDef& def) { return def.as<Mortal>() != nullptr; };
  const ObjectIndex object = objectNamed(world, kill.object, isMortal, "can be killed");
  const ObjectDef& def = world.defOf(object);
  if (def.isHiddenBoss && !std::exchange(world.objects.bossHasAppeared, true))
    spawn(world, object, def.sector, def.placed.position);
  if (!def.isHiddenBoss || world.bodies[object].sector) return hit(context, object);
  // He has appeared at another of his places.
  for (const ObjectIndex place : world.levelAssets().objects.bossPlaces) hit(context, place);
}

void perform(TickContext& context, const commands::Nudge& nudge) {
  const auto isProp = [](const ObjectDef& def) { return def.as<Prop>() != nullptr; };
  nudgeProp(context.world, objectNamed(context.world, nudge.object, isProp, "reacts to a nudge"));
}

} // namespace

void World::execute(const Command& command, SimOutput& out) {
  TickContext context{*this, out};
  std::visit([&](const auto& specific) { perform(context, specific); }, command);
  interruptPhysical(context); // a body may have come into their way
  ++stepSerial;
}

} // namespace adjoin
