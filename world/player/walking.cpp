#include "world/player/walking.hpp"

#include "world/player/death.hpp"
#include "world/player/pickups.hpp"
#include "world/player/player.hpp"
#include "world/player/secrets.hpp"

#include <utility>

namespace adjoin {
namespace {

Body& bodyOf(World& world) { return world.bodies[world.player.body]; }

/// Returns `wanted`, or the best place inside the level if a faulty level has put `wanted` outside.
BodyPosition insideLevel(const World& world, BodyPosition wanted) {
  const Geometry& geometry = world.geometry;
  if (const SectorIndex sector = CollisionQuery{world}.sectorUnder(wanted))
    return {sector, wanted.feet};
  if (const SectorIndex sector = sectorAt(geometry, wanted.feet)) return {sector, wanted.feet};
  const MapPoint middle = pointInside(geometry, wanted.sector);
  if (!encloses(geometry, wanted.sector, middle)) return playerPosition(world);
  return {wanted.sector, atHeight(middle, wanted.feet.y)};
}

/// Keeps the body between floor and ceiling. Where it does not fit, the floor wins.
void clampToGap(World& world, const Gap& gap) {
  PlayerMotion& motion = world.player.motion;
  double& feet = bodyOf(world).position.y;
  const double highest =
      gap.ceiling - motion.eyeHeight - world.levelAssets().physics.dimensions.headroom;
  if (feet > highest) {
    feet = highest;
    motion.velocity.y = std::min(motion.velocity.y, 0.0);
  }
  motion.onGround = feet <= gap.floor + contactTolerance && motion.velocity.y <= 0;
  if (motion.onGround) motion.velocity.y = 0;
  if (motion.onGround || feet < gap.floor) feet = gap.floor;
}

/// Stays on a floor that has moved, even one that is only under the edge of the body.
void followFloor(World& world, const Gap& gap) {
  constexpr double maxDropPerTick =
      0.5; // a floor that drops further in one tick leaves the feet behind
  double& feet = bodyOf(world).position.y;
  if (feet < gap.floor || (world.player.motion.onGround && feet - gap.floor < maxDropPerTick)) {
    feet = gap.floor;
  }
}

void crouchOrRise(World& world) {
  // Dark Forces' rates, and a guess for Outlaws.
  constexpr double crouchSpeed = 11.4;
  constexpr double riseSpeed = 8.25;
  PlayerMotion& motion = world.player.motion;
  const PlayerDimensions& dimensions = world.levelAssets().physics.dimensions;
  const commands::Walk& held = world.player.held;
  const bool hurries = held.run && world.geometry.dialect().game == Game::DarkForces;
  const double speed =
      held.crouch && motion.onGround ? -crouchSpeed * (hurries ? 2 : 1) : riseSpeed;
  motion.eyeHeight = std::clamp(motion.eyeHeight + speed * tickSeconds(world),
                                dimensions.crouchedEyeHeight, dimensions.eyeHeight);
  const Phy& phy = playerPhy(world);
  motion.stepLag = std::clamp(motion.stepLag - phy.stepSpeed * tickSeconds(world), 0.0,
                              std::max(phy.stepHeight, dimensions.eyeHeight));
}

/// Crouches under a low ceiling, and updates the eye position.
void crouchUnderCeiling(World& world, const Gap& gap) {
  constexpr double eyeClearance = 0.25;
  PlayerMotion& motion = world.player.motion;
  const PlayerDimensions& dimensions = world.levelAssets().physics.dimensions;
  Body& body = bodyOf(world);
  const double tallest = gap.ceiling - body.position.y - dimensions.headroom;
  motion.crushed = tallest < dimensions.crouchedEyeHeight - heightTolerance;
  motion.eyeHeight = std::max(std::min(motion.eyeHeight, tallest), dimensions.crouchedEyeHeight);
  body.height = motion.eyeHeight + (dimensions.height - dimensions.eyeHeight);

  // Dark Forces keeps the eye above water of any depth.
  const double depth = std::max(world.geometry.sector(body.sector).secondAltitude, 0.0);
  const double lowest = gapIn(world.geometry, body.sector, body.position).floor + depth;
  const double margin = std::clamp((gap.ceiling - lowest) / 2, 0.0, eyeClearance);
  const double eye = body.position.y + motion.eyeHeight - motion.stepLag;
  motion.eye = atHeight(onMap(body.position),
                        std::max(std::min(eye, gap.ceiling - margin), lowest + margin));
}

/// In a vertically adjoined pair, the player is in the sector that holds the eye.
SectorIndex sectorOfEye(const World& world) {
  const Geometry& geometry = world.geometry;
  const SectorIndex own = playerBody(world).sector;
  const SectorIndex other = geometry.level().info[own].verticalAdjoin;
  const glm::dvec3& eye = world.player.motion.eye;
  if (!other || !encloses(geometry, other, onMap(eye))) return own;
  const auto [upper, lower] =
      adjoinsBelow(geometry, own) ? std::pair{own, other} : std::pair{other, own};
  return eye.y < floorAt(geometry, upper, onMap(eye)) ? lower : upper;
}

/// Marks the sectors whose elevators could affect the player.
void updateNearbySectors(World& world, Surroundings around) {
  std::vector<SectorIndex>& near = around.morphing;
  for (const SectorIndex sector : around.overlapped) {
    near.push_back(sector);
    if (const SectorIndex other = world.geometry.level().info[sector].verticalAdjoin) {
      near.push_back(other);
    }
  }
  world.bodies.setNearPlayer(near);
  world.player.overlapped = std::move(around.overlapped);
}

/// Fits the player into a new place, with no interpolation from the old place.
void settleAfterTeleport(World& world) {
  PlayerMotion& motion = world.player.motion;
  world.player.overlapped.clear();
  Body& body = bodyOf(world);
  const Gap own = gapIn(world.geometry, body.sector, body.position);
  clampToGap(world, own);
  Surroundings around = CollisionQuery{world}.around(playerPosition(world));
  clampToGap(world, around.gap);
  motion.stepLag = motion.lastTurn = 0;
  crouchUnderCeiling(world, around.gap);
  motion.previousEye = motion.eye;
  updateNearbySectors(world, std::move(around));
  world.player.wake();
}

void moveInside(TickContext& context, BodyPosition wanted) {
  const BodyPosition position = insideLevel(context.world, wanted);
  bodyOf(context.world).position = position.feet;
  changeSector(context, position.sector);
}

} // namespace

void startPlayer(World& world) {
  world.player.body = world.levelAssets().objects.player;
  if (!world.player.body) return;
  world.player.motion.eyeHeight = world.levelAssets().physics.dimensions.eyeHeight;
  facePlayer(world, bodyOf(world).yaw);
  const BodyPosition start = insideLevel(world, playerPosition(world));
  bodyOf(world).position = start.feet;
  world.bodies.moveTo(world.player.body, start.sector);
  settleAfterTeleport(world);
}

void placePlayer(TickContext& context, SectorIndex sector, const glm::dvec3& feet) {
  context.world.player.overlapped.clear();
  moveInside(context, {sector, feet});
  settleAfterTeleport(context.world);
}

void facePlayer(World& world, double yaw) {
  constexpr double turn = 360;
  bodyOf(world).yaw = std::fmod(std::fmod(yaw, turn) + turn, turn);
}

void turnPlayer(World& world, double degrees) {
  facePlayer(world, bodyOf(world).yaw + degrees);
  world.player.turnedByWorld += degrees;
}

void updatePlayer(TickContext& context) {
  World& world = context.world;
  Player& player = world.player;
  PlayerMotion& motion = player.motion;
  Body& body = bodyOf(world);
  const bool isTrial = context.withheldEvents != nullptr;
  const std::pair before{motion, body};
  motion.previousEye = motion.eye;
  motion.lastTurn = std::exchange(player.pendingTurn, 0);

  if (world.geometry.hasMorphed(body.sector)) moveInside(context, playerPosition(world));
  Surroundings around = CollisionQuery{world}.around(playerPosition(world));
  followFloor(world, around.gap);

  const glm::dvec3 travel = acceleratePlayer(world, around.floorSector);
  stepPlayer(context, onMap(travel) + std::exchange(player.pendingPush, MapPoint{0}), around);
  body.position.y += travel.y;
  const double fallSpeed = -motion.velocity.y;
  clampToGap(world, around.gap);
  crouchOrRise(world);
  crouchUnderCeiling(world, around.gap);
  changeSector(context, sectorOfEye(world));

  if (motion.onGround && !before.first.onGround && context.dialect.sendsLandEvent) {
    raise(context, events::land, Address::of(around.floorSector), Actor::Player);
  }
  if (motion.crushed && context.dialect.objectsTurnHeightsBack && !isTrial) {
    for (const SectorIndex sector : around.overlapped) sendBack(context, sector);
  }
  checkForDeath(context, around.floorSector, motion.onGround ? fallSpeed : 0);
  // Outlaws also counts a secret that the player starts in.
  if (context.dialect.game == Game::Outlaws) findSecret(context);
  updateNearbySectors(world, std::move(around));
  if (!isTrial) collectPickups(context);

  // Pressing against a wall is not rest, as a script may take the wall away.
  const bool isStill = onMap(travel) == MapPoint{0} && before == std::pair{motion, body};
  player.restingIn = isStill ? body.sector : SectorIndex{};
  player.flagsAtRest = world.geometry.sector(body.sector).flags[0];
}

} // namespace adjoin
