#include "renderer/map/map_picking.hpp"
#include "viewer/panels/map_painter.hpp"
#include "viewer/panels/panels.hpp"
#include "world/explain/cause_tree.hpp"
#include "world/flight.hpp"
#include "world/geometry/shapes.hpp"

namespace adjoin {
namespace {

// More symbols or names than this cannot be read, and are slow to draw.
constexpr MapDetail windowDetail{.maxSymbols = 1500, .maxNames = 300};

/// The level from above, to pan, zoom and select in.
class MapPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const glm::vec2 coordinatesAt = drawButtons(mode);
    const glm::vec2 corner = glm::round(ui::vec(ImGui::GetCursorScreenPos()));
    view_.size = glm::floor(glm::max(ui::vec(ImGui::GetContentRegionAvail()), 1.0F));
    followSelection(mode);
    if (framed_) view_.fit(*framed_);
    ImGui::InvisibleButton("map", ui::im(view_.size));
    const MapPixel cursor = ui::vec(ImGui::GetMousePos()) - corner;
    const bool isHovered = ImGui::IsItemHovered();
    panAndZoom(cursor);
    painter_.paint(mode, view_, corner, windowDetail);

    if (isHovered) {
      const MapPick pick =
          pickOnMap(mode->world(), mapFeaturesOf(mode), view_, cursor, ui::em(0.33F));
      const MapPoint point = pick.vertex.value_or(glm::round(view_.toMap(cursor) * 10.0) / 10.0);
      ImGui::GetWindowDrawList()->AddText(ui::im(coordinatesAt), theme::text,
                                          scriptFormOf(point).c_str());
      drawHover(mode, pick, corner);
      handleClicks(mode, pick, view_.toMap(cursor), point);
    }
    if (!ImGui::BeginPopup("copy")) return;
    drawCopyItems(mode, menuElement_,
                  {scriptFormOf(menuPoint_), "CENTER: " + scriptFormOf(menuPoint_)});
    ImGui::EndPopup();
  }

private:
  void contentChanged(LevelRef mode) override {
    const Level& level = mode->world().levelAssets().level;
    const std::set<float> layers = layersIn(level);
    layers_ = {std::nullopt};
    layers_.insert(layers_.end(), layers.rbegin(), layers.rend());
    menuElement_ = {};
    if (std::exchange(levelFile_, level.file) == level.file) return;
    view_.layer.reset();
    framed_ = view_.boundsOf(level);
    followed_ = {};
  }

  /// Returns where the cursor's coordinates go.
  glm::vec2 drawButtons(LevelRef mode) {
    const bool hasChosen =
        ui::dropDown("##layer", 7, view_.layer, layers_, [](std::optional<float> layer) {
          return layer ? fmt::format("Layer {:g}", *layer) : "All layers";
        });
    ui::flowButtonAfter("Fit");
    if (ImGui::Button("Fit") || (hasChosen && framed_))
      framed_ = view_.boundsOf(mode->world().levelAssets().level);
    ui::flowButtonAfter("Legend");
    ui::popupButton("Legend", [&] {
      WindowCanvas canvas{ui::vec(ImGui::GetCursorScreenPos())};
      ImGui::Dummy(
          ui::im(drawMapLegend(mode->world().levelAssets(), mapFeaturesOf(mode), {0, 0}, canvas)));
      ui::text("The white arrowhead is the flying camera.", theme::dim);
    });
    ui::flowButtonAfter("Export");
    ui::popupButton("Export", [&] { drawLevelExports(mode, view_.layer); });
    return glm::vec2{ImGui::GetItemRectMax().x + ui::em(0.7F),
                     ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y};
  }

  /// Shows a selection that was made elsewhere: with its links, unless the user has zoomed.
  void followSelection(LevelRef mode) {
    constexpr double margin = 50; // units
    const Element& element = mode->selection().element;
    if (!mode->analysis() || std::exchange(followed_, element) == element) return;
    const World& world = mode->world();
    std::vector<SectorPoint> spots;
    if (const auto spot = sectorPointOf(world, element)) spots.push_back(*spot);
    for (const PlacedLink& link :
         placedLinksOf(mode->analysis()->graph, world, mode->linkedSelection()))
      spots.push_back(link.spot);
    if (spots.empty()) return;
    const SectorInfo& info = world.levelAssets().level.info[spots.front().sector];
    if (!view_.shows(info)) view_.layer = info.layer;
    const MapPoint first = onMap(spots.front().point);
    if (!view_.bounds().contains(first)) view_.centre = first;
    if (!framed_) return;
    Bounds all;
    for (const SectorPoint& spot : spots)
      all.include(Bounds{onMap(spot.point) - margin, onMap(spot.point) + margin});
    framed_ = all;
  }

