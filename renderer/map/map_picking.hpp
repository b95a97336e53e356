#pragma once

#include "renderer/map/map_features.hpp"

namespace adjoin {

/// What lies under the cursor on a map.
struct MapPick {
  Element element;    // a marker's, or else a near wall, or else `sector`
  SectorIndex sector; // the smallest that encloses the point
  Address wall;       // the nearest, if any is near; of an opening, the side that the cursor is on
  std::optional<MapPoint> vertex;
};

/// `reach` is how near to the cursor a thing must be, in pixels.
[[nodiscard]] MapPick pickOnMap(const World& world, const MapFeatures& features,
                                const MapView& view, MapPixel cursor, double reach);

} // namespace adjoin
