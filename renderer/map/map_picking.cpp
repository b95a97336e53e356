#include "renderer/map/map_picking.hpp"

#include "renderer/map/map_drawing.hpp"
#include "world/geometry/shapes.hpp"

namespace adjoin {
namespace {

Element markerNear(const World& world, const MapFeatures& features, const MapView& view,
                   MapPoint point, double reach) {
  Element nearest;
  for (const MapMarker& marker : features.markers) {
    if (!showsSymbol(view, marker.symbol)) break;
    const auto spot = sectorPointOf(world, marker);
    if (!spot || !view.shows(world.levelAssets().level.info[spot->sector])) continue;
    // Of markers at one place, the first is drawn on top.
    if (const double distance = glm::distance(onMap(spot->point), point); distance < reach) {
      reach = distance;
      nearest = marker.element;
    }
  }
  return nearest;
}

} // namespace

MapPick pickOnMap(const World& world, const MapFeatures& features, const MapView& view,
                  MapPixel cursor, double reach) {
  const Geometry& geometry = world.geometry;
  const MapPoint point = view.toMap(cursor);
  reach /= view.scale;
  MapPick pick{markerNear(world, features, view, point, reach * 1.5)};
  double wallDistance = reach;
  double vertexDistance = reach;
  for (const SectorIndex sector : geometry.level().info.indices()) {
    const Bounds bounds = geometry.bounds(sector);
    if (!bounds.overlaps({point - reach, point + reach}) ||
        !view.shows(geometry.level().info[sector]))
      continue;
    const bool isInside = encloses(geometry, sector, point);
    if (isInside && (!pick.sector || bounds.area() < geometry.bounds(pick.sector).area()))
      pick.sector = sector;
    for (std::size_t wall = 0; wall < geometry.walls(sector).size(); ++wall) {
      const WallRef ref{sector, WallIndex{wall}};
      const Segment segment = segmentOf(geometry, ref);
      const double distance = segment.distanceTo(point) + (isInside ? 0 : reach / 100);
      if (distance < wallDistance)
        std::tie(wallDistance, pick.wall) = std::pair{distance, Address::of(ref)};
      if (const double apart = glm::distance(segment.left, point); apart < vertexDistance)
        std::tie(vertexDistance, pick.vertex) = std::pair{apart, segment.left};
    }
  }
  if (pick.element != Element{}) return pick;
  // A thin sector, such as a door, would be all wall.
  const Bounds around = pick.sector ? geometry.bounds(pick.sector) : Bounds{};
  const MapPoint span = around.high - around.low;
  const bool isThin = pick.sector && std::min(span.x, span.y) < reach * 3;
  if (pick.wall && !isThin) {
    pick.element = pick.wall;
  } else if (pick.sector) {
    pick.element = Address::of(pick.sector);
  }
  return pick;
}

} // namespace adjoin
