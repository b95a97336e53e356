#pragma once

#include "world/geometry/shapes.hpp"
#include "world/geometry/surface.hpp"

#include <algorithm>

namespace adjoin {

/// A wall with its sector and its place on the map, looked up once for all of its parts.
struct PlacedWall {
  PlacedWall(const Geometry& geometry, WallRef at)
      : ref{at}, sector{geometry.sector(at.sector)}, wall{geometry.wall(at)},
        segment{segmentOf(wall, geometry.vertices(at.sector))} {}

  WallRef ref;
  const Sector& sector;
  const Wall& wall;
  Segment segment;
};

/// Where a floor or ceiling meets a wall: its heights at the wall's left and right ends.
using WallEdge = glm::dvec2;

/// Whether an opening between two skies, or two pits, goes on past the sector's own ceiling or
/// floor. From inside a level it does, so that tall things beyond show whole.
enum class SkyOpenings : bool { Bounded, Unbounded };

/// Divides a wall into its parts by the games' rules. `out` holds the region still to be divided,
/// on the screen or in the world, and has these members:
///
///     Region takeAbove(WallEdge), takeBelow(WallEdge), takeRest()
///     flat(Surface::Kind, Region)                 what lies past the ceiling or the floor
///     solid(WallPart, double anchor, Region)      `anchor` is the height of the texture's bottom
///     opening(SectorIndex, double anchor, Region) the upper opening first
void divideWall(const Geometry& geometry, const PlacedWall& placed, SkyOpenings skyOpenings,
                auto& out) {
  const SectorFlags& flags = geometry.dialect().sector;
  const Wall& wall = placed.wall;
  const Sector& own = placed.sector;
  const Segment& segment = placed.segment;
  const auto edgeOf = [&](const Flat& flat) {
    if (!flat.hinge) return WallEdge{flat.height};
    const Plane plane = slopedPlane(geometry, flat);
    return WallEdge{plane.at(segment.left), plane.at(segment.right)};
  };
  const auto dipsBelow = [](WallEdge a, WallEdge b) { return a.x < b.x || a.y < b.y; };
  // A texture above a neighbour's ceiling moves with that ceiling, unless the ceiling slopes.
  const auto anchorOn = [&](const Flat& flat) {
    return flat.hinge ? own.floor.height : flat.height;
  };
  const auto openTo = [&](WallRef beyond, const Sector& sector, const auto& region) {
    out.opening(beyond.sector, std::max(own.floor.height, sector.floor.height), region);
  };

  const Sector* upper = wall.adjoin ? &geometry.sector(wall.adjoin.sector) : nullptr;
  const bool skyAdjoin = upper != nullptr && upper->has(flags.skyAdjoin);
  const bool pitAdjoin = upper != nullptr && upper->has(flags.pitAdjoin);
  const bool bounded = skyOpenings == SkyOpenings::Bounded;
  const WallEdge ceiling = edgeOf(own.ceiling);
  const WallEdge floor = edgeOf(own.floor);
  if (bounded || !skyAdjoin || !own.has(flags.sky))
    out.flat(Surface::Kind::Ceiling, out.takeAbove(ceiling));
  if (bounded || !pitAdjoin || !own.has(flags.pit))
    out.flat(Surface::Kind::Floor, out.takeBelow(floor));
  if (upper == nullptr) return out.solid(WallPart::Middle, own.floor.height, out.takeRest());

  const Sector& lower = wall.lowerAdjoin ? geometry.sector(wall.lowerAdjoin.sector) : *upper;
  if (const WallEdge top = edgeOf(upper->ceiling); !skyAdjoin && dipsBelow(top, ceiling))
    out.solid(WallPart::Top, anchorOn(upper->ceiling), out.takeAbove(top));
  if (const WallEdge step = edgeOf(lower.floor); !pitAdjoin && dipsBelow(floor, step))
    out.solid(WallPart::Bottom, own.floor.height, out.takeBelow(step));
  if (!wall.lowerAdjoin) return openTo(wall.adjoin, *upper, out.takeRest());

  openTo(wall.adjoin, *upper, out.takeAbove(edgeOf(upper->floor)));
  if (!skyAdjoin)
    out.solid(WallPart::Middle, anchorOn(lower.ceiling), out.takeAbove(edgeOf(lower.ceiling)));
  openTo(wall.lowerAdjoin, lower, out.takeRest());
}

} // namespace adjoin
