#include "world/player/death.hpp"

#include "world/player/collision.hpp"
#include "world/player/player.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

struct FatalLimits {
  double landingSpeed;
  GameTime crushing;
};

// Of 100 health, a landing takes 2 for each unit a second over 107, and less than 1 left is death.
// Crushing takes 10 a second. Shields, which last only a moment, are left out.
constexpr FatalLimits darkForcesLimits{156.5, std::chrono::seconds{10}};
// Of 10 health, a landing takes 0.2 for each unit a second over 45. Crushing starts at 50 a second.
constexpr FatalLimits outlawsLimits{95, std::chrono::milliseconds{200}};

/// Outlaws measures only the player's own sector, and not what is over the edge of the body.
bool isHurtByCrushing(const World& world) {
  if (!world.player.motion.crushed) return false;
  const Body& body = playerBody(world);
  return world.geometry.dialect().game == Game::DarkForces ||
         gapIn(world.geometry, body.sector, body.position).room() <
             world.levelAssets().physics.dimensions.crouchedRoom();
}

/// Outlaws' deadly flags. A deadly floor also reaches feet that are less than a step above it.
std::optional<Death> deathByFlags(const World& world) {
  const Geometry& geometry = world.geometry;
  const SectorFlags& flags = geometry.dialect().sector;
  const Body& body = playerBody(world);
  if (geometry.sector(body.sector).has(flags.deadly))
    return Death{DeathCause::DeadlySector, body.sector};
  const SectorIndex lowest = adjoinsBelow(geometry, body.sector)
                                 ? geometry.level().info[body.sector].verticalAdjoin
                                 : body.sector;
  if (world.player.motion.onGround && geometry.sector(lowest).has(flags.deadlyFloor) &&
      body.position.y - floorAt(geometry, lowest, onMap(body.position)) <
          playerPhy(world).stepHeight) {
    return Death{DeathCause::DeadlyFloor, lowest};
  }
  return std::nullopt;
}

std::optional<Death> findDeath(const World& world, SectorIndex floorSector, double landingSpeed) {
  const FatalLimits& limits =
      world.geometry.dialect().game == Game::Outlaws ? outlawsLimits : darkForcesLimits;
  if (landingSpeed > limits.landingSpeed) {
    return Death{isOpenPit(world.geometry, floorSector) ? DeathCause::Pit : DeathCause::Fall,
                 floorSector};
  }
  if (world.player.motion.crushedFor >= world.tickRate().ticksAt(limits.crushing))
    return Death{DeathCause::Crushing, playerBody(world).sector};
  return deathByFlags(world);
}

/// Whether the player stands or swims with nothing doing harm. A ride cannot be stopped in time.
bool isSafe(const World& world) {
  const PlayerMotion& motion = world.player.motion;
  return !world.player.death && !motion.crushed && !motion.railHeading &&
         (motion.onGround || isSwimming(world));
}

/// Ends a period of safety. Its last tick is too late to go back to, as the player could not stop.
void endSafePeriod(World& world) {
  constexpr std::chrono::seconds timeToReact{1};
  constexpr std::chrono::milliseconds timeToStop{500};
  const TickRate rate = world.tickRate();
  const auto since = std::exchange(world.player.safeSince, std::nullopt);
  if (since && world.now - *since >= rate.ticksAt(timeToStop))
    world.player.lastSafeMoment = std::max(*since, world.now - rate.ticksAt(timeToReact));
}

} // namespace

void checkForDeath(TickContext& context, SectorIndex floorSector, double landingSpeed) {
  World& world = context.world;
  Player& player = world.player;
  if (player.death) return;
  player.motion.crushedFor =
      isHurtByCrushing(world) ? player.motion.crushedFor + Ticks{1} : Ticks{};
  player.death = findDeath(world, floorSector, landingSpeed);
  if (!isSafe(world)) {
    endSafePeriod(world);
  } else if (!player.safeSince) {
    player.safeSince = world.now;
  }
  if (!player.death) return;
  context.trace({Address::of(player.death->sector), {}, {Origin::Kind::Player}}, Outcome::Died);
  if (context.out.tracing) context.out.trace.back().deathCause = player.death->cause;
}

void revivePlayer(World& world) {
  endSafePeriod(world);
  world.player.death.reset();
  if (isSafe(world) && !deathByFlags(world)) world.player.lastSafeMoment = world.now;
}

std::string describe(DeathCause cause) {
  switch (cause) {
  case DeathCause::Fall: return "a long fall";
  case DeathCause::Pit: return "a fall into a pit";
  case DeathCause::Crushing: return "crushing";
  case DeathCause::DeadlySector: return "a deadly sector";
  case DeathCause::DeadlyFloor: break;
  }
  return "a deadly floor";
}

} // namespace adjoin
