#include "viewer/panels/panels.hpp"
#include "world/flight.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin {
namespace {

/// Draws the script's message arrows and stops over the level, through walls. With a listener
/// chosen it shows that one's; otherwise that of everything nearby.
class Overlays {
public:
  Overlays(LevelRef mode, ui::Rect area)
      : mode_{mode}, world_{mode->world()}, program_{world_.loadedLevel->program}, area_{area},
        view_{{mode->cameraController().pose(),
               {static_cast<int>(area.size().x), static_cast<int>(area.size().y)},
               mode->camera().fieldOfView,
               mode->camera().look}} {}

  void draw() {
    for (const TriggerIndex index : program_.triggers.indices()) {
      for (const Client& client : program_.triggers[index].clients)
        drawArrow(index, client.send, theme::accent);
    }
    for (const ElevatorIndex index : program_.elevators.indices()) {
      const ElevatorDef& def = program_.elevators[index];
      for (const Stop& stop : def.stops) {
        for (const Send& send : stop.sends) drawArrow(index, send, theme::link);
      }
      if (mode_.settings().stopOutlines && isShown(def.listening.address)) drawStops(index);
    }
  }

private:
  [[nodiscard]] bool isShown(Address address) const {
    constexpr double nearby = 100;
    if (!address.sector) return false;
    const Listening* chosen =
        mode_->chosenListener() ? listeningOf(program_, *mode_->chosenListener()) : nullptr;
    if (chosen != nullptr) return chosen->address == address;
    return glm::distance(centreOf(world_.geometry, address), view_.eye()) < nearby;
  }

  /// Returns the line's ends on screen, cut to the part in front of the eye.
  std::optional<std::array<glm::vec2, 2>> drawLine(glm::dvec3 from, glm::dvec3 to, ImU32 colour) {
    constexpr double nearest = 0.5;
    const double a = view_.depthOf(from) - nearest;
    const double b = view_.depthOf(to) - nearest;
    if (a < 0 && b < 0) return std::nullopt;
    if (a < 0 || b < 0) (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
    const std::array ends{onScreen(from), onScreen(to)};
    ImGui::GetWindowDrawList()->AddLine(ui::im(ends[0]), ui::im(ends[1]), theme::veil,
                                        ui::em(0.27F));
    ImGui::GetWindowDrawList()->AddLine(ui::im(ends[0]), ui::im(ends[1]), colour, ui::em(0.13F));
    return ends;
  }

  [[nodiscard]] glm::vec2 onScreen(const glm::dvec3& point) const {
    return area_.centre() + glm::vec2{view_.project(point) * glm::dvec2{1, -1}};
  }

  void drawArrow(const Listener& sender, const Send& send, ImU32 colour) {
    const Address from = listeningOf(program_, sender)->address;
    if (!mode_.settings().arrows || !send.to.sector || send.to == from ||
        (!isShown(from) && !isShown(send.to)))
      return;
    const auto ends =
        drawLine(centreOf(world_.geometry, from), centreOf(world_.geometry, send.to), colour);
    if (!ends || (*ends)[0] == (*ends)[1]) return;
    const auto [start, tip] = *ends;
    const glm::vec2 back = glm::normalize(start - tip) * ui::em(0.9F);
    const glm::vec2 aside = glm::vec2{back.y, -back.x} * 0.4F;
    ImGui::GetWindowDrawList()->AddTriangleFilled(ui::im(tip), ui::im(tip + back + aside),
                                                  ui::im(tip + back - aside), colour);
    ImGui::GetWindowDrawList()->AddCircleFilled(ui::im(start), ui::em(0.25F), colour);
    if (mode_->chosenListener())
      ui::plate(describe(send.message), (start + tip) / 2.0F, {0.5F, 1.2F}, colour);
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
  if (mode.settings().arrows || mode.settings().stopOutlines) Overlays{mode, view}.draw();
}

} // namespace adjoin
