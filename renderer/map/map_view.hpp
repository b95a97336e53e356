#pragma once

#include "formats/level/level.hpp"

#include <optional>
#include <set>

namespace adjoin {

/// In pixels from the top left of a map.
using MapPixel = glm::dvec2;

[[nodiscard]] inline std::set<float> layersIn(const Level& level) {
  std::set<float> layers;
  for (const SectorInfo& info : level.info) layers.insert(info.layer);
  return layers;
}

/// The part of a level that a map shows, north up.
struct MapView {
  MapPixel size{1};
  MapPoint centre{0};
  double scale = 1;           // pixels to the unit
  std::optional<float> layer; // nothing for all

  [[nodiscard]] MapPixel toPixel(MapPoint point) const {
    return size / 2.0 + (point - centre) * MapPoint{scale, -scale};
  }
  [[nodiscard]] MapPoint toMap(MapPixel pixel) const {
    return centre + (pixel - size / 2.0) / MapPoint{scale, -scale};
  }
  [[nodiscard]] Bounds bounds() const { return {toMap({0, size.y}), toMap({size.x, 0})}; }
  [[nodiscard]] bool shows(const SectorInfo& info) const { return !layer || info.layer == *layer; }

  /// Of the sectors on the chosen layer.
  [[nodiscard]] Bounds boundsOf(const Level& level) const {
    Bounds all;
    for (const SectorInfo& info : level.info) {
      if (shows(info)) all.include(info.bounds);
    }
    return all;
  }
  void fit(const Bounds& all) {
    const MapPoint room = size / glm::max(all.high - all.low, 1.0);
    centre = all.centre();
    scale = std::min(room.x, room.y) * 0.92;
  }
};

} // namespace adjoin
