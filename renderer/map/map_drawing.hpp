#pragma once

#include "renderer/map/label_placer.hpp"
#include "renderer/map/map_features.hpp"

#include <functional>

/// The map of a level as it stands, the same in the window and in a file.
namespace adjoin {

using ThinLineSink = std::function<void(MapPixel from, MapPixel to, MapColour colour)>;

/// One of `count` parts of a drawing, which give the whole when they are drawn in order.
struct MapSlice {
  std::size_t index = 0;
  std::size_t count = 1;
};

/// The grid and the walls, which are most of the lines, and lie under everything else.
void drawMapWalls(const World& world, const MapFeatures& features, const MapView& view,
                  const ThinLineSink& draw, MapSlice slice = {});

struct MapDetail {
  bool hasLabels = true;
  std::size_t maxSymbols = SIZE_MAX;
  std::size_t maxNames = SIZE_MAX; // of sectors
};

/// Shut doors, symbols and labels. `placer` may hold places that must stay free.
void drawMapMarks(const World& world, const MapFeatures& features, const MapView& view,
                  MapDetail detail, LabelPlacer& placer, MapCanvas& canvas);
/// An arrowhead for the player or the camera.
void drawMapPose(const Pose& pose, const MapView& view, MapColour colour, MapCanvas& canvas);
/// Returns the legend's size.
MapPixel drawMapLegend(const LevelAssets& assets, const MapFeatures& features, MapPixel topLeft,
                       MapCanvas& canvas);

/// Whether the map is zoomed in far enough to show markers of this kind.
[[nodiscard]] bool showsSymbol(const MapView& view, MapSymbol symbol);

} // namespace adjoin
