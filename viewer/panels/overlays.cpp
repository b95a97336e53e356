#include "viewer/panels/link_arrows.hpp"
#include "viewer/panels/panels.hpp"
#include "world/flight.hpp"
#include "world/inf/drives.hpp"

namespace adjoin {
namespace {

/// Draws the selection, its links and the elevators' stops over the level, through walls.
class Overlays {
public:
  Overlays(LevelRef mode, ui::Rect area)
      : mode_{mode}, world_{mode->world()}, program_{world_.loadedLevel->program}, area_{area},
        view_{{mode->cameraController().pose(),
               {static_cast<int>(area.size().x), static_cast<int>(area.size().y)},
               mode->camera().fieldOfView,
               mode->camera().look}} {}

  void draw() {
    const Element& selected = mode_->selection().element;
    const bool showsArrows = mode_.settings().arrows;
    if (mode_.settings().stopOutlines) {
      for (const ElevatorIndex index : program_.elevators.indices()) {
        if (showsStopsAt(program_.elevators[index].listening.address)) drawStops(index);
      }
    }
    if (mode_->selectsInView()) drawOutline(selected);
    if (!mode_->analysis()) return;
    if (selected != Element{} && (mode_->selectsInView() || showsArrows))
      return drawLinks(mode_->linkedSelection());
    const DrawList& shown = mode_->scene()->list();
    if (const Patch* patch = showsArrows ? shown.patchAt(shown.ahead) : nullptr)
      drawLinks(mode_->analysis()->graph.nearestLinked(elementOf(*patch)));
  }

private:
  [[nodiscard]] bool showsStopsAt(Address address) const {
    constexpr double nearby = 100;
    if (!address.sector) return false;
    if (!mode_->selection().isEmpty()) return mode_->linkedSelection() == Element{address};
    return glm::distance(centreOf(world_.geometry, address), view_.eye()) < nearby;
  }

  /// The line's ends on screen, cut to the part in front of the eye.
  [[nodiscard]] std::optional<std::array<glm::vec2, 2>> project(glm::dvec3 from,
                                                                glm::dvec3 to) const {
    constexpr double nearest = 0.5;
    const double a = view_.depthOf(from) - nearest;
    const double b = view_.depthOf(to) - nearest;
    if (a < 0 && b < 0) return std::nullopt;
    if (a < 0 || b < 0) (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
    return std::array{onScreen(from), onScreen(to)};
  }

  void drawLine(const glm::dvec3& from, const glm::dvec3& to, ImU32 colour) const {
    if (const auto ends = project(from, to)) drawEdgedLine((*ends)[0], (*ends)[1], colour);
  }

  [[nodiscard]] glm::vec2 onScreen(const glm::dvec3& point) const {
    return area_.centre() + glm::vec2{view_.project(point) * glm::dvec2{1, -1}};
  }

  void drawOutline(const Element& element) const {
    const auto spot = sectorPointOf(world_, element);
    if (!spot) return;
    const auto drawFace = [&](MapPoint left, MapPoint right, const Plane& low, const Plane& high) {
      for (const Plane& plane : {low, high})
        drawLine(atHeight(left, plane.at(left)), atHeight(right, plane.at(right)),
                 theme::selection);
      for (const MapPoint end : {left, right})
        drawLine(atHeight(end, low.at(end)), atHeight(end, high.at(end)), theme::selection);
    };
    if (const auto* object = std::get_if<ObjectIndex>(&element)) {
      const auto [bottom, top] = world_.heightRangeOf(*object);
      const MapPoint aside = turned({std::max(world_.defOf(*object).radius, 1.0), 0},
                                    -mode_->cameraController().pose().yaw);
      return drawFace(onMap(spot->point) - aside, onMap(spot->point) + aside, {bottom},
                      {std::max(top, bottom + 1)});
    }
    const Geometry& geometry = world_.geometry;
    const Sector& sector = geometry.sector(spot->sector);
    const WallIndex only = std::get<Address>(element).wall;
    const auto walls = geometry.walls(spot->sector);
    for (const Wall& wall : only ? walls.subspan(only.slot(), 1) : walls) {
      const auto [left, right] = segmentOf(wall, geometry.vertices(spot->sector));
      // A shut door has no height of its own, so its faces are as high as the rooms round it.
      const bool isShut = sector.ceiling.height <= sector.floor.height && wall.adjoin;
      const Sector& room = isShut ? geometry.sector(wall.adjoin.sector) : sector;
      drawFace(left, right, planeOf(geometry, room.floor), planeOf(geometry, room.ceiling));
    }
  }

  void drawLinks(const Element& subject) const {
    LabelPlacer placer{area_.size()};
    if (const ui::Rect map = cornerMapIn(area_); mode_->showsCornerMap())
      placer.take(map.low - area_.low, map.size());
    // The secrets and the inventory are shown along the foot of the view.
    placer.take({0, area_.size().y - ui::em(2.2F)}, {area_.size().x - ui::em(1), ui::em(1.2F)});
    drawLinkArrows(mode_->analysis()->graph, world_, subject,
                   std::bind_front(&Overlays::project, this), area_, placer);
  }

  void drawStops(ElevatorIndex index) {
    const ElevatorDef& def = program_.elevators[index];
    const Elevator& elevator = world_.elevators[index];
    if (reshapes(def.drive) == Reshapes::Nothing) return;
    if (!moved_) moved_.emplace(world_.levelAssets().level);
    for (const StopIndex stop : elevator.stopValues.indices()) {
      const double value = elevator.stopValues[stop];
      moved_->resetOnto(world_.geometry);
      drive(*moved_, world_.loadedLevel->dialect(), def, {}, value - valueOf(world_, index), value);
      const Sector& sector = moved_->sector(def.sector);
      const double height =
          def.drive == Drive::Ceiling
              ? sector.ceiling.height
              : sector.floor.height -
                    (def.drive == Drive::SecondAltitude ? sector.secondAltitude : 0);
      const ImU32 colour = stop == elevator.target ? theme::good : theme::text;
      for (const Wall& wall : moved_->walls(def.sector)) {
        const auto [left, right] = segmentOf(wall, moved_->vertices(def.sector));
        drawLine(atHeight(left, height), atHeight(right, height), colour);
      }
      const glm::dvec3 middle = atHeight(moved_->bounds(def.sector).centre(), height);
      if (view_.depthOf(middle) > 1)
        ui::plate(std::to_string(stop.value()), onScreen(middle), {0.5F, 0.5F}, colour);
    }
  }

  LevelRef mode_;
  const World& world_;
  const InfProgram& program_;
  ui::Rect area_;
  Projection view_;
  std::optional<Geometry> moved_;
};

} // namespace

void drawScriptOverlays(LevelRef mode, ui::Rect view) {
  if (view.size().x >= 1 && view.size().y >= 1) Overlays{mode, view}.draw();
}

Element elementOf(const Patch& patch) {
  if (patch.object) return patch.object;
  if (!patch.surface.sector) return {};
  return addressOf(patch.surface);
}

} // namespace adjoin
