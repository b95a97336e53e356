#include "renderer/map/map_drawing.hpp"

#include "world/geometry/shapes.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

/// A power of two, since the games' textures and editors go by those.
double gridStep(const MapView& view) {
  constexpr double minPixels = 48;
  return std::exp2(std::ceil(std::log2(minPixels / view.scale)));
}

/// Calls `visit` with the axis, the coordinate and the pixel of each grid line.
void forEachGridLine(const MapView& view, const auto& visit) {
  const Bounds shown = view.bounds();
  const double step = gridStep(view);
  for (const int axis : {0, 1}) {
    const double first = std::ceil(shown.low[axis] / step) * step;
    for (int line = 0; line <= (shown.high[axis] - first) / step; ++line) {
      const double value = first + line * step;
      visit(axis, value + 0.0, std::floor(view.toPixel(MapPoint{value})[axis]) + 0.5);
    }
  }
}

MapColour colourOf(const MapFeatures& features, Address address) {
  const auto lock = features.locks.find(address);
  return lock == features.locks.end() ? map_colours::scripted : lock->second;
}

bool isInView(const Geometry& geometry, const MapView& view, const Bounds& shown,
              SectorIndex sector) {
  const Bounds bounds = geometry.bounds(sector);
  return bounds.overlaps(shown) && view.shows(geometry.level().info[sector]) &&
         glm::distance(bounds.low, bounds.high) * view.scale > 2;
}

