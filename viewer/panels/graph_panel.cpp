#include "viewer/panels/link_arrows.hpp"
#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

ImU32 colourOfLink(Link::Kind kind, ImU32 setsOff) {
  return kind == Link::Kind::SetsOff  ? setsOff
         : kind == Link::Kind::Allows ? theme::good
                                      : theme::dim;
}

/// What sets the selection off, above it, and what it sets off, below. It reads from the top down.
class GraphPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const Element subject = mode->linkedSelection();
    if (subject == Element{}) {
      return ui::wrapped("Select a door, a switch, an object or a goal: in the view, on the map or "
                         "in a list. Its causes and its effects appear here.",
                         theme::dim);
    }
    if (!isAnalysed(mode)) return;
    const bool isNew = update(mode, subject);

    ImGui::BeginChild("graph");
    if (causes_.empty()) ui::text("Nothing sets it off.", theme::dim);
    std::vector<ui::Rect> boxes(causes_.size());
    for (std::size_t i = causes_.size(); i-- > 0;) boxes[i] = drawNode(mode, causes_[i]);
    const ui::Rect root = drawBox(mode, subject, theme::selection);
    // The nearest causes matter most, so they are what must be in view.
    if (isNew) scrollsIn_ = 2;
    if (scrollsIn_ > 0) ImGui::SetScrollHereY(effects_.empty() ? 0.9F : 0.75F);
    scrollsIn_ = std::max(scrollsIn_ - 1, 0);
    drawCauseArrows(boxes, root);
    for (const CauseNode& effect : effects_) {
      const ui::Rect box = drawNode(mode, effect);
      const ImU32 colour = colourOfLink(effect.kind, theme::link);
      drawElbow(box, {root.low.x, root.high.y}, colour);
      drawArrowhead({box.low.x, box.centre().y}, {1, 0}, ui::em(0.4F), colour);
    }
    if (effects_.empty()) ui::text("It sets nothing off.", theme::dim);
    ImGui::EndChild();
  }

private:
  /// Returns whether the subject is another one.
  bool update(LevelRef mode, const Element& subject) {
    constexpr std::size_t maxNodes = 12;
    const bool isNew = std::exchange(subject_, subject) != subject;
    if (std::exchange(analysis_, mode->analysis()).lock() == mode->analysis() && !isNew)
      return false;
    causes_ = causeTreeOf(mode->analysis()->graph, subject, maxNodes);
    effects_ = directEffectsOf(mode->analysis()->graph, subject);
    return isNew;
  }

  static ui::Rect drawBox(LevelRef mode, const Element& element, ImU32 border) {
    const std::string name = nameOf(mode->world().levelAssets(), element);
    const glm::vec2 padding{ui::em(0.4F), ui::em(0.13F)};
    const glm::vec2 corner = glm::round(ui::vec(ImGui::GetCursorScreenPos()));
    const glm::vec2 size = ui::vec(ImGui::CalcTextSize(name.c_str())) + padding * 2.0F;
    ImGui::Dummy(ui::im(size));
    const bool isHovered = ImGui::IsItemHovered();
    if (isHovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) mode.request(&LevelMode::select, element);
    if (isHovered && sectorPointOf(mode->world(), element))
      ui::tip(titleOf(mode->world(), element));

    const auto& keyColours = mode->analysis()->map.keyColours;
    const auto* item = std::get_if<ItemId>(&element);
    const ImU32 ink = item != nullptr && keyColours.contains(*item) ? keyColours.at(*item)
                      : element == Element{Endpoint::Player}        ? theme::good
                                                                    : theme::text;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ui::im(corner), ui::im(corner + size),
                       ImGui::GetColorU32(isHovered ? ImGuiCol_ButtonHovered : ImGuiCol_FrameBg),
                       3);
    list.AddRect(ui::im(corner), ui::im(corner + size), border, 3);
    list.AddText(ui::im(glm::round(corner + padding)), ink, name.c_str());
    return {corner, corner + size};
  }

  static ui::Rect drawNode(LevelRef mode, const CauseNode& node) {
    constexpr int maxDepth = 14;
    ImGui::SetCursorPosX(ui::em(1.1F) * static_cast<float>(std::min(node.depth, maxDepth)));
    const ui::Rect box = drawBox(mode, node.element, ImGui::GetColorU32(ImGuiCol_ButtonActive));
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::round(ui::em(0.13F)));
    ui::wrapped(node.label + (node.hasMore ? "  ..." : ""), theme::dim);
    if (node.line == 0) return box;
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) mode.request(&LevelMode::showScriptLine, node.line);
    ui::tip(fmt::format("Line {} of the script", node.line));
    return box;
  }

  /// From the box's left side to the edge of another box, whose corner is given. Returns its end.
  static glm::vec2 drawElbow(ui::Rect box, glm::vec2 corner, ImU32 colour) {
    const glm::vec2 end{std::round(corner.x + ui::em(0.45F)), corner.y};
    const ImVec2 bend{end.x, std::round(box.centre().y)};
    ImGui::GetWindowDrawList()->AddLine({box.low.x, bend.y}, bend, colour);
    ImGui::GetWindowDrawList()->AddLine(bend, ui::im(end), colour);
    return end;
  }

  void drawCauseArrows(std::span<const ui::Rect> boxes, ui::Rect root) const {
    std::vector<glm::vec2> parents; // of each cause
    for (std::vector chain{root.low}; parents.size() < causes_.size();) {
      const std::size_t i = parents.size();
      chain.resize(causes_[i].depth);
      parents.push_back(chain.back());
      chain.push_back(boxes[i].low);
    }
    // Causes of one thing share a line, on which the strongest is drawn last.
    for (std::size_t i = causes_.size(); i-- > 0;) {
      const ImU32 colour = colourOfLink(causes_[i].kind, theme::accent);
      drawArrowhead(drawElbow(boxes[i], parents[i], colour) + 0.5F, {0, 1}, ui::em(0.45F), colour);
    }
  }

  std::weak_ptr<const LevelAnalysis> analysis_;
  Element subject_;
  std::vector<CauseNode> causes_;
  std::vector<CauseNode> effects_;
  int scrollsIn_ = 0; // frames, since the new rows' heights are known only once they are drawn
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeGraphPanel() { return std::make_unique<GraphPanel>(); }

} // namespace adjoin
