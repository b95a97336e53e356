#include "script/words.hpp"
#include "world/player/aiming.hpp"
#include "world/player/death.hpp"
#include "world/player/player.hpp"
#include "world/player/rails.hpp"
#include "world/player/walking.hpp"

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
  context.world.inventory.insert(give.item);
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
  constexpr double outlawsHandHeight = 0.75; // fraction of the body's height
  const World& world = context.world;
  Pose hand = playerEye(world);
  if (use.item && !world.carries(*use.item)) {
    throw CommandError{fmt::format("the player does not carry item {}", describe(*use.item))};
  }
  if (context.dialect.game == Game::Outlaws) {
    const Body& body = playerBody(world);
    hand.eye.y = body.position.y + body.height * outlawsHandHeight;
  }
  raiseAll(context, nudgeEvents(world, hand), use.item);
  if (!use.item) toggleRail(context.world);
}

void perform(TickContext& context, const commands::Shoot& /*shoot*/) {
  raiseAll(context, shotFrom(context.world, playerEye(context.world)).events);
}

void perform(TickContext& context, const commands::Explode& explode) {
  const World& world = context.world;
  if (explode.place) {
    const Pose centre = resolvePose(world, {*explode.place});
    return raiseAll(context, explosionEvents(world, centre.sector, centre.eye));
  }
  const Shot aim = shotFrom(world, playerEye(world));
  raiseAll(context, explosionEvents(world, aim.sector, aim.end));
}

} // namespace

void World::execute(const Command& command, SimOutput& out) {
  TickContext context{*this, out};
  std::visit([&](const auto& specific) { perform(context, specific); }, command);
  ++stepSerial;
}

} // namespace adjoin
