#include "world/inf/drives.hpp"
#include "world/inf/tick_context.hpp"

#include "world/geometry/shapes.hpp"
#include "world/player/carrying.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// How far a change of value lifts each of a sector's three heights.
struct HeightChange {
  double floor = 0;
  double ceiling = 0;
  double second = 0;
};

HeightChange heightChangeOf(Drive drive, double change) {
  const bool both = drive == Drive::FloorAndCeiling;
  return {drive == Drive::Floor || both ? change : 0, drive == Drive::Ceiling || both ? change : 0,
          drive == Drive::SecondAltitude ? -change : 0};
}

// Dark Forces wants this much room over each object, and a sliver more before it gives up.
constexpr double headroom = 1;
constexpr double firstMargin = 0.1875;
constexpr double lastMargin = 0.0625;

/// The room that the tallest of the chosen objects needs, or 0 when there are none.
template <typename Chosen>
double roomNeeded(const World& world, SectorIndex sector, Chosen chosen) {
  double room = 0;
  world.bodies.forEachIn(sector, [&](ObjectIndex object) {
    const Body& body = world.bodies[object];
    if (chosen(body)) room = std::max(room, body.height + headroom);
  });
  return room;
}

void removeCrushable(World& world, SectorIndex sector) {
  world.bodies.forEachIn(sector, [&](ObjectIndex object) {
    const Body& body = world.bodies[object];
    const bool isCorpse = body.life == Life::Dead && body.passable;
    if (world.defOf(object).crushable || isCorpse) world.bodies.remove(object);
  });
}

bool platformIsBlocked(World& world, SectorIndex index, double rise) {
  removeCrushable(world, index);
  const Sector& sector = world.geometry.sector(index);
  const double before = sector.floor.height - sector.secondAltitude;
  const double after = before + rise;
  const auto below = [&](const Body& body) { return body.position.y < before; };
  return after - sector.floor.height - headroom < roomNeeded(world, index, below) ||
         sector.ceiling.height - after < roomNeeded(world, index, std::not_fn(below));
}

bool isBlocked(World& world, SectorIndex index, HeightChange rise) {
  if (rise.second != 0) return platformIsBlocked(world, index, rise.second);
  const auto any = [](const Body&) { return true; };
  const Sector& sector = world.geometry.sector(index);
  const double room = sector.ceiling.height + rise.ceiling - sector.floor.height - rise.floor;
  if (room >= roomNeeded(world, index, any) + firstMargin) return false;

  removeCrushable(world, index);
  return !world.bodies.isEmpty(index) && room < roomNeeded(world, index, any) + lastMargin &&
         (rise.floor > 0 || rise.ceiling < 0) &&
         !sector.has(world.geometry.dialect().sector.crushes);
}

/// Dark Forces takes along what rests on the floor or the second altitude, or hangs from the
/// ceiling. Outlaws moves the objects that follow the floor, at whatever height they are.
void carryVertically(World& world, SectorIndex index, HeightChange rise) {
  constexpr double touching = 0.01;
  const Sector& sector = world.geometry.sector(index);
  world.bodies.forEachIn(index, [&](ObjectIndex object) {
    const LevelObjects& objects = world.levelAssets().objects;
    if (!objects.defs[object].followsFloor) return;
    glm::dvec3& position = world.bodies[object].position;
    if (world.geometry.dialect().game == Game::Outlaws && object != objects.player) {
      position.y += rise.floor;
      return;
    }
    const double floor = floorAt(world.geometry, index, onMap(position));
    const auto isAt = [&](double height) { return std::abs(position.y - height) < touching; };
    if (isAt(floor - sector.secondAltitude)) {
      position.y += rise.floor + rise.second;
    } else if (isAt(floor)) {
      position.y += rise.floor;
    } else if (isAt(ceilingAt(world.geometry, index, onMap(position)))) {
      position.y += rise.ceiling;
    }
  });
}

/// Deals with the objects that a move is about to meet: carries them, or is stopped by them, in
/// which case it returns false.
bool moveObjectsWith(TickContext& context, ElevatorIndex index, double change,
                     std::span<const Slave> slaves) {
  World& world = context.world;
  const ElevatorDef& def = context.program.elevators[index];
  if (!isHeight(def.drive) && reshapes(def.drive) != Reshapes::SecondAltitude) return true;
  const HeightChange rise = heightChangeOf(def.drive, change);

  // Slaves are not checked, as in the game.
  if (context.dialect.objectsTurnHeightsBack && !world.bodies.isEmpty(def.sector) &&
      isBlocked(world, def.sector, rise)) {
    const Origin origin{
        .kind = Origin::Kind::OwnMove, .elevator = index, .cause = world.elevators[index].cause};
    context.trace({def.listening.address, {}, origin}, Outcome::Obstructed, index);
    step(world.elevators[index], -1);
    return false;
  }
  carryVertically(world, def.sector, rise);
  for (const Slave slave : slaves) carryVertically(world, slave.sector, rise);
  return true;
}

} // namespace

bool moveElevator(TickContext& context, ElevatorIndex index, double change,
                  std::span<const Slave> slaves) {
  World& world = context.world;
  const ElevatorDef& def = context.program.elevators[index];
  const Move move{index, def, change, slaves};
  if (!moveObjectsWith(context, index, change, slaves)) return false;
  if (affectsPlayer(world.bodies, move) && !applyMoveToPlayer(context, move)) return false;

  Elevator& elevator = world.elevators[index];
  elevator.counter += change;
  drive(world.geometry, context.dialect, def, slaves, change, elevator.counter);
  if (isMorph(def.drive) && !def.carries.none()) carryObjects(context, move);
  return true;
}

} // namespace adjoin
