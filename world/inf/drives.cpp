#include "world/inf/drives.hpp"

#include "world/geometry/shapes.hpp"

namespace adjoin {
namespace {

/// Anchored textures stay still in the world on a sector's own walls, and travel with the step on
/// the walls that face it.
void raiseFloor(Geometry& geometry, SectorIndex sector, double rise) {
  const WallFlags& flags = geometry.dialect().wall;
  const auto shift = [&](WallRef ref, double amount) {
    Wall& wall = geometry.editWall(ref);
    const WallPart anchored = wall.adjoin ? WallPart::Bottom : WallPart::Middle;
    if (wall.has(flags.anchored)) wall.paint(anchored).offset.y += amount;
    if (wall.has(flags.signAnchored)) wall.paint(WallPart::Sign).offset.y += amount;
  };
  geometry.editSector(sector).floor.height += rise;

  const WallBits either = flags.anchored | flags.signAnchored;
  auto walls = geometry.walls(sector);
  for (const WallIndex index : indicesBelow<WallIndex>(walls.size())) {
    const WallRef mirror = walls[index.slot()].adjoin;
    const bool own = walls[index.slot()].has(either);
    const bool facing = mirror && geometry.wall(mirror).has(either);
    if (own) shift({sector, index}, rise);
    if (facing) shift(mirror, -rise);
    if (own || facing) walls = geometry.walls(sector);
  }
}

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

void slide(Geometry& geometry, SectorIndex sector, MapPoint distance) {
  forEachMorphing(geometry, sector, Drive::Slide, [&](SectorIndex owner, VertexIndex vertex) {
    geometry.editVertices(owner)[vertex.slot()] += distance;
  });
}

/// From the position as drawn, so a spin overwrites a slide or another spin.
void spin(Geometry& geometry, SectorIndex sector, MapPoint centre, double degrees) {
  const MapPoint east = turned({1, 0}, degrees);
  const MapPoint north{-east.y, east.x};
  forEachMorphing(geometry, sector, Drive::Spin, [&](SectorIndex owner, VertexIndex vertex) {
    const MapPoint drawn = geometry.level().verticesOf(owner)[vertex.slot()] - centre;
    geometry.editVertices(owner)[vertex.slot()] = centre + east * drawn.x + north * drawn.y;
  });
}

void scrollWalls(Geometry& geometry, SectorIndex sector, glm::dvec2 distance) {
  const auto scrolls = geometry.dialect().wall.scrolls;
  for (Wall& wall : geometry.editWalls(sector)) {
    for (std::size_t part = 0; part < scrolls.size(); ++part) {
      if (wall.has(scrolls[part])) wall.paints[part].offset += distance;
    }
  }
}

void changeWallLight(Geometry& geometry, SectorIndex sector, double change) {
  for (Wall& wall : geometry.editWalls(sector)) {
    if (wall.has(geometry.dialect().wall.lightChanges)) wall.light += change;
  }
}

} // namespace

void drive(Geometry& geometry, const InfDialect& dialect, const ElevatorDef& def, Slave driven,
           double change, double counter) {
  const SectorIndex index = driven.sector;
  const MapPoint along = def.directionOrCentre * change;
  const auto sector = [&]() -> Sector& { return geometry.editSector(index); };
  switch (def.drive) {
  case Drive::FloorAndCeiling: sector().ceiling.height += change; [[fallthrough]];
  case Drive::Floor: raiseFloor(geometry, index, change); break;
  case Drive::Ceiling: sector().ceiling.height += change; break;
  case Drive::SecondAltitude: sector().secondAltitude += change; break;
  case Drive::Slide: slide(geometry, index, along); break;
  case Drive::Spin: spin(geometry, index, def.directionOrCentre, counter + driven.extraTurn); break;
  case Drive::ScrollWalls: scrollWalls(geometry, index, along / texelsPerUnit); break;
  case Drive::ScrollFloor: sector().floor.paint.offset += along * dialect.flatScrollScale; break;
  case Drive::ScrollCeiling:
    sector().ceiling.paint.offset += along * dialect.flatScrollScale;
    break;
  case Drive::Light: sector().light += change; break;
  case Drive::WallLight: changeWallLight(geometry, index, change); break;
  case Drive::VelocityX: sector().velocity.x += change; break;
  case Drive::VelocityY: sector().velocity.y += change; break;
  case Drive::VelocityZ: sector().velocity.z += change; break;
  case Drive::FloorSlope: sector().floor.slope += change; break;
  case Drive::CeilingSlope: sector().ceiling.slope += change; break;
  case Drive::Friction: sector().friction += change; break;
  }
}

void blendGeometry(const World& world, double blend, Geometry& shown) {
  shown.layOver(world.geometry);
  if (blend >= 1) return;
  const InfDialect& dialect = world.stage->dialect();
  world.elevatorAgenda.forEachAwake([&](ElevatorIndex index) {
    const Elevator& elevator = world.elevators[index];
    if (elevator.lastMove == 0) return;
    const ElevatorDef& def = world.stage->program.elevators[index];
    const double back = (blend - 1) * elevator.lastMove;
    drive(shown, dialect, def, {def.sector}, back, elevator.counter + back);
    for (const Slave slave : def.slaves)
      drive(shown, dialect, def, slave, back, elevator.counter + back);
  });
}

glm::dvec3 soundPosition(const Geometry& geometry, const ElevatorDef& def) {
  const auto vertices = geometry.vertices(def.sector);
  const bool fromCentre = def.drive == Drive::Spin || vertices.empty();
  return atHeight(fromCentre ? def.directionOrCentre : vertices[0],
                  geometry.sector(def.sector).floor.height);
}

} // namespace adjoin