  void panAndZoom(MapPixel cursor) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
      view_.centre -= MapPoint{io.MouseDelta.x, -io.MouseDelta.y} / view_.scale;
      framed_.reset();
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
      const MapPoint held = view_.toMap(cursor);
      view_.scale = std::clamp(view_.scale * std::pow(1.25, io.MouseWheel), 1e-3, 200.0);
      view_.centre += held - view_.toMap(cursor);
      framed_.reset();
    }
  }

  void drawHover(LevelRef mode, const MapPick& pick, glm::vec2 corner) const {
    const World& world = mode->world();
    WindowCanvas canvas{corner};
    ImGui::PushClipRect(ui::im(corner), canvas.onScreen(view_.size), true);
    canvas.outline(world, view_, pick.element, theme::text);
    if (pick.vertex) {
      ImGui::GetWindowDrawList()->AddCircleFilled(canvas.onScreen(view_.toPixel(*pick.vertex)),
                                                  ui::em(0.25F), theme::accent);
    }
    ImGui::PopClipRect();

    std::vector<std::string> lines;
    for (const Element& element : {pick.element, Element{pick.wall},
                                   pick.sector ? Element{Address::of(pick.sector)} : Element{}}) {
      if (!sectorPointOf(world, element)) continue;
      const std::string title = titleOf(world, element);
      if (std::ranges::count(lines, title) == 0) lines.push_back(title);
    }
    if (pick.vertex) lines.push_back("Vertex at " + scriptFormOf(*pick.vertex));
    if (!lines.empty() && !ImGui::IsItemActive())
      ui::tip(fmt::format("{}", fmt::join(lines, "\n")));
  }

  void handleClicks(LevelRef mode, const MapPick& pick, MapPoint point, MapPoint snapped) {
    const bool wasDragged = ui::vec(ImGui::GetMouseDragDelta()) != glm::vec2{0};
    if (ImGui::IsItemDeactivated() && !wasDragged) {
      followed_ = pick.element;
      mode.request(&LevelMode::select, pick.element);
    }
    const bool goesThere = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (goesThere && pick.element != Element{Address::of(pick.sector)}) {
      mode.request(&LevelMode::goTo, pick.element);
    } else if (goesThere) {
      const glm::dvec3 eye = standingEye(mode->world().geometry, pick.sector, point);
      mode.request(&LevelMode::flyTo,
                   Pose{eye, mode->cameraController().pose().yaw, 0, pick.sector});
    }
    if (!ImGui::IsMouseReleased(ImGuiMouseButton_Right)) return;
    menuElement_ = pick.element;
    menuPoint_ = snapped;
    ImGui::OpenPopup("copy");
  }

  std::string levelFile_;
  std::vector<std::optional<float>> layers_; // to choose from
  MapView view_;
  std::optional<Bounds> framed_; // what fills the map at any size, until the user pans or zooms
  MapPainter painter_;
  Element followed_; // the selection that the map last moved to
  Element menuElement_;
  MapPoint menuPoint_{0};
};

/// The player's surroundings on the player's layer, in the top right of the current window.
class CornerMap : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    constexpr double unitsAcross = 200;
    const glm::vec2 low = ui::vec(ImGui::GetWindowPos());
    const ui::Rect area = cornerMapIn({low, low + ui::vec(ImGui::GetWindowSize())});
    const Pose& pose = mode->cameraController().pose();
    MapView view{area.size(), pose.onMap(), area.size().x / unitsAcross};
    if (pose.sector) view.layer = mode->world().levelAssets().level.info[pose.sector].layer;
    painter_.paint(mode, view, area.low,
                   {.hasLabels = false, .maxSymbols = windowDetail.maxSymbols});
    ImGui::GetWindowDrawList()->AddRect(ui::im(area.low), ui::im(area.high), theme::dim);
  }

private:
  MapPainter painter_;
};

} // namespace

ui::Rect cornerMapIn(ui::Rect view) {
  const float side =
      std::ceil(std::clamp(std::min(view.size().x, view.size().y) * 0.4F, 1.0F, ui::em(12)));
  const float margin = std::round(ui::em(0.4F));
  const glm::vec2 corner{view.high.x - side - margin, view.low.y + margin};
  return {corner, corner + side};
}

std::unique_ptr<Panel<LevelMode>> makeMapPanel() { return std::make_unique<MapPanel>(); }
std::unique_ptr<Panel<LevelMode>> makeCornerMap() { return std::make_unique<CornerMap>(); }

} // namespace adjoin
