#include "viewer/assets/zoom_pane.hpp"
#include "viewer/panels/line_picture.hpp"
#include "viewer/panels/panels.hpp"
#include "world/flight.hpp"

namespace adjoin {
namespace {

/// The level from above, north up.
class MapPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const Level& level = mode->world().levelAssets().level;
    drawLayerButtons();

    const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
    area_ = {corner, corner + glm::max(ui::vec(ImGui::GetContentRegionAvail()), 1.0F)};
    if (scale_ == 0) fit(level);
    ImGui::InvisibleButton("map", ui::im(area_.size()));
    const SectorIndex pointedAt =
        ImGui::IsItemHovered() ? sectorUnder(mode, toMap(ImGui::GetMousePos())) : SectorIndex{};
    handleMouse(mode, pointedAt);

    redraw(mode);
    ImGui::PushClipRect(ui::im(area_.low), ui::im(area_.high), true);
    ImGui::GetWindowDrawList()->AddImage(picture_.id(),
                                         onScreen({drawnArea_.low.x, drawnArea_.high.y}),
                                         onScreen({drawnArea_.high.x, drawnArea_.low.y}));
    if (pointedAt) drawOutline(mode->world().geometry, pointedAt);
    drawRoute(
        mode, [&](MapPoint point) { return onScreen(point); },
        [&](SectorIndex sector) { return level.info.has(sector) && shows(level.info[sector]); });
    drawCamera(mode->cameraController().pose());
    ImGui::PopClipRect();
    if (pointedAt) ui::tip(fmt::format("@{} {}", pointedAt.value(), level.info[pointedAt].name));
  }

private:
  /// All that the picture depends on, but for the part of the map that it shows.
  using PictureKey = std::tuple<double, glm::vec2, std::optional<float>>;

  void contentChanged(LevelRef mode) override {
    pictureKey_.reset();
    const Level& level = mode->world().levelAssets().level;
    std::set<float> layers;
    for (const SectorInfo& info : level.info) layers.insert(info.layer);
    layers_ = {std::nullopt};
    layers_.insert(layers_.end(), layers.rbegin(), layers.rend());
    if (std::exchange(levelFile_, level.file) == level.file) return;
    layer_.reset();
    scale_ = 0;
  }

  [[nodiscard]] bool shows(const SectorInfo& info) const {
    return !layer_ || info.layer == *layer_;
  }
  [[nodiscard]] glm::dvec2 inArea(MapPoint point) const {
    return glm::dvec2{area_.size()} / 2.0 + (point - centre_) * MapPoint{scale_, -scale_};
  }
  [[nodiscard]] ImVec2 onScreen(MapPoint point) const {
    return ui::im(glm::dvec2{area_.low} + inArea(point));
  }
  [[nodiscard]] MapPoint toMap(ImVec2 pixel) const {
    return centre_ + MapPoint{ui::vec(pixel) - area_.centre()} / MapPoint{scale_, -scale_};
  }

  void fit(const Level& level) {
    const Bounds all = Bounds::around(level.vertices);
    const MapPoint room = MapPoint{area_.size()} / glm::max(all.high - all.low, 1.0);
    centre_ = all.centre();
    scale_ = std::min(room.x, room.y) * 0.95;
  }

  void drawLayerButtons() {
    ui::dropDown("##layer", 8, layer_, layers_, [](std::optional<float> layer) {
      return layer ? fmt::format("Layer {:g}", *layer) : "All layers";
    });
    ImGui::SameLine();
    if (ImGui::Button("Fit")) scale_ = 0;
    ImGui::SameLine();
    ui::text("Drag to pan, wheel to zoom, click to go there.  Scripted places are gold.",
             theme::dim);
  }

  /// The smallest of the sectors at `point`.
  [[nodiscard]] SectorIndex sectorUnder(LevelRef mode, MapPoint point) const {
    const Geometry& geometry = mode->world().geometry;
    SectorIndex best;
    for (const SectorIndex sector : geometry.level().info.indices()) {
      if (!shows(geometry.level().info[sector]) || !encloses(geometry, sector, point)) continue;
      if (!best || geometry.bounds(sector).area() < geometry.bounds(best).area()) best = sector;
    }
    return best;
  }

