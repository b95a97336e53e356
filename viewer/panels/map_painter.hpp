#pragma once

#include "renderer/map/map_drawing.hpp"
#include "viewer/assets/zoom_pane.hpp"
#include "viewer/panels/line_picture.hpp"
#include "viewer/panels/panels.hpp"

namespace adjoin {

/// Draws a map's marks into the current window.
class WindowCanvas : public MapCanvas {
public:
  explicit WindowCanvas(glm::vec2 origin) : origin_{origin} {}

  void line(MapPixel from, MapPixel to, MapColour colour, double width) override;
  void fill(std::span<const MapPixel> corners, MapColour colour) override;
  void text(MapPixel topLeft, std::string_view words, MapColour colour) override;
  [[nodiscard]] MapPixel sizeOf(std::string_view words) const override;

  /// Round a sector, along a wall, or about an object.
  void outline(const World& world, const MapView& view, const Element& element, MapColour colour);
  [[nodiscard]] ImVec2 onScreen(MapPixel pixel) const { return ui::im(origin_ + glm::vec2{pixel}); }

private:
  glm::vec2 origin_;
};

/// Paints the map into the current window, for the map panel and the map in the corner.
class MapPainter {
public:
  /// `corner` is where the view's top left goes on screen.
  void paint(LevelRef mode, const MapView& view, glm::vec2 corner, MapDetail detail);

private:
  /// All that the picture of the walls depends on, but for the part of the map that it shows.
  using PictureKey = std::tuple<MapPixel, std::optional<float>, const void*, const void*>;
  struct Drawing {
    MapView view;
    MapSlice next;
  };

  void redrawWalls(LevelRef mode, const MapFeatures& features, const MapView& view);

  std::optional<PictureKey> pictureKey_;
  std::optional<Drawing> drawing_; // into `lines_`, until its last slice
  double period_ = 0;              // in which the latest drawing began
  Bounds drawnArea_{MapPoint{0}, MapPoint{0}};
  Ticks drawnAt_;
  LinePicture lines_;
  PanelPicture picture_{RgbaImage{}};
};

/// No features, until the level has been analysed.
[[nodiscard]] const MapFeatures& mapFeaturesOf(LevelRef mode);

} // namespace adjoin
