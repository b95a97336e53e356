#include "world/player/walking.hpp"

#include "world/player/pickups.hpp"
#include "world/player/player.hpp"

#include <utility>

namespace adjoin {
namespace {

Body& bodyOf(World& world) { return world.bodies[world.player.body]; }

/// A place inside the level: `wanted` itself, unless a level's mistake has put that outside.
Stance insideLevel(const World& world, Stance wanted) {
  const Geometry& geometry = world.geometry;
  if (const SectorIndex sector = Surveyor{world}.sectorUnder(wanted)) return {sector, wanted.feet};
  if (const SectorIndex sector = sectorAt(geometry, wanted.feet)) return {sector, wanted.feet};
  const MapPoint middle = pointInside(geometry, wanted.sector);
  if (!encloses(geometry, wanted.sector, middle)) return playerStance(world);
  return {wanted.sector, atHeight(middle, wanted.feet.y)};
}

/// Keeps the body between floor and ceiling. Where it does not fit, the floor wins.
void confine(World& world, const Gap& gap) {
  PlayerMotion& motion = world.player.motion;
  double& feet = bodyOf(world).position.y;
  const double highest = gap.ceiling - motion.stature - world.levelAssets().physics.build.headroom;
  if (feet > highest) {
    feet = highest;
    motion.velocity.y = std::min(motion.velocity.y, 0.0);
  }
  motion.onGround = feet <= gap.floor + contactSlack && motion.velocity.y <= 0;
  if (motion.onGround) motion.velocity.y = 0;
  if (motion.onGround || feet < gap.floor) feet = gap.floor;
}

/// Stays on a floor that has moved, even one that is only under the edge of the body.
void rideFloor(World& world, const Gap& gap) {
  constexpr double grip = 0.5; // a floor that drops further in one tick leaves the feet behind
  double& feet = bodyOf(world).position.y;
  if (feet < gap.floor || (world.player.motion.onGround && feet - gap.floor < grip)) {
    feet = gap.floor;
  }
}

void crouchOrRise(World& world) {
  // Dark Forces' rates, and a guess for Outlaws.
  constexpr double crouchSpeed = 11.4;
  constexpr double riseSpeed = 8.25;
  PlayerMotion& motion = world.player.motion;
  const PlayerDimensions& build = world.levelAssets().physics.build;
  const double speed = world.player.held.crouch && motion.onGround ? -crouchSpeed : riseSpeed;
  motion.stature = std::clamp(motion.stature + speed * tickSeconds(world), build.crouchedEyeHeight,
                              build.eyeHeight);
  const Phy& phy = playerPhy(world);
  motion.stepLag = std::clamp(motion.stepLag - phy.stepSpeed * tickSeconds(world), 0.0,
                              std::max(phy.stepHeight, build.eyeHeight));
}

/// Bends the body under a low ceiling, and works out where that leaves the eye.
void fitUnder(World& world, const Gap& gap) {
  constexpr double eyeClearance = 0.25;
  PlayerMotion& motion = world.player.motion;
  const PlayerDimensions& build = world.levelAssets().physics.build;
  Body& body = bodyOf(world);
  const double tallest = gap.ceiling - body.position.y - build.headroom;
  motion.crushed = tallest < build.crouchedEyeHeight - heightSlack;
  motion.stature = std::max(std::min(motion.stature, tallest), build.crouchedEyeHeight);
  body.height = motion.stature + (build.height - build.eyeHeight);

  // Dark Forces never looks from under its water, however deep.
  const double depth = std::max(world.geometry.sector(body.sector).secondAltitude, 0.0);
  const double lowest = gapIn(world.geometry, body.sector, body.position).floor + depth;
  const double margin = std::clamp((gap.ceiling - lowest) / 2, 0.0, eyeClearance);
  const double eye = body.position.y + motion.stature - motion.stepLag;
  motion.eye = atHeight(onMap(body.position),
                        std::max(std::min(eye, gap.ceiling - margin), lowest + margin));
}

/// The sector of a vertically adjoined pair goes by the eye.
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

/// Has elevators report when they move anything that the player could feel.
void watch(World& world, Surroundings around) {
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

/// After a jump from one place to another, which is not drawn as a movement.
void settle(World& world) {
  PlayerMotion& motion = world.player.motion;
  world.player.overlapped.clear();
  Body& body = bodyOf(world);
  const Gap own = gapIn(world.geometry, body.sector, body.position);
  confine(world, own);
  Surroundings around = Surveyor{world}.around(playerStance(world));
  confine(world, around.gap);
  motion.stepLag = motion.lastTurn = 0;
  fitUnder(world, around.gap);
  motion.previousEye = motion.eye;
  watch(world, std::move(around));
  world.player.wake();
}

void moveInside(TickContext& context, Stance wanted) {
  const Stance stance = insideLevel(context.world, wanted);
  bodyOf(context.world).position = stance.feet;
  changeSector(context, stance.sector);
}

} // namespace

void startPlayer(World& world) {
  world.player.body = world.levelAssets().objects.player;
  if (!world.player.body) return;
  world.player.motion.stature = world.levelAssets().physics.build.eyeHeight;
  facePlayer(world, bodyOf(world).yaw);
  const Stance start = insideLevel(world, playerStance(world));
  bodyOf(world).position = start.feet;
  world.bodies.moveTo(world.player.body, start.sector);
  settle(world);
}

void placePlayer(TickContext& context, SectorIndex sector, const glm::dvec3& feet) {
  context.world.player.overlapped.clear();
  moveInside(context, {sector, feet});
  settle(context.world);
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
  const std::pair before{motion, body};
  motion.previousEye = motion.eye;
  motion.lastTurn = std::exchange(player.pendingTurn, 0);

  if (world.geometry.hasMorphed(body.sector)) moveInside(context, playerStance(world));
  Surroundings around = Surveyor{world}.around(playerStance(world));
  rideFloor(world, around.gap);

  const glm::dvec3 travel = propelPlayer(world, around.footing);
  stepPlayer(context, onMap(travel) + std::exchange(player.pendingShove, MapPoint{0}), around);
  body.position.y += travel.y;
  confine(world, around.gap);
  crouchOrRise(world);
  fitUnder(world, around.gap);
  changeSector(context, sectorOfEye(world));

  if (motion.onGround && !before.first.onGround && context.dialect.sendsLandEvent) {
    raise(context, events::land, Address::of(around.footing), Actor::Player);
  }
  if (motion.crushed && context.dialect.objectsTurnHeightsBack) {
    for (const SectorIndex sector : around.overlapped) sendBack(context, sector);
  }
  watch(world, std::move(around));
  collectPickups(context);

  // Pressing against a wall is not rest, as a script may take the wall away.
  const bool isStill = onMap(travel) == MapPoint{0} && before == std::pair{motion, body};
  player.restingIn = isStill ? body.sector : SectorIndex{};
  player.flagsAtRest = world.geometry.sector(body.sector).flags[0];
}

} // namespace adjoin
