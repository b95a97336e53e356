#include "world/inf/deferral.hpp"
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

/// A surface that an object may rest on or hang from, and how far a move lifts it.
struct Support {
  double height = 0;
  double rise = 0;
};

/// In the order in which the game tries them.
std::array<Support, 3> supportsOf(const Geometry& geometry, const Body& body, HeightChange rise) {
  const double floor = floorAt(geometry, body.sector, onMap(body.position));
  return {{{floor - geometry.sector(body.sector).secondAltitude, rise.floor + rise.second},
           {floor, rise.floor},
           {ceilingAt(geometry, body.sector, onMap(body.position)), rise.ceiling}}};
}

/// Dark Forces takes along what rests on the floor or the second altitude, or hangs from the
/// ceiling. Outlaws moves the objects that follow the floor, at whatever height they are.
double riseOf(const World& world, ObjectIndex object, HeightChange rise) {
  const LevelObjects& objects = world.levelAssets().objects;
  if (!objects.defs[object].followsFloor) return 0;
  if (world.geometry.dialect().game == Game::Outlaws && object != objects.player) return rise.floor;
  const Body& body = world.bodies[object];
  for (const Support support : supportsOf(world.geometry, body, rise)) {
    if (std::abs(body.position.y - support.height) < touching) return support.rise;
  }
  return 0;
}

/// Deals with the objects that a move is about to meet: carries them, or is stopped by them, in
/// which case it returns false.
bool moveObjectsWith(TickContext& context, ElevatorIndex index, double change,
                     std::span<const Slave> slaves) {
  World& world = context.world;
  const ElevatorDef& def = context.program.elevators[index];
  if (!isHeight(def.drive) && reshapes(def.drive) != Reshapes::SecondAltitude) return true;

  // Slaves are not checked, as in the game.
  if (context.dialect.objectsTurnHeightsBack && !world.bodies.isEmpty(def.sector) &&
      isBlocked(world, def.sector, heightChangeOf(def.drive, change))) {
    const Origin origin{
        .kind = Origin::Kind::OwnMove, .elevator = index, .cause = world.elevators[index].cause};
    context.trace({def.listening.address, {}, origin}, Outcome::Obstructed, index);
    step(world.elevators[index], -1);
    return false;
  }
  carryVertically(world, def, slaves, change);
  return true;
}

} // namespace

void carryVertically(World& world, const ElevatorDef& def, std::span<const Slave> slaves,
                     double change) {
  const HeightChange rise = heightChangeOf(def.drive, change);
  const auto carry = [&](ObjectIndex object) {
    if (const double by = riseOf(world, object, rise); by != 0)
      world.bodies[object].position.y += by;
  };
  forEachDriven(def, slaves, [&](Slave at) { world.bodies.forEachIn(at.sector, carry); });
}

double freeTravel(const World& world, const ElevatorDef& def, double direction) {
  const HeightChange rise = heightChangeOf(def.drive, direction);
  double travel = HUGE_VAL;
  const auto keepOpen = [&](double gap, double growth) {
    if (gap < 0 || growth < 0) travel = std::min(travel, std::max(gap, 0.0));
  };
  const auto consider = [&](ObjectIndex object) {
    const Body& body = world.bodies[object];
    const Sector& sector = world.geometry.sector(body.sector);
    keepOpen(sector.ceiling.height - sector.floor.height - std::max(body.height + headroom, 0.0) -
                 firstMargin,
             rise.ceiling - rise.floor);
    const double own = riseOf(world, object, rise);
    if (own != 0 && !sumsExactly(body.position.y)) travel = 0;
    for (const Support support : supportsOf(world.geometry, body, rise)) {
      const double above = body.position.y - support.height;
      if (own != support.rise) keepOpen(std::abs(above) - touching, above * (own - support.rise));
    }
  };
  forEachDriven(def, def.slaves, [&](Slave at) { world.bodies.forEachIn(at.sector, consider); });
  return travel;
}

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
