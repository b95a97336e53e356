#include "formats/core/portable_math.hpp"
#include "world/player/player.hpp"
#include "world/player/rails.hpp"
#include "world/player/walking.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {
namespace {

template <typename Vector> Vector clampLength(Vector vector, double maximum) {
  const double length = glm::length(vector);
  return length > std::abs(maximum) ? vector * (std::abs(maximum) / length) : vector;
}

/// Turns (right, ahead) as the player sees them into a vector on the map.
MapPoint fromFacing(const World& world, glm::dvec2 own) {
  return own == glm::dvec2{0} ? own : turned(own, -playerBody(world).yaw);
}

double crouchedBy(const World& world) {
  return world.levelAssets().physics.dimensions.eyeHeight - world.player.motion.eyeHeight;
}

void jumpIfAsked(World& world) {
  PlayerMotion& motion = world.player.motion;
  if (!world.player.held.jump) {
    motion.jumpUsed = false;
  } else if (motion.onGround && !motion.jumpUsed && !motion.railHeading) {
    motion.velocity.y = playerPhy(world).jumpSpeed;
    motion.jumpUsed = true;
    motion.onGround = false;
  }
}

glm::dvec3 accelerateInDarkForces(World& world, SectorIndex floorSector) {
  constexpr double gravity = 150;
  constexpr double keptOnGround = 0.975; // of the speed, each tick
  constexpr double keptOnSnow = 0.95;
  constexpr double keptOnIce = 0.999;
  constexpr double keptInAir = 0.996;
  constexpr double gripOnIce = 0.07;
  constexpr double speedLostPerUnitCrouched = 4;
  constexpr double minSpeed = 0.25;

  PlayerMotion& motion = world.player.motion;
  const commands::Walk& held = world.player.held;
  const Phy& phy = playerPhy(world);
  const Sector& ground = world.geometry.sector(floorSector);
  const SectorFlags& flags = world.geometry.dialect().sector;
  const bool onIce = ground.has(flags.ice);
  const double keptHere = onIce ? keptOnIce : ground.has(flags.snow) ? keptOnSnow : keptOnGround;
  const bool cannotRun = motion.onGround && (onIce || ground.secondAltitude > 0);
  const double runFactor = held.run && !cannotRun ? 2 : 1;
  const double grip = (onIce ? gripOnIce : 1) * (motion.onGround ? 1 : phy.offGroundAbility);
  const double seconds = tickSeconds(world);

  MapPoint velocity = onMap(motion.velocity) * (motion.onGround ? keptHere : keptInAir);
  const glm::dvec2 input = glm::dvec2{held.strafe, held.forward} * onMap(phy.acceleration);
  if (input != glm::dvec2{0}) {
    velocity += fromFacing(world, input) * (grip * runFactor * seconds);
    velocity = clampLength(velocity, phy.topSpeed - speedLostPerUnitCrouched * crouchedBy(world));
  } else if (glm::length(velocity) < minSpeed) {
    velocity = MapPoint{0};
  }
  motion.velocity = atHeight(velocity, motion.velocity.y - gravity * seconds);
  return atHeight(velocity * runFactor, motion.velocity.y) * seconds;
}

/// Outlaws pulls the player downhill by the share of gravity that the floor's friction lacks, so a
/// friction of 1 holds on any slope. A player who is gathering speed keeps a grip for a while.
void slideDownSlope(World& world, SectorIndex floorSector, double wantedSpeed) {
  constexpr double upright = 90;
  const Geometry& geometry = world.geometry;
  const Sector& ground = geometry.sector(floorSector);
  glm::dvec3& velocity = world.player.motion.velocity;
  if (!ground.floor.hinge || ground.has(geometry.dialect().sector.noSliding)) return;
  const double flatness = 1 - std::abs(ground.floor.slope) / upright;
  if (glm::length(onMap(velocity)) < wantedSpeed * flatness * ground.friction) return;
  const double pull = geometry.level().info[floorSector].gravity * (1 - ground.friction);
  velocity += atHeight(planeOf(geometry, ground.floor).gradient * (pull * tickSeconds(world)), 0);
}

/// Outlaws' constants are known. Accelerating straight towards the target velocity is a guess.
void walkInOutlaws(World& world, SectorIndex floorSector) {
  constexpr double running = 1.5;
  constexpr double crouching = 0.5;
  PlayerMotion& motion = world.player.motion;
  const commands::Walk& held = world.player.held;
  const Phy& phy = playerPhy(world);
  const PlayerDimensions& dimensions = world.levelAssets().physics.dimensions;
  const bool low = crouchedBy(world) > (dimensions.eyeHeight - dimensions.crouchedEyeHeight) / 2;
  // The top speed is measured along the slope that the player faces.
  const Plane floor = planeOf(world.geometry, world.geometry.sector(floorSector).floor);
  const double speed = phy.topSpeed * (held.run ? running : 1) * (low ? crouching : 1) *
                       floor.cosineAlong(fromFacing(world, {0, 1}));
  const glm::dvec2 input = clampLength(glm::dvec2{held.strafe, held.forward}, 1);

  const glm::dvec3& rates = input == glm::dvec2{0} ? phy.deceleration : phy.acceleration;
  const double rate = std::abs(input.x) > std::abs(input.y) ? rates.x : rates.z;
  const double grip = motion.onGround || isSwimming(world)
                          ? world.geometry.sector(floorSector).friction
                          : phy.offGroundAbility;
  const MapPoint velocityError = fromFacing(world, input) * speed - onMap(motion.velocity);
  motion.velocity += atHeight(clampLength(velocityError, rate * grip * tickSeconds(world)), 0);
  if (motion.onGround) slideDownSlope(world, floorSector, speed * glm::length(input));
}

/// The drag is Outlaws'. Steering by pitch, and that a stroke overcomes gravity, are guesses.
void swim(World& world, double gravity) {
  constexpr double drag = 4;
  const commands::Walk& held = world.player.held;
  const double stroke = held.forward * portable::sin(glm::radians(world.player.pitch)) +
                        (held.jump ? 1 : 0) - (held.crouch ? 1 : 0);
  const double input = std::clamp(stroke, -1.0, 1.0);
  const double lift = input * playerPhy(world).acceleration.y + gravity * (1 - std::abs(input));
  glm::dvec3& velocity = world.player.motion.velocity;
  velocity.y += lift * tickSeconds(world);
  velocity *= portable::exp(-drag * tickSeconds(world));
}

glm::dvec3 accelerateInOutlaws(World& world, SectorIndex floorSector) {
  PlayerMotion& motion = world.player.motion;
  const SectorIndex own = playerBody(world).sector;
  const double gravity = world.geometry.level().info[own].gravity;
  if (!rideRail(world)) walkInOutlaws(world, floorSector);
  if (isSwimming(world)) {
    swim(world, gravity);
  } else {
    motion.velocity.y += gravity * tickSeconds(world);
  }
  const Sector& sector = world.geometry.sector(own);
  const bool inCurrent =
      motion.onGround || !sector.has(world.geometry.dialect().sector.currentOnFloorOnly);
  return (inCurrent ? motion.velocity + sector.velocity : motion.velocity) * tickSeconds(world);
}

} // namespace

glm::dvec3 acceleratePlayer(World& world, SectorIndex floorSector) {
  jumpIfAsked(world);
  return world.geometry.dialect().game == Game::Outlaws
             ? accelerateInOutlaws(world, floorSector)
             : accelerateInDarkForces(world, floorSector);
}

} // namespace adjoin
