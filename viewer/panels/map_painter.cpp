#include "viewer/panels/map_painter.hpp"

#include "viewer/panels/link_arrows.hpp"
#include "world/geometry/shapes.hpp"
#include "world/player/player.hpp"

namespace adjoin {

void WindowCanvas::line(MapPixel from, MapPixel to, MapColour colour, double width) {
  ImGui::GetWindowDrawList()->AddLine(onScreen(from), onScreen(to), colour,
                                      static_cast<float>(width));
}

void WindowCanvas::fill(std::span<const MapPixel> corners, MapColour colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  // Smoothed edges would take three times the triangles, and show seams between a sector's pieces.
  const ImDrawListFlags flags =
      std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (const MapPixel corner : corners) list.PathLineTo(onScreen(corner));
  list.PathFillConvex(colour);
  list.Flags = flags;
}

void WindowCanvas::text(MapPixel topLeft, std::string_view words, MapColour colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  topLeft = glm::round(topLeft);
  list.AddRectFilled(onScreen(topLeft), onScreen(topLeft + sizeOf(words)),
                     withOpacity(map_colours::background, 190));
  list.AddText(onScreen(topLeft), colour, words.data(), words.data() + words.size());
}

MapPixel WindowCanvas::sizeOf(std::string_view words) const {
  return ui::vec(ImGui::CalcTextSize(words.data(), words.data() + words.size()));
}

void WindowCanvas::outline(const World& world, const MapView& view, const Element& element,
                           MapColour colour) {
  const auto spot = sectorPointOf(world, element);
  if (!spot) return;
  const auto* address = std::get_if<Address>(&element);
  const Bounds bounds = world.geometry.bounds(spot->sector);
  if (address == nullptr || glm::distance(bounds.low, bounds.high) * view.scale < em()) {
    ImGui::GetWindowDrawList()->AddCircle(onScreen(view.toPixel(onMap(spot->point))), ui::em(0.7F),
                                          colour, 0, 2);
  }
  if (address == nullptr) return;
  const auto walls = world.geometry.walls(address->sector);
  for (const Wall& wall : address->wall ? walls.subspan(address->wall.slot(), 1) : walls) {
    const auto [left, right] = segmentOf(wall, world.geometry.vertices(address->sector));
    line(view.toPixel(left), view.toPixel(right), colour, address->wall ? 4 : 2);
  }
}

const MapFeatures& mapFeaturesOf(LevelRef mode) {
  static const MapFeatures none;
  return mode->analysis() ? mode->analysis()->map : none;
}

void MapPainter::paint(LevelRef mode, const MapView& view, glm::vec2 corner, MapDetail detail) {
  const World& world = mode->world();
  const MapFeatures& features = mapFeaturesOf(mode);
  const ui::Rect area{corner, corner + glm::vec2{view.size}};
  WindowCanvas canvas{corner};
  const auto onScreen = [&](MapPoint point) { return canvas.onScreen(view.toPixel(point)); };
  redrawWalls(mode, features, view);

  ImGui::PushClipRect(ui::im(area.low), ui::im(area.high), true);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddImage(picture_.id(), onScreen({drawnArea_.low.x, drawnArea_.high.y}),
                onScreen({drawnArea_.high.x, drawnArea_.low.y}));
  // The links' labels get their places first, and are drawn last.
  LabelPlacer placer{view.size};
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  canvas.outline(world, view, mode->selection().element, theme::selection);
  const auto project = [&](const glm::dvec3& from, const glm::dvec3& to) {
    return std::array{ui::vec(onScreen(onMap(from))), ui::vec(onScreen(onMap(to)))};
  };
  if (detail.hasLabels && mode->analysis())
    drawLinkArrows(mode->analysis()->graph, world, mode->linkedSelection(), project, area, placer);
  const CameraController& camera = mode->cameraController();
  if (!camera.isWalking() && world.player.body)
    drawMapPose(playerEye(world), view, map_colours::player, canvas);
  drawMapPose(camera.pose(), view, camera.isWalking() ? map_colours::player : theme::text, canvas);
  list.ChannelsSetCurrent(0);
  drawMapMarks(world, features, view, detail, placer, canvas);
  const Level& level = world.levelAssets().level;
  drawRoute(mode, onScreen, [&](SectorIndex sector) {
    return level.info.has(sector) && view.shows(level.info[sector]);
  });
  list.ChannelsMerge();
  ImGui::PopClipRect();
}

/// A huge level's picture takes several frames to draw, and is not begun again at once. Meanwhile
/// its last picture is moved and stretched.
void MapPainter::redrawWalls(LevelRef mode, const MapFeatures& features, const MapView& view) {
  constexpr double wallsPerSecond = 1e6;
  constexpr std::size_t wallsInAFrame = 60'000;
  const std::size_t walls = mode->world().levelAssets().level.walls.size() + 1;
  const double period = std::floor(ImGui::GetTime() * wallsPerSecond / static_cast<double>(walls));
  const PictureKey key{view.size, view.layer, &mode->loadedLevel(), &features};
  const Bounds shown = view.bounds();
  const bool hasMoved = shown.low != drawnArea_.low || shown.high != drawnArea_.high;
  const bool isStale = hasMoved || mode->playback().now() != drawnAt_;
  const bool canWait =
      period == period_ && (walls > wallsInAFrame || (!hasMoved && mode->playback().isRunning()));
  const double density = ImGui::GetIO().DisplayFramebufferScale.x;
  if (std::exchange(pictureKey_, key) != key || (!drawing_ && !canWait)) {
    drawing_ = {view, {.count = (walls + wallsInAFrame - 1) / wallsInAFrame}};
    period_ = period;
    drawnAt_ = mode->playback().now();
    lines_.clear(glm::max(glm::round(view.size * density), 1.0), map_colours::background);
  }
  if (drawing_) {
    const auto draw = [&](MapPixel from, MapPixel to, MapColour colour) {
      lines_.draw(from * density, to * density, colour);
    };
    drawMapWalls(mode->world(), features, drawing_->view, draw, drawing_->next);
    if (++drawing_->next.index == drawing_->next.count) {
      picture_.replace(lines_.image());
      drawnArea_ = drawing_->view.bounds();
      drawing_.reset();
    }
  }
  if (drawing_ || isStale) mode.requestFrame();
}

} // namespace adjoin
