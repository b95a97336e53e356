#include "world/player/player.hpp"
#include "world/player/walking.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {
namespace {

template <typename Vector> Vector noLongerThan(Vector vector, double maximum) {
  const double length = glm::length(vector);
  return length > std::abs(maximum) ? vector * (std::abs(maximum) / length) : vector;
}

/// Turns (right, ahead) as the player sees them into a vector on the map.
MapPoint fromFacing(const World& world, glm::dvec2 own) {
  return own == glm::dvec2{0} ? own : turned(own, -playerBody(world).yaw);
}

double crouchedBy(const World& world) {
  return world.levelAssets().physics.build.eyeHeight - world.player.motion.stature;
}

void jumpIfAsked(World& world) {
  PlayerMotion& motion = world.player.motion;
  if (!world.player.held.jump) {
    motion.jumpSpent = false;
  } else if (motion.onGround && !motion.jumpSpent) {
    motion.velocity.y = playerPhy(world).jumpSpeed;
    motion.jumpSpent = true;
    motion.onGround = false;
  }
}

glm::dvec3 propelInDarkForces(World& world, SectorIndex footing) {
  constexpr double gravity = 150;
  constexpr double keptOnGround = 0.975; // of the speed, each tick
  constexpr double keptOnSnow = 0.95;
  constexpr double keptOnIce = 0.999;
  constexpr double keptInAir = 0.996;
  constexpr double gripOnIce = 0.07;
  constexpr double speedLostPerUnitCrouched = 4;
  constexpr double slowest = 0.25;

  PlayerMotion& motion = world.player.motion;
  const commands::Walk& held = world.player.held;
  const Phy& phy = playerPhy(world);
  const Sector& ground = world.geometry.sector(footing);
  const SectorFlags& flags = world.geometry.dialect().sector;
  const bool onIce = ground.has(flags.ice);
  const double keptHere = onIce ? keptOnIce : ground.has(flags.snow) ? keptOnSnow : keptOnGround;
  const bool hampered = motion.onGround && (onIce || ground.secondAltitude > 0);
  const double haste = held.run && !hampered ? 2 : 1;
  const double grip = (onIce ? gripOnIce : 1) * (motion.onGround ? 1 : phy.offGroundAbility);
  const double seconds = tickSeconds(world);

  MapPoint velocity = onMap(motion.velocity) * (motion.onGround ? keptHere : keptInAir);
  const glm::dvec2 effort = glm::dvec2{held.strafe, held.forward} * onMap(phy.acceleration);
  if (effort != glm::dvec2{0}) {
    velocity += fromFacing(world, effort) * (grip * haste * seconds);
    velocity = noLongerThan(velocity, phy.topSpeed - speedLostPerUnitCrouched * crouchedBy(world));
  } else if (glm::length(velocity) < slowest) {
    velocity = MapPoint{0};
  }
  motion.velocity = atHeight(velocity, motion.velocity.y - gravity * seconds);
  return atHeight(velocity * haste, motion.velocity.y) * seconds;
}

/// Outlaws' figures are known, but that the velocity heads straight for the one wanted is a guess.
void walkInOutlaws(World& world, SectorIndex footing) {
  constexpr double running = 1.5;
  constexpr double crouching = 0.5;
  PlayerMotion& motion = world.player.motion;
  const commands::Walk& held = world.player.held;
  const Phy& phy = playerPhy(world);
  const PlayerDimensions& build = world.levelAssets().physics.build;
  const bool low = crouchedBy(world) > (build.eyeHeight - build.crouchedEyeHeight) / 2;
  const double speed = phy.topSpeed * (held.run ? running : 1) * (low ? crouching : 1);
  const glm::dvec2 effort = noLongerThan(glm::dvec2{held.strafe, held.forward}, 1);

  const glm::dvec3& rates = effort == glm::dvec2{0} ? phy.deceleration : phy.acceleration;
  const double rate = std::abs(effort.x) > std::abs(effort.y) ? rates.x : rates.z;
  const double grip = motion.onGround || isSwimming(world) ? world.geometry.sector(footing).friction
                                                           : phy.offGroundAbility;
  const MapPoint shortfall = fromFacing(world, effort) * speed - onMap(motion.velocity);
  motion.velocity += atHeight(noLongerThan(shortfall, rate * grip * tickSeconds(world)), 0);
}

/// The drag is Outlaws'. Steering by pitch, and that a stroke overcomes gravity, are guesses.
void swim(World& world, double gravity) {
  constexpr double drag = 4;
  const commands::Walk& held = world.player.held;
  const double stroke = held.forward * std::sin(glm::radians(world.player.pitch)) +
                        (held.jump ? 1 : 0) - (held.crouch ? 1 : 0);
  const double effort = std::clamp(stroke, -1.0, 1.0);
  const double lift = effort * playerPhy(world).acceleration.y + gravity * (1 - std::abs(effort));
  glm::dvec3& velocity = world.player.motion.velocity;
  velocity.y += lift * tickSeconds(world);
  velocity *= std::exp(-drag * tickSeconds(world));
}

glm::dvec3 propelInOutlaws(World& world, SectorIndex footing) {
  PlayerMotion& motion = world.player.motion;
  const SectorIndex own = playerBody(world).sector;
  const double gravity = world.geometry.level().info[own].gravity;
  walkInOutlaws(world, footing);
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

glm::dvec3 propelPlayer(World& world, SectorIndex footing) {
  jumpIfAsked(world);
  return world.geometry.dialect().game == Game::Outlaws ? propelInOutlaws(world, footing)
                                                        : propelInDarkForces(world, footing);
}

} // namespace adjoin
