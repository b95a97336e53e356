#include "renderer/map/map_svg.hpp"

#include "formats/text/xml.hpp"
#include "renderer/map/map_drawing.hpp"
#include "world/geometry/shapes.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

std::string svgPaint(std::string_view attribute, MapColour colour) {
  const std::string paint = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", attribute, colour & 255,
                                        colour >> 8 & 255, colour >> 16 & 255);
  const MapColour opacity = colour >> 24;
  return opacity == 255 ? paint : fmt::format(R"({} opacity="{:.2f}")", paint, opacity / 255.0);
}

class SvgCanvas : public MapCanvas {
public:
  static constexpr double fontSize = 12;

  void line(MapPixel from, MapPixel to, MapColour colour, double width) override {
    add(R"(<path d="{}" {} stroke-width="{}"/>)", pathOf(from, to), svgPaint("stroke", colour),
        width);
  }
  void fill(std::span<const MapPixel> corners, MapColour colour) override {
    std::string points;
    for (const MapPixel corner : corners)
      points += fmt::format("{:.1f},{:.1f} ", corner.x, corner.y);
    add(R"(<polygon points="{}" {}/>)", points, svgPaint("fill", colour));
  }
  void text(MapPixel topLeft, std::string_view words, MapColour colour) override {
    add(R"(<text x="{:.1f}" y="{:.1f}" {} {} stroke-width="3" paint-order="stroke">{}</text>)",
        topLeft.x, topLeft.y + fontSize * 0.95, svgPaint("fill", colour),
        svgPaint("stroke", map_colours::background), xmlEscaped(words));
  }
  /// The font has a fixed width, so that a label's size is known without it.
  [[nodiscard]] MapPixel sizeOf(std::string_view words) const override {
    const auto startsLetter = [](char c) { return (c & 0xC0) != 0x80; };
    const auto letters = static_cast<double>(std::ranges::count_if(words, startsLetter));
    return MapPixel{letters * 0.61, 1.2} * fontSize;
  }

  /// One path for each colour keeps the file small.
  void addWalls(const World& world, const MapFeatures& features, const MapView& view) {
    std::vector<std::pair<MapColour, std::string>> paths;
    for (const MapColour colour : {map_colours::grid, map_colours::opening, map_colours::step})
      paths.emplace_back(colour, "");
    drawMapWalls(world, features, view, [&](MapPixel from, MapPixel to, MapColour colour) {
      auto path = std::ranges::find(paths, colour, [](const auto& each) { return each.first; });
      if (path == paths.end()) path = paths.emplace(path, colour, "");
      path->second += pathOf(from, to);
    });
    for (const auto& [colour, path] : paths)
      add(R"(<path d="{}" {}/>)", path, svgPaint("stroke", colour));
  }

  std::string body;

private:
  static std::string pathOf(MapPixel from, MapPixel to) {
    return fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}\n", from.x, from.y, to.x, to.y);
  }
  template <typename... Arguments>
  void add(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    body += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
  }
};

/// The whole map, large enough for doors' names, up to a size that picture viewers can open.
MapView viewOfAll(const Level& level, std::optional<float> layer) {
  constexpr double pixelsToUnit = 4;
  constexpr double minSide = 2000;
  constexpr double maxSide = 8000;
  MapView view{.layer = layer};
  const Bounds all = view.boundsOf(level);
  const MapPoint span = glm::max(all.high - all.low, 1.0);
  const double longer = std::max(span.x, span.y);
  view.size = glm::round(
      glm::max(span * std::clamp(longer * pixelsToUnit, minSide, maxSide) / longer, minSide / 4));
  view.fit(all);
  return view;
}

} // namespace

std::string mapAsSvg(const World& world, std::optional<float> layer) {
  const LevelAssets& assets = world.levelAssets();
  const MapFeatures features{CauseGraph{world.loadedLevel}};
  const MapView view = viewOfAll(assets.level, layer);
  SvgCanvas canvas;
  LabelPlacer placer{view.size};
  canvas.addWalls(world, features, view);
  drawMapMarks(world, features, view, {}, placer, canvas);
  const Pose& start = assets.objects.start;
  const SectorIndex startSector = start.sector ? start.sector : sectorAt(world.geometry, start.eye);
  if (!startSector || view.shows(assets.level.info[startSector]))
    drawMapPose(start, view, map_colours::player, canvas);

  const double em = canvas.em();
  const std::string title = assets.level.name + (layer ? fmt::format(", layer {:g}", *layer) : "");
  const MapPixel corner{view.size.x + em, em};
  canvas.text(corner, title, map_colours::wall);
  const MapPixel legend = drawMapLegend(assets, features, corner + MapPixel{0, em * 2}, canvas);
  const MapPixel size =
      glm::ceil(MapPixel{corner.x + std::max(legend.x, canvas.sizeOf(title).x) + em,
                         std::max(view.size.y, legend.y + em * 4)});
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="DejaVu Sans Mono, Consolas, monospace" font-size="{2}" stroke-linejoin="round">
<title>{3}</title>
<rect width="{0}" height="{1}" {4}/>
{5}</svg>
)",
                     size.x, size.y, SvgCanvas::fontSize, xmlEscaped(title),
                     svgPaint("fill", map_colours::background), canvas.body);
}

} // namespace adjoin
