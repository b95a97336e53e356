#include "world/player/carrying.hpp"

#include "world/inf/drives.hpp"
#include "world/player/player.hpp"
#include "world/player/walking.hpp"

namespace adjoin {
namespace {

/// Whether FLAGS names the surface that the body rests on. That Outlaws never carries is a guess.
bool isCarried(const Geometry& geometry, const ElevatorDef& def, const Body& body) {
  if (geometry.dialect().game == Game::Outlaws) return false;
  const Sector& sector = geometry.sector(body.sector);
  const auto restsOn = [&](CarryBits surface, double height) {
    return def.carries.has(surface) && std::abs(body.position.y - height) < touching;
  };
  return restsOn(carries::floor, sector.floor.height) ||
         restsOn(carries::ceiling, sector.ceiling.height) ||
         (sector.secondAltitude != 0 &&
          restsOn(carries::secondAltitude, sector.floor.height - sector.secondAltitude));
}

glm::dvec3 carriedPosition(const Move& move, const glm::dvec3& position) {
  const MapPoint setting = move.def.directionOrCentre;
  if (move.def.drive != Drive::Spin) return position + atHeight(setting * move.change, 0);
  return atHeight(setting + turned(onMap(position) - setting, move.change), position.y);
}

bool drives(const Move& move, SectorIndex sector) {
  return sector == move.def.sector ||
         std::ranges::find(move.slaves, sector, &Slave::sector) != move.slaves.end();
}

/// A slide or scroll passes its speed to the player. An instant move (speed 0) passes none.
void pushWithSurface(World& world, const Move& move) {
  constexpr double shareInWater = 0.8;
  const Body& body = playerBody(world);
  if (body.sector != move.def.sector || move.def.speed == 0) return;
  if (!isCarried(world.geometry, move.def, body)) return;
  const bool wades = world.geometry.sector(body.sector).secondAltitude > 0;
  world.player.pendingPush += move.def.directionOrCentre * move.change * (wades ? shareInWater : 1);
  world.player.wake();
}

/// The level as the move would leave it.
Geometry geometryAfter(const TickContext& context, const Move& move) {
  Geometry trial{context.world.geometry.level()};
  trial.resetOnto(context.world.geometry);
  const double counter = context.world.elevators[move.elevator].counter + move.change;
  drive(trial, context.dialect, move.def, move.slaves, move.change, counter);
  return trial;
}

/// In Dark Forces a blocked elevator waits. In Outlaws it adds to the player's velocity in each
/// blocked tick, which is enough to overcome walking, and later turns back.
void handleBlockedElevator(TickContext& context, const Move& move, const Overlap& overlap) {
  constexpr std::chrono::seconds maxBlockedTime{2};
  constexpr double spinPushSpeed = 10;
  if (context.dialect.game != Game::Outlaws) return;
  const double speed = move.def.drive == Drive::Spin
                           ? spinPushSpeed
                           : std::abs(move.change) / tickSeconds(context.world);
  context.world.player.motion.velocity += atHeight(overlap.away * speed, 0);
  Elevator& elevator = context.world.elevators[move.elevator];
  elevator.blockedFor = elevator.blockedFor + Ticks{1};
  if (elevator.blockedFor < context.dialect.tickRate.ticksAt(maxBlockedTime)) return;
  elevator.blockedFor = {};
  step(elevator, -1);
}

bool allowsMorph(TickContext& context, const Move& move) {
  World& world = context.world;
  Body& body = world.bodies[world.player.body];
  interruptPhysical(context);
  const Geometry trial = geometryAfter(context, move);
  const CollisionQuery after{world, trial};
  Overlap overlap;
  // Outlaws tests only the walls of the player's own sector.
  const bool isTested =
      context.dialect.game != Game::Outlaws ||
      !std::ranges::equal(trial.vertices(body.sector), world.geometry.vertices(body.sector));
  const auto fitsAt = [&](const glm::dvec3& feet) {
    const SectorIndex sector = after.sectorUnder({body.sector, feet});
    if (!sector) return false;
    overlap = after.around({sector, feet}).deepestOverlap;
    // An overlap that was there already is not this move's doing.
    return overlap.depth <= contactTolerance ||
           overlap.depth <=
               CollisionQuery{world}.around(playerPosition(world)).deepestOverlap.depth;
  };

  const bool isTurned = move.def.drive == Drive::Spin && isCarried(trial, move.def, body) &&
                        drives(move, body.sector);
  if (isTurned && fitsAt(carriedPosition(move, body.position))) {
    body.position = carriedPosition(move, body.position);
  } else if (isTested && !fitsAt(body.position)) {
    handleBlockedElevator(context, move, overlap);
    return false;
  }
  if (isTurned) {
    turnPlayer(world, -move.change);
    if (move.def.speed != 0) world.player.pendingTurn -= move.change;
  }
  world.elevators[move.elevator].blockedFor = {};
  return true;
}

/// Objects have no physics: one stops at a wall or a step up, and drops at once off a ledge.
void carryObject(World& world, const Move& move, ObjectIndex object) {
  const Geometry& geometry = world.geometry;
  Body& body = world.bodies[object];
  glm::dvec3 to = carriedPosition(move, body.position);
  if (!encloses(geometry, body.sector, onMap(to))) {
    const auto pass = [&](const WallHit& hit) {
      const SectorIndex next = geometry.wall(hit.wall).adjoin.sector;
      if (!next) return next;
      const Gap gap = gapIn(geometry, next, to);
      return gap.floor <= to.y && to.y + body.height <= gap.ceiling ? next : SectorIndex{};
    };
    const SectorIndex next =
        followWalls(geometry, body.sector, {onMap(body.position), onMap(to)}, pass);
    if (!next || !encloses(geometry, next, onMap(to))) return;
    to.y = gapIn(geometry, next, to).floor;
    world.bodies.moveTo(object, next);
  }
  body.position = to;
  if (move.def.drive == Drive::Spin) body.yaw -= move.change;
  if (world.bodies.isNearPlayer(body.sector)) world.player.wake();
}

} // namespace

bool applyMoveToPlayer(TickContext& context, const Move& move) {
  World& world = context.world;
  const Drive drive = move.def.drive;
  if (drive == Drive::Slide || scrollsFlat(drive)) pushWithSurface(world, move);
  if (scrollsFlat(drive)) return true;
  world.player.wake();
  return !isMorph(drive) || allowsMorph(context, move);
}

void carryObjects(TickContext& context, const Move& move) {
  World& world = context.world;
  forEachDriven(move.def, move.slaves, [&](Slave at) {
    world.bodies.forEachIn(at.sector, [&](ObjectIndex object) {
      if (object != world.levelAssets().objects.player &&
          isCarried(world.geometry, move.def, world.bodies[object])) {
        interruptPhysical(context);
        carryObject(world, move, object);
      }
    });
  });
}

} // namespace adjoin
