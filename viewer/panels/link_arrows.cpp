#include "viewer/panels/link_arrows.hpp"

#include <glm/geometric.hpp>

namespace adjoin {
namespace {

/// The colour and width of a line's dark edge, and then of the line itself.
std::array<std::pair<ImU32, float>, 2> edgedStrokes(ImU32 colour) {
  return {{{theme::veil, ui::em(0.27F)}, {colour, ui::em(0.13F)}}};
}

/// Cuts a line down to the part within `area`. Returns whether any is left.
bool clipTo(ui::Rect area, glm::vec2& from, glm::vec2& to) {
  const glm::vec2 step = to - from;
  float first = 0;
  float last = 1;
  for (const int axis : {0, 1}) {
    if (step[axis] == 0) {
      if (from[axis] < area.low[axis] || from[axis] > area.high[axis]) return false;
      continue;
    }
    const float atLow = (area.low[axis] - from[axis]) / step[axis];
    const float atHigh = (area.high[axis] - from[axis]) / step[axis];
    first = std::max(first, std::min(atLow, atHigh));
    last = std::min(last, std::max(atLow, atHigh));
  }
  to = from + step * last;
  from += step * first;
  return first <= last;
}

} // namespace

void drawEdgedLine(glm::vec2 from, glm::vec2 to, ImU32 colour) {
  for (const auto& [ink, width] : edgedStrokes(colour))
    ImGui::GetWindowDrawList()->AddLine(ui::im(from), ui::im(to), ink, width);
}

void drawArrowhead(glm::vec2 tip, glm::vec2 direction, float length, ImU32 colour) {
  const glm::vec2 base = tip - direction * length;
  const glm::vec2 aside = glm::vec2{-direction.y, direction.x} * length * 0.45F;
  ImGui::GetWindowDrawList()->AddTriangleFilled(ui::im(tip), ui::im(base + aside),
                                                ui::im(base - aside), colour);
}

void drawLinkArrows(const CauseGraph& graph, const World& world, const Element& subject,
                    const LinkProjection& project, ui::Rect area, LabelPlacer& placer) {
  const float margin = ui::em(0.5F);
  const float wrapWidth = std::min(ui::em(26), area.size().x * 0.8F);
  const auto spot = sectorPointOf(world, subject);
  struct Arrow {
    PlacedLink link;
    glm::vec2 selected;
    glm::vec2 other;
    bool isCut = false; // at its other end
  };
  std::vector<Arrow> arrows;
  for (const PlacedLink& link : placedLinksOf(graph, world, subject)) {
    const auto ends = project(spot.value_or(link.spot).point, link.spot.point);
    if (!ends) continue;
    auto [selected, other] = *ends;
    if (!clipTo({area.low + margin, area.high - margin}, selected, other)) continue;
    arrows.push_back({link, selected, other, glm::distance(other, (*ends)[1]) > 1});
    placer.take(other - area.low - margin, MapPixel{margin * 2}); // so that no label hides an end
  }
  std::vector<std::tuple<std::string, glm::vec2, ImU32>> labels; // drawn over all the lines
  std::vector<glm::vec2> bearings;
  for (const auto& [link, selected, other, isCut] : arrows) {
    std::optional<MapPixel> corner;
    for (const float gap : {0.5F, 2.0F, 3.5F}) {
      if (!corner)
        corner =
            placer.takeBeside(other - area.low, ui::plateSize(link.label, wrapWidth), ui::em(gap));
    }
    if (!corner) continue;

    const ImU32 colour = link.isCause ? theme::accent : theme::link;
    labels.emplace_back(link.label, area.low + glm::vec2{*corner}, colour);
    if (!isCut) ImGui::GetWindowDrawList()->AddCircle(ui::im(other), margin, colour, 0, 2);
    if (glm::distance(selected, other) < ui::em(1)) continue;
    // An arrow that would lie on earlier ones bows out, to each side in turn.
    const glm::vec2 bearing = glm::normalize(other - selected);
    const auto alike = std::ranges::count_if(
        bearings, [&](glm::vec2 each) { return glm::dot(each, bearing) > 0.99F; });
    bearings.push_back(bearing);
    const float bow =
        std::ceil(static_cast<float>(alike) / 2) * ui::em(alike % 2 == 0 ? -1.4F : 1.4F);
    const glm::vec2 middle = (selected + other) / 2.0F + glm::vec2{-bearing.y, bearing.x} * bow;
    const glm::vec2 control = middle * 2.0F - (selected + other) / 2.0F;
    for (const auto& [ink, width] : edgedStrokes(colour))
      ImGui::GetWindowDrawList()->AddBezierQuadratic(ui::im(selected), ui::im(control),
                                                     ui::im(other), ink, width);
    const glm::vec2 direction = link.isCause ? -bearing : bearing;
    drawArrowhead(middle + direction * margin, direction, ui::em(0.9F), colour);
  }
  for (const auto& [text, corner, colour] : labels)
    ui::plate(text, corner, {0, 0}, colour, wrapWidth);
}

} // namespace adjoin