void drawSymbol(MapSymbol symbol, MapPixel centre, MapColour colour, MapCanvas& canvas) {
  const double em = canvas.em();
  const auto fill = [&](std::initializer_list<MapPixel> shape, double size, MapColour ink) {
    std::vector<MapPixel> corners;
    for (const MapPixel corner : shape) corners.push_back(centre + corner * size * em);
    canvas.fill(corners, ink);
  };
  const auto box = [&](MapPixel low, MapPixel high, MapColour ink) {
    fill({low, {high.x, low.y}, high, {low.x, high.y}}, 1, ink);
  };
  const auto diamond = [&](double size) { fill({{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, size, colour); };
  switch (symbol) {
  case MapSymbol::Goal:
    fill({{0, -1}, {0.87, 0.5}, {-0.87, 0.5}}, 0.45, colour);
    return fill({{0, 1}, {-0.87, -0.5}, {0.87, -0.5}}, 0.45, colour);
  case MapSymbol::Key:
    box({-0.45, -0.22}, {-0.02, 0.22}, colour);
    box({-0.3, -0.08}, {-0.16, 0.08}, map_colours::background);
    box({-0.02, -0.07}, {0.45, 0.07}, colour);
    return box({0.28, 0}, {0.42, 0.25}, colour);
  case MapSymbol::Lock:
    box({-0.2, -0.4}, {0.2, 0}, colour);
    box({-0.09, -0.28}, {0.09, 0}, map_colours::background);
    return box({-0.3, -0.08}, {0.3, 0.36}, colour);
  case MapSymbol::Switch: return box(MapPixel{-0.18}, MapPixel{0.18}, colour);
  case MapSymbol::Enemy: return diamond(0.24);
  case MapSymbol::Pickup: return diamond(0.17);
  case MapSymbol::Other: return box(MapPixel{-0.09}, MapPixel{0.09}, colour);
  }
}

void drawArrowhead(MapPixel centre, double yaw, MapColour colour, MapCanvas& canvas) {
  const auto corner = [&](MapPoint offset) {
    return centre + turned(offset, -yaw) * MapPixel{1, -1} * canvas.em();
  };
  canvas.fill(std::array{corner({0, 0.7}), corner({0.4, -0.4}), corner({-0.4, -0.4})}, colour);
}

void drawShutDoors(const Geometry& geometry, const MapFeatures& features, const MapView& view,
                   std::size_t limit, MapCanvas& canvas) {
  constexpr double maxGap = 0.5;
  const Bounds shown = view.bounds();
  for (const SectorIndex door : features.doors) {
    const Sector& sector = geometry.sector(door);
    if (sector.ceiling.height - sector.floor.height > maxGap ||
        !isInView(geometry, view, shown, door))
      continue;
    if (limit-- == 0) return;
    for (Trapezoid corners : trapezoidsOf(geometry, door)) {
      for (MapPoint& corner : corners) corner = view.toPixel(corner);
      canvas.fill(corners, withOpacity(colourOf(features, Address::of(door)), 150));
    }
  }
}

using PlacedMarker = std::pair<const MapMarker*, MapPixel>;

std::vector<PlacedMarker> markersInView(const World& world, const MapFeatures& features,
                                        const MapView& view, std::size_t limit) {
  const Bounds shown = view.bounds();
  std::vector<PlacedMarker> found;
  for (const MapMarker& marker : features.markers) {
    if (!showsSymbol(view, marker.symbol) || found.size() == limit) break;
    const auto spot = sectorPointOf(world, marker);
    if (spot && shown.contains(onMap(spot->point)) &&
        view.shows(world.levelAssets().level.info[spot->sector]))
      found.emplace_back(&marker, view.toPixel(onMap(spot->point)));
  }
  return found;
}

void drawSectorNames(const Geometry& geometry, const MapFeatures& features, const MapView& view,
                     std::size_t limit, LabelPlacer& placer, MapCanvas& canvas) {
  const Bounds shown = view.bounds();
  const double em = canvas.em();
  for (std::size_t at = 0; at < features.namedSectors.size() && limit > 0; ++at) {
    const SectorIndex sector = features.namedSectors[at];
    const bool isScripted = at < features.scriptedCount;
    const Bounds bounds = geometry.bounds(sector);
    // A sector that is too small to see gets no name. Only a scripted sector's name may stand
    // outside it.
    const double span = glm::distance(bounds.low, bounds.high) * view.scale;
    if (span < em * (isScripted ? 1 : 3) || !isInView(geometry, view, shown, sector)) continue;
    --limit;
    const std::string& name = geometry.level().info[sector].name;
    const MapPixel size = canvas.sizeOf(name);
    const MapPixel middle = view.toPixel(pointInside(geometry, sector));
    std::optional<MapPixel> corner;
    if (size.x < span * 1.5 && placer.take(middle - size / 2.0, size)) {
      corner = middle - size / 2.0;
    } else if (isScripted && shown.contains(view.toMap(middle))) {
      corner = placer.takeBeside(middle, size, em / 2);
    }
    if (corner)
      canvas.text(*corner, name,
                  isScripted ? colourOf(features, Address::of(sector)) : map_colours::label);
  }
}

void drawGridNumbers(const MapView& view, LabelPlacer& placer, MapCanvas& canvas) {
  forEachGridLine(view, [&](int axis, double value, double pixel) {
    const std::string number = fmt::format("{}", value);
    MapPixel corner{3};
    corner[axis] += pixel;
    if (placer.take(corner, canvas.sizeOf(number))) canvas.text(corner, number, map_colours::step);
  });
}

} // namespace

bool showsSymbol(const MapView& view, MapSymbol symbol) {
  const bool isMinor = symbol == MapSymbol::Pickup || symbol == MapSymbol::Other;
  return view.scale >= (isMinor ? 1.5 : symbol == MapSymbol::Enemy ? 0.75 : 0);
}

void drawMapWalls(const World& world, const MapFeatures& features, const MapView& view,
                  const ThinLineSink& draw, MapSlice slice) {
  if (slice.index == 0) {
    forEachGridLine(view, [&](int axis, double /*value*/, double pixel) {
      std::array ends{MapPixel{0}, view.size};
      ends[0][axis] = ends[1][axis] = pixel;
      draw(ends[0], ends[1], map_colours::grid);
    });
  }
  const Geometry& geometry = world.geometry;
  const Bounds shown = view.bounds();
  const auto drawWall = [&](const Segment& wall, MapColour colour) {
    draw(view.toPixel(wall.left), view.toPixel(wall.right), colour);
  };
  const std::size_t sectors = geometry.level().info.size();
  const std::size_t end = sectors * (slice.index + 1) / slice.count;
  for (std::size_t at = sectors * slice.index / slice.count; at < end; ++at) {
    const SectorIndex sector{at};
    if (!isInView(geometry, view, shown, sector)) continue;
    const double floor = geometry.sector(sector).floor.height;
    const auto vertices = geometry.vertices(sector);
    for (const Wall& wall : geometry.walls(sector)) {
      const SectorIndex beyond = wall.adjoin.sector;
      if (beyond && beyond < sector && !view.layer) continue; // drawn from its other side
      drawWall(segmentOf(wall, vertices), !beyond ? map_colours::wall
                                          : geometry.sector(beyond).floor.height == floor
                                              ? map_colours::opening
                                              : map_colours::step);
    }
  }
  if (slice.index + 1 < slice.count) return;
  const auto drawScripted = [&](Address address, MapColour colour) {
    if (!isInView(geometry, view, shown, address.sector)) return;
    if (address.wall) return drawWall(segmentOf(geometry, address.wallRef()), colour);
    for (const Wall& wall : geometry.walls(address.sector))
      drawWall(segmentOf(wall, geometry.vertices(address.sector)), colour);
  };
  for (const auto& [address, listeners] : world.loadedLevel->program.listeners) {
    if (address.sector) drawScripted(address, map_colours::scripted);
  }
  for (const auto& [address, colour] : features.locks) drawScripted(address, colour);
}

void drawMapMarks(const World& world, const MapFeatures& features, const MapView& view,
                  MapDetail detail, LabelPlacer& placer, MapCanvas& canvas) {
  drawShutDoors(world.geometry, features, view, detail.maxSymbols, canvas);
  const auto markers = markersInView(world, features, view, detail.maxSymbols);
  for (const auto& [marker, pixel] : markers | std::views::reverse)
    drawSymbol(marker->symbol, pixel, marker->colour, canvas);
  if (!detail.hasLabels) return;

  const double radius = canvas.em() * 0.45;
  for (const auto& [marker, pixel] : markers) {
    using enum MapSymbol;
    if (marker->symbol == Goal || marker->symbol == Key || marker->symbol == Lock)
      placer.take(pixel - radius, MapPixel{radius * 2});
  }
  for (const auto& [marker, pixel] : markers) {
    if (marker->label.empty()) continue;
    if (const auto corner = placer.takeBeside(pixel, canvas.sizeOf(marker->label), radius))
      canvas.text(*corner, marker->label, marker->colour);
  }
  drawGridNumbers(view, placer, canvas);
  drawSectorNames(world.geometry, features, view, detail.maxNames, placer, canvas);
}

void drawMapPose(const Pose& pose, const MapView& view, MapColour colour, MapCanvas& canvas) {
  drawArrowhead(view.toPixel(pose.onMap()), pose.yaw, colour, canvas);
}

MapPixel drawMapLegend(const LevelAssets& assets, const MapFeatures& features, MapPixel topLeft,
                       MapCanvas& canvas) {
  const double em = canvas.em();
  MapPixel size{0};
  // Writes the next row, and returns the middle of the room for its symbol.
  const auto row = [&](const std::string& words) {
    const MapPixel corner = topLeft + MapPixel{em * 2, size.y};
    canvas.text(corner, words, map_colours::wall);
    size = {std::max(size.x, em * 2 + canvas.sizeOf(words).x), size.y + em * 1.3};
    return corner + MapPixel{-em * 1.2, em / 2};
  };
  for (const auto& [words, colour] : {std::pair{"wall", map_colours::wall},
                                      {"step", map_colours::step},
                                      {"opening with a level floor", map_colours::opening},
                                      {"scripted sector or wall", map_colours::scripted}}) {
    const MapPixel middle = row(words);
    canvas.line(middle - MapPixel{em * 0.6, 0}, middle + MapPixel{em * 0.6, 0}, colour, 2);
  }
  const MapPixel door = row("door that is shut");
  canvas.line(door - MapPixel{em * 0.6, 0}, door + MapPixel{em * 0.6, 0},
              withOpacity(map_colours::scripted, 150), em / 2);
  drawArrowhead(row("the player"), 0, map_colours::player, canvas);
  const auto add = [&](const std::string& words, MapSymbol symbol, MapColour colour) {
    drawSymbol(symbol, row(words), colour, canvas);
  };
  add("goal, boss or ending", MapSymbol::Goal, map_colours::goal);
  add("switch", MapSymbol::Switch, map_colours::scripted);
  add("enemy or bystander", MapSymbol::Enemy, map_colours::enemy);
  add("pickup", MapSymbol::Pickup, map_colours::pickup);
  add("other object", MapSymbol::Other, map_colours::step);
  for (const auto& [item, colour] : features.keyColours) {
    add(nameOf(assets, item), MapSymbol::Key, colour);
    if (std::ranges::count(features.locks | std::views::values, colour) != 0)
      add("its lock", MapSymbol::Lock, colour);
  }
  return size;
}

} // namespace adjoin
