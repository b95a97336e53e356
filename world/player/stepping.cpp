#include "world/player/secrets.hpp"
#include "world/player/walking.hpp"

namespace adjoin {
namespace {

struct Crossing {
  WallRef wall;
  WallRef mirror;
};

/// A short move that has been found possible.
struct Step {
  BodyPosition position;
  Surroundings around;
  std::vector<Crossing> crossings;
};

/// Finds a step to `to`, or to the nearest point with no overlap deeper than `allowedDepth`.
std::optional<Step> findStep(const World& world, MapPoint to, double allowedDepth,
                             double roomBefore) {
  constexpr int maxTries = 5; // a sharp corner never settles, and so stops the player
  const CollisionQuery query{world};
  const BodyPosition from = playerPosition(world);
  for (int tries = 0; tries < maxTries; ++tries) {
    Step step{{{}, atHeight(to, from.feet.y)}};
    const auto pass = [&](const WallHit& hit) {
      const WallRef mirror = query.passableMirror(hit.wall, hit.point, from);
      step.crossings.push_back({hit.wall, mirror});
      return mirror.sector;
    };
    step.position.sector = followWalls(world.geometry, from.sector, {onMap(from.feet), to}, pass);
    // Real levels have adjoins whose two sides do not meet, and outlines that do not close.
    if (step.position.sector) step.position.sector = query.sectorUnder(step.position);
    if (!step.position.sector) return std::nullopt;

    step.around = query.around(step.position);
    if (const auto [depth, away] = step.around.deepestOverlap;
        depth > allowedDepth + contactTolerance) {
      to += away * (depth - allowedDepth);
      continue;
    }
    const double minRoom =
        std::min(roomBefore, world.levelAssets().physics.dimensions.crouchedRoom());
    if (step.around.gap.room() < minRoom - heightTolerance) return std::nullopt;
    return step;
  }
  return std::nullopt;
}

void takeStep(TickContext& context, Step step, Surroundings& around) {
  constexpr double maxDescentSlope = 2; // a guess
  World& world = context.world;
  PlayerMotion& motion = world.player.motion;
  glm::dvec3& feet = world.bodies[world.player.body].position;
  const double distance = glm::distance(feet, step.position.feet);
  feet = step.position.feet;
  around = std::move(step.around);
  world.player.overlapped = around.overlapped;

  const double rise = around.gap.floor - feet.y;
  const bool downSlope = motion.onGround && world.geometry.sector(around.floorSector).floor.hinge &&
                         -rise <= distance * maxDescentSlope;
  if (rise > 0) motion.stepLag += rise;
  if (rise > 0 || downSlope) feet.y = around.gap.floor;

  for (const auto [wall, mirror] : step.crossings) {
    raise(context, events::crossFront, Address::of(wall), Actor::Player);
    raise(context, events::crossBack, Address::of(mirror), Actor::Player);
    changeSector(context, mirror.sector);
  }
  changeSector(context, step.position.sector);
}

/// Pushes the player out of an overlap that moving geometry has made, a little each tick.
void resolveOverlap(TickContext& context, Surroundings& around) {
  constexpr double maxDistancePerTick = 0.25;
  if (around.deepestOverlap.depth <= contactTolerance) return;
  const double depth = std::max(around.deepestOverlap.depth - maxDistancePerTick, 0.0);
  const MapPoint place = onMap(playerPosition(context.world).feet);
  if (auto step = findStep(context.world, place, depth, around.gap.room())) {
    takeStep(context, std::move(*step), around);
  }
}

/// Removes the component of the velocity that opposes `push`.
void deflect(glm::dvec3& velocity, MapPoint push) {
  const double against = glm::dot(onMap(velocity), push);
  if (against < 0) velocity -= atHeight(push, 0) * (against / glm::dot(push, push));
}

} // namespace

void changeSector(TickContext& context, SectorIndex sector) {
  const ObjectIndex body = context.world.player.body;
  const SectorIndex left = context.world.bodies[body].sector;
  if (sector == left) return;
  context.world.bodies.moveTo(body, sector);
  raise(context, events::leave, Address::of(left), Actor::Player);
  raise(context, events::enter, Address::of(sector), Actor::Player);
  findSecret(context);
}

void stepPlayer(TickContext& context, MapPoint travel, Surroundings& around) {
  constexpr double maxSteps = 32; // whatever speed a level asks for
  World& world = context.world;
  resolveOverlap(context, around);
  const double distance = glm::length(travel);
  if (distance == 0) return;

  // No step is long enough to carry the body's axis up to a wall that it was clear of.
  const double maxStepLength = world.levelAssets().physics.dimensions.radius / 2;
  const double count = std::min(std::ceil(distance / maxStepLength), maxSteps);
  const MapPoint stride = travel * (std::min(distance / count, maxStepLength) / distance);
  glm::dvec3& velocity = world.player.motion.velocity;
  for (int taken = 0; taken < count; ++taken) {
    const MapPoint to = onMap(playerPosition(world).feet) + stride;
    const double depth =
        around.deepestOverlap.depth > contactTolerance ? around.deepestOverlap.depth : 0;
    auto step = findStep(world, to, depth, around.gap.room());
    if (!step) {
      velocity.x = velocity.z = 0;
      return;
    }
    deflect(velocity, onMap(step->position.feet) - to);
    takeStep(context, std::move(*step), around);
  }
}

} // namespace adjoin