  void handleMouse(LevelRef mode, SectorIndex pointedAt) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
      centre_ -= MapPoint{io.MouseDelta.x, -io.MouseDelta.y} / scale_;
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
      const MapPoint held = toMap(io.MousePos);
      scale_ = std::clamp(scale_ * std::pow(1.25, io.MouseWheel), 1e-3, 200.0);
      centre_ += held - toMap(io.MousePos);
    }
    const bool dragged = ui::vec(ImGui::GetMouseDragDelta()) != glm::vec2{0};
    if (!ImGui::IsItemDeactivated() || dragged || !pointedAt) return;
    const glm::dvec3 eye = standingEye(mode->world().geometry, pointedAt, toMap(io.MousePos));
    mode.request(&LevelMode::flyTo, Pose{eye, mode->cameraController().pose().yaw, 0, pointedAt});
  }

  /// A huge level is not drawn anew in every frame: its last picture is moved and stretched.
  void redraw(LevelRef mode) {
    constexpr double wallsPerSecond = 1e6;
    constexpr double wallsInAFrame = 60'000;
    const auto walls = static_cast<double>(mode->world().levelAssets().level.walls.size() + 1);
    const double period = std::floor(ImGui::GetTime() * wallsPerSecond / walls);
    const PictureKey key{period, area_.size(), layer_};
    const Bounds shown{toMap({area_.low.x, area_.high.y}), toMap({area_.high.x, area_.low.y})};
    const bool hasMoved = shown.low != drawnArea_.low || shown.high != drawnArea_.high;
    const bool isHuge = walls > wallsInAFrame;
    const bool canWait = isHuge || (!hasMoved && mode->playback().isRunning());
    if (std::exchange(pictureKey_, key) == key && canWait) {
      if (hasMoved || mode->playback().now() != drawnAt_) mode.requestFrame();
      return;
    }

    drawnArea_ = shown;
    drawnAt_ = mode->playback().now();
    density_ = ImGui::GetIO().DisplayFramebufferScale.x;
    lines_.clear(glm::max(glm::round(area_.size() * density_), 1.0F), theme::backdrop);
    drawLevel(mode->world());
    picture_.replace(lines_.image());
  }

  void drawLevel(const World& world) {
    const Geometry& geometry = world.geometry;
    for (const SectorIndex sector : geometry.level().info.indices()) {
      const Bounds bounds = geometry.bounds(sector);
      const bool inView =
          bounds.overlaps(drawnArea_) && glm::distance(bounds.low, bounds.high) * scale_ > 2;
      if (inView && shows(geometry.level().info[sector]))
        drawSector(geometry, sector, std::nullopt);
    }
    for (const auto& [address, listeners] : world.loadedLevel->program.listeners) {
      if (!shows(geometry.level().info[address.sector])) continue;
      address.wall ? drawWall(segmentOf(geometry, address.wallRef()), theme::accent)
                   : drawSector(geometry, address.sector, theme::accent);
    }
  }

  void drawOutline(const Geometry& geometry, SectorIndex sector) const {
    for (const Wall& wall : geometry.walls(sector)) {
      const auto [left, right] = segmentOf(wall, geometry.vertices(sector));
      ImGui::GetWindowDrawList()->AddLine(onScreen(left), onScreen(right), theme::link, 2);
    }
  }

  void drawSector(const Geometry& geometry, SectorIndex sector, std::optional<ImU32> colour) {
    constexpr ImU32 step = IM_COL32(96, 106, 126, 255);
    constexpr ImU32 level = IM_COL32(50, 56, 69, 255);
    const double floor = geometry.sector(sector).floor.height;
    const auto vertices = geometry.vertices(sector);
    for (const Wall& wall : geometry.walls(sector)) {
      const SectorIndex beyond = wall.adjoin.sector;
      if (colour || !beyond) {
        drawWall(segmentOf(wall, vertices), colour.value_or(theme::text));
      } else if (layer_ || beyond >= sector) {
        drawWall(segmentOf(wall, vertices),
                 geometry.sector(beyond).floor.height == floor ? level : step);
      }
    }
  }

  void drawWall(const Segment& wall, ImU32 colour) {
    lines_.draw(inArea(wall.left) * double{density_}, inArea(wall.right) * double{density_},
                colour);
  }

  void drawCamera(const Pose& pose) const {
    const auto corner = [&](MapPoint offset) {
      return onScreen(pose.onMap() + turned(offset, -pose.yaw) * (ui::em(1) / scale_));
    };
    ImGui::GetWindowDrawList()->AddTriangleFilled(corner({0, 0.7}), corner({0.4, -0.4}),
                                                  corner({-0.4, -0.4}), theme::good);
  }

  std::string levelFile_;
  ui::Rect area_;
  MapPoint centre_{0};
  double scale_ = 0;                         // pixels to the unit; 0 until it has been fitted
  std::vector<std::optional<float>> layers_; // to choose from
  std::optional<float> layer_;               // nothing for all
  float density_ = 1;                        // the screen's pixels to one of the interface's
  std::optional<PictureKey> pictureKey_;
  Bounds drawnArea_;
  Ticks drawnAt_;
  LinePicture lines_;
  PanelPicture picture_{RgbaImage{}};
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeMapPanel() { return std::make_unique<MapPanel>(); }

} // namespace adjoin
