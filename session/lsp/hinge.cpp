#include "session/lsp/hinge.hpp"

#include "world/check/sweep.hpp"

#include <algorithm>

namespace adjoin::lsp {
namespace {

/// The corners of the sector's flagged walls, if those are few and face one larger room.
std::vector<MapPoint> cornersOfDoor(const Level& level, SectorIndex sector, SectorIndex& room) {
  constexpr std::size_t maxWalls = 16;
  const WallBits morphs = level.dialect->wall.morphs;
  std::vector<MapPoint> corners;
  for (const Wall& wall : level.wallsOf(sector)) {
    if (!wall.has(morphs)) continue;
    const SectorIndex faced = wall.adjoin ? wall.adjoin.sector : sector;
    if (corners.empty()) room = faced;
    corners.push_back(level.verticesOf(sector)[wall.left.slot()]);
    // A room has the flag too, on the mirrors of its door's walls.
    if (faced != room || corners.size() > maxWalls ||
        level.info[room].bounds.area() < level.info[sector].bounds.area() ||
        (wall.adjoin && !level.wallsOf(room)[wall.adjoin.wall.slot()].has(morphs)))
      return {};
  }
  return corners;
}

} // namespace

std::optional<Hinge> hingeOf(const Level& level, SectorIndex sector) {
  SectorIndex room;
  std::vector<MapPoint> corners = cornersOfDoor(level, sector, room);
  if (corners.empty()) return std::nullopt;
  std::ranges::stable_sort(corners, {}, [&](MapPoint corner) {
    double nearest = HUGE_VAL;
    for (const Wall& wall : level.wallsOf(room)) {
      if (!wall.adjoin && !wall.has(level.dialect->wall.morphs))
        nearest = std::min(nearest, segmentOf(wall, level.verticesOf(room)).distanceTo(corner));
    }
    return nearest;
  });
  const Geometry drawn{level};
  Sweeper sweeper{drawn};
  for (const MapPoint corner : corners) {
    const ElevatorDef spin{
        .drive = Drive::Spin, .sector = sector, .speed = 1, .directionOrCentre = corner};
    const SweepResult left = sweeper.sweep(spin, {0, 90});
    const SweepResult right = sweeper.sweep(spin, {0, -90});
    const bool isLeft = left.overlap.amount <= right.overlap.amount;
    if ((isLeft ? left : right).isClear()) return Hinge{corner, isLeft ? 90.0 : -90.0};
  }
  return std::nullopt;
}

} // namespace adjoin::lsp
