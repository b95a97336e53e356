#include "viewer/panels/workbench.hpp"

namespace adjoin {
namespace {

/// A strip along one edge of the current window that can be dragged. Returns by how far, in
/// pixels.
float drawSplitter(int axis) {
  const ImVec2 cursor = ImGui::GetCursorPos();
  const glm::vec2 corner = ui::vec(ImGui::GetWindowPos());
  glm::vec2 size = ui::vec(ImGui::GetWindowSize());
  ImGui::PushClipRect(ui::im(corner), ui::im(corner + size), false);
  size[axis] = ui::em(0.4F);
  ImGui::SetCursorScreenPos(ui::im(corner));
  ImGui::InvisibleButton("splitter", ui::im(size));
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  }
  const float moved = ImGui::IsItemActive() ? ui::vec(ImGui::GetIO().MouseDelta)[axis] : 0;
  size[axis] = 1;
  ImGui::GetWindowDrawList()->AddRectFilled(ui::im(corner), ui::im(corner + size),
                                            ImGui::GetColorU32(ImGuiCol_Border));
  ImGui::PopClipRect();
  ImGui::SetCursorPos(cursor);
  return moved;
}

/// `lines` is a pane's size in lines of text.
void dragEdge(int axis, float& lines) {
  if (const float moved = drawSplitter(axis); moved != 0)
    lines = std::max(lines - moved / ui::em(1), 6.0F);
}

/// Where the view, the side pane and the bottom pane meet.
glm::vec2 cornerOfView(const Settings& settings, ui::Rect area) {
  const glm::vec2 sizes = glm::vec2{settings.sideWidth, settings.bottomHeight} * ui::em(1);
  const glm::vec2 minView = glm::min(glm::vec2{24, 8} * ui::em(1), area.size() / 2.0F);
  return glm::round(area.high - glm::clamp(sizes, area.size() * 0.1F, area.size() - minView));
}

/// `current` is where the settings keep the tab.
void drawTab(const char* name, const auto& panel, auto mode, std::string& current) {
  const bool isRequested = std::erase(mode.uiRequests().tabs, name) != 0;
  if (!ImGui::BeginTabItem(name, nullptr, isRequested ? ImGuiTabItemFlags_SetSelected : 0)) return;
  current = name;
  panel->show(mode);
  ImGui::EndTabItem();
}

} // namespace

void Workbench::drawBottom(PlayRef mode, ui::Rect area,
                           const std::function<void()>& drawFirstTabs) {
  ui::beginPane("##bottom", area);
  dragEdge(1, mode.settings().bottomHeight);
  drawTimeline(mode);
  if (ImGui::BeginTabBar("tabs")) {
    drawFirstTabs();
    drawTab("Console", console_, mode, mode.settings().bottomTab);
    drawTab("Problems", problems_, mode, mode.settings().bottomTab);
    ImGui::EndTabBar();
  }
  ImGui::End();
}

void Workbench::drawSide(LevelRef mode, ui::Rect area) {
  constexpr Settings::Range shares{0.15F, 0.85F};
  Settings& settings = mode.settings();
  std::vector<std::string>& requested = mode.uiRequests().tabs;
  const bool wantsDetails = std::ranges::any_of(requested, [](const std::string& tab) {
    return tab == "Graph" || tab == "Inspect" || tab == "INF";
  });
  // Two tabs need the whole height. They give way to a selection that is made outside them.
  const bool hasDetails = settings.sideTab != "Assets" && settings.sideTab != "Solve";
  const bool wasSelectedOutside =
      std::exchange(selection_, mode->selection()) != mode->selection() && !selection_.isEmpty() &&
      !ImGui::IsMouseHoveringRect(ui::im(area.low), ui::im(area.high), false);
  if (!hasDetails && (wantsDetails || wasSelectedOutside)) requested.emplace_back("Scripts");
  const float split =
      hasDetails ? std::round(glm::mix(area.low.y, area.high.y, shares.clamp(settings.listShare)))
                 : area.high.y;
  ui::beginPane("##lists", {area.low, {area.high.x, split}});
  dragEdge(0, settings.sideWidth);
  if (ImGui::BeginTabBar("tabs")) {
    drawTab("Goals", goals_, mode, settings.sideTab);
    drawTab("Objects", objects_, mode, settings.sideTab);
    drawTab("Scripts", scripts_, mode, settings.sideTab);
    drawTab("Places", places_, mode, settings.sideTab);
    drawTab("Solve", walkthrough_, mode, settings.sideTab);
    drawTab("Assets", assets_, mode, settings.sideTab);
    ImGui::EndTabBar();
  }
  ImGui::End();
  if (!hasDetails) return;

  ui::beginPane("##details", {{area.low.x, split}, area.high});
  if (ImGui::IsWindowAppearing() && !wantsDetails && !settings.detailTab.empty())
    requested.push_back(settings.detailTab);
  ImGui::PushID("across");
  if (const float moved = drawSplitter(1); moved != 0)
    settings.listShare = shares.clamp(settings.listShare + moved / area.size().y);
  ImGui::PopID();
  dragEdge(0, settings.sideWidth);
  drawSelectionBar(mode);
  if (ImGui::BeginTabBar("tabs")) {
    drawTab("Graph", graph_, mode, settings.detailTab);
    drawTab("Inspect", inspector_, mode, settings.detailTab);
    drawTab("INF", source_, mode, settings.detailTab);
    ImGui::EndTabBar();
  }
  ImGui::End();
}

ui::Rect Workbench::draw(LevelRef mode, ui::Rect area) {
  const glm::vec2 corner = cornerOfView(mode.settings(), area);
  drawSide(mode, {{corner.x, area.low.y}, area.high});
  drawBottom(mode, {{area.low.x, corner.y}, {corner.x, area.high.y}},
             [&] { drawTab("Messages", log_, mode, mode.settings().bottomTab); });
  return {area.low, corner};
}

ui::Rect Workbench::draw(ModeRef<RetroMode> mode, ui::Rect area) {
  const float top = cornerOfView(mode.settings(), area).y;
  drawBottom(mode, {{area.low.x, top}, area.high}, [] {});
  return {area.low, {area.high.x, top}};
}

} // namespace adjoin
