#include "world/inf/drives.hpp"

#include "formats/core/limits.hpp"
#include "world/geometry/shapes.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// Calls `move` for each wall whose first vertex a morph moves.
template <typename Move>
void forEachMorphing(const Geometry& geometry, SectorIndex sector, Drive kind, Move move) {
  const WallBits morphs = geometry.dialect().wall.morphs;
  const auto walls = geometry.walls(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const Wall& wall = walls[index.slot()];
    if (!wall.has(morphs)) continue;
    move(sector, wall.left);
    if (wall.adjoin && geometry.wall(wall.adjoin).has(morphs)) {
      move(wall.adjoin.sector, geometry.wall(wall.adjoin).left);
    }
    if (wall.lowerAdjoin && (kind == Drive::Spin || geometry.wall(wall.lowerAdjoin).has(morphs))) {
      move(wall.lowerAdjoin.sector, geometry.wall(wall.lowerAdjoin).left);
    }
  }
}

/// Turns each vertex from its place in the level file, so a spin overwrites any other morph.
void spin(Geometry& geometry, SectorIndex sector, MapPoint centre, MapPoint east) {
  const MapPoint north{-east.y, east.x};
  forEachMorphing(geometry, sector, Drive::Spin, [&](SectorIndex owner, VertexIndex vertex) {
    const MapPoint drawn = geometry.level().verticesOf(owner)[vertex.slot()] - centre;
    geometry.editVertices(owner)[vertex.slot()] = centre + east * drawn.x + north * drawn.y;
  });
}

void scrollWalls(Geometry& geometry, SectorIndex sector, glm::dvec2 distance) {
  const auto [middle, top, bottom, sign] = geometry.dialect().wall.scrolls;
  const WallBits rarer = top | bottom | sign;
  for (Wall& wall : geometry.editWalls(sector)) {
    if (wall.has(middle)) wall.mapping(WallPart::Middle).offset += distance;
    if (!wall.has(rarer)) continue;
    if (wall.has(top)) wall.mapping(WallPart::Top).offset += distance;
    if (wall.has(bottom)) wall.mapping(WallPart::Bottom).offset += distance;
    if (wall.has(sign)) wall.mapping(WallPart::Sign).offset += distance;
  }
}

void changeWallLight(Geometry& geometry, SectorIndex sector, double change) {
  for (Wall& wall : geometry.editWalls(sector)) {
    if (wall.has(geometry.dialect().wall.lightChanges)) wall.light += change;
  }
}

/// Anchored textures stay still in the world on a sector's own walls when its floor rises, and
/// travel with the step on the walls that face it.
void shiftAnchoredTextures(Geometry& geometry, SectorIndex sector, double rise) {
  const WallFlags& flags = geometry.dialect().wall;
  const WallBits either = flags.anchored | flags.signAnchored;
  const auto shift = [&](WallRef ref, double amount) {
    Wall& wall = geometry.editWall(ref);
    const WallPart anchored = wall.adjoin ? WallPart::Bottom : WallPart::Middle;
    if (wall.has(flags.anchored)) wall.mapping(anchored).offset.y += amount;
    if (wall.has(flags.signAnchored)) wall.mapping(WallPart::Sign).offset.y += amount;
  };
  for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(sector).size())) {
    const Wall& own = geometry.wall({sector, index});
    const WallRef upper = own.adjoin;
    const WallRef lower = own.lowerAdjoin;
    if (own.has(either)) shift({sector, index}, rise);
    if (upper && geometry.wall(upper).has(either)) shift(upper, -rise);
    if (lower && geometry.wall(lower).has(either)) shift(lower, -rise);
  }
}

void driveNumber(Geometry& geometry, SectorIndex index, Drive kind, double change) {
  *drivenNumber(geometry.editSector(index), kind) += change;
  if (kind != Drive::Floor && kind != Drive::FloorAndCeiling) return;
  if (kind == Drive::FloorAndCeiling) geometry.editSector(index).ceiling.height += change;
  if (geometry.mayTouchAnchors(index)) shiftAnchoredTextures(geometry, index, change);
}

} // namespace

double boundedChange(double change) {
  return std::clamp(change, -2 * limits::magnitude, 2 * limits::magnitude);
}

void drive(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def,
           std::span<const Slave> slaves, double change, double counter) {
  const auto each = [&](auto apply) { forEachDriven(def, slaves, apply); };
  // A scroll goes between two places on a grid, so that many short moves add up to a long one.
  const auto scrolled = [&](glm::dvec2 scale) {
    const glm::dvec2 unit = def.directionOrCentre * scale;
    return onOffsetGrid(unit * counter) - onOffsetGrid(unit * (counter - change));
  };
  const auto scroll = [&](Flat Sector::*flat) {
    const glm::dvec2 distance = scrolled(dialect.flatScrollScale);
    each([&](Slave at) { (geometry.editSector(at.sector).*flat).mapping.offset += distance; });
  };
  switch (def.drive) {
  case Drive::Slide: return slide(geometry, def, slaves, change, Ticks{1});
  case Drive::Spin: {
    const MapPoint east = turned({1, 0}, counter);
    return each([&](Slave at) {
      spin(geometry, at.sector, def.directionOrCentre,
           at.extraTurn == 0 ? east : turned({1, 0}, counter + at.extraTurn));
    });
  }
  case Drive::ScrollWalls: {
    const glm::dvec2 distance = scrolled(glm::dvec2{1 / texelsPerUnit});
    return each([&](Slave at) { scrollWalls(geometry, at.sector, distance); });
  }
  case Drive::ScrollFloor: return scroll(&Sector::floor);
  case Drive::ScrollCeiling: return scroll(&Sector::ceiling);
  case Drive::WallLight:
    return each([&](Slave at) { changeWallLight(geometry, at.sector, change); });
  default: return each([&](Slave at) { driveNumber(geometry, at.sector, def.drive, change); });
  }
}

void slide(Geometry& geometry, const ElevatorDef& def, std::span<const Slave> slaves, double change,
           Ticks times) {
  const MapPoint distance = def.directionOrCentre * change;
  forEachDriven(def, slaves, [&](Slave at) {
    forEachMorphing(geometry, at.sector, Drive::Slide, [&](SectorIndex owner, VertexIndex vertex) {
      MapPoint& moved = geometry.editVertices(owner)[vertex.slot()];
      for (std::int64_t done = 0; done < times.count; ++done) moved += distance;
    });
  });
}

void blendGeometry(const World& world, double blend, Geometry& shown, const Bounds& area) {
  shown.resetOnto(world.geometry);
  if (blend >= 1) return;
  const InfDialect& dialect = world.loadedLevel->dialect();
  const auto moveBack = [&](ElevatorIndex index) {
    if (!world.loadedLevel->elevatorBounds[index].overlaps(area)) return;
    const ElevatorDef& def = world.loadedLevel->program.elevators[index];
    const Elevator& elevator = world.elevators[index];
    if (elevator.lastMove == 0) return;
    const double back = (blend - 1) * elevator.lastMove;
    drive(shown, dialect, def, def.slaves, back, elevator.counter + back);
  };
  for (const auto* set :
       {&world.activeElevators.awake(), &world.deferredPhysical, &world.deferredVisual})
    set->forEach(moveBack);
}

glm::dvec3 soundPosition(const Geometry& geometry, const ElevatorDef& def) {
  const auto vertices = geometry.vertices(def.sector);
  const bool fromCentre = def.drive == Drive::Spin || vertices.empty();
  return atHeight(fromCentre ? def.directionOrCentre : vertices[0],
                  geometry.sector(def.sector).floor.height);
}

} // namespace adjoin
