#pragma once

#include "renderer/map/label_placer.hpp"
#include "renderer/ui/widgets.hpp"
#include "world/explain/cause_tree.hpp"

#include <functional>

namespace adjoin {

/// Where two places in the level are on screen. Nothing when neither can be seen.
using LinkProjection =
    std::function<std::optional<std::array<glm::vec2, 2>>(const glm::dvec3&, const glm::dvec3&)>;

/// Draws labelled arrows between `subject` and its causes and effects, as far as they are within
/// `area`. A subject with no place gets rings. An arrow with no room for its label is left out.
void drawLinkArrows(const CauseGraph& graph, const World& world, const Element& subject,
                    const LinkProjection& project, ui::Rect area, LabelPlacer& placer);
/// A line with a dark edge, which shows over anything.
void drawEdgedLine(glm::vec2 from, glm::vec2 to, ImU32 colour);
/// `direction` has a length of 1.
void drawArrowhead(glm::vec2 tip, glm::vec2 direction, float length, ImU32 colour);

} // namespace adjoin
