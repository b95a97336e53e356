#include "viewer/panels/workbench.hpp"

namespace adjoin {
namespace {

/// A strip along one edge of the current window that drags `lines`, a size in lines of text.
void drawSplitter(int axis, float& lines) {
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
  if (ImGui::IsItemActive())
    lines = std::max(lines - ui::vec(ImGui::GetIO().MouseDelta)[axis] / ui::em(1), 6.0F);
  size[axis] = 1;
  ImGui::GetWindowDrawList()->AddRectFilled(ui::im(corner), ui::im(corner + size),
                                            ImGui::GetColorU32(ImGuiCol_Border));
  ImGui::PopClipRect();
  ImGui::SetCursorPos(cursor);
}

/// Where the view, the side pane and the bottom pane meet.
glm::vec2 cornerOfView(const Settings& settings, ui::Rect area) {
  const glm::vec2 sizes = glm::vec2{settings.sideWidth, settings.bottomHeight} * ui::em(1);
  return glm::round(area.high - glm::clamp(sizes, area.size() * 0.1F, area.size() * 0.8F));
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
  drawSplitter(1, mode.settings().bottomHeight);
  drawTimeline(mode);
  if (ImGui::BeginTabBar("tabs")) {
    drawFirstTabs();
    drawTab("Console", console_, mode, mode.settings().bottomTab);
    drawTab("Problems", problems_, mode, mode.settings().bottomTab);
    ImGui::EndTabBar();
  }
  ImGui::End();
}

ui::Rect Workbench::draw(LevelRef mode, ui::Rect area) {
  Settings& settings = mode.settings();
  const glm::vec2 corner = cornerOfView(settings, area);
  ui::beginPane("##side", {{corner.x, area.low.y}, {area.high.x, corner.y}});
  drawSplitter(0, settings.sideWidth);
  if (ImGui::BeginTabBar("tabs")) {
    drawTab("Scripts", scripts_, mode, settings.sideTab);
    drawTab("INF", source_, mode, settings.sideTab);
    drawTab("Inspect", inspector_, mode, settings.sideTab);
    drawTab("Places", places_, mode, settings.sideTab);
    drawTab("Assets", assets_, mode, settings.sideTab);
    drawTab("Solve", walkthrough_, mode, settings.sideTab);
    ImGui::EndTabBar();
  }
  ImGui::End();
  drawBottom(mode, {{area.low.x, corner.y}, area.high},
             [&] { drawTab("Messages", log_, mode, settings.bottomTab); });
  return {area.low, corner};
}

ui::Rect Workbench::draw(ModeRef<RetroMode> mode, ui::Rect area) {
  const float top = cornerOfView(mode.settings(), area).y;
  drawBottom(mode, {{area.low.x, top}, area.high}, [] {});
  return {area.low, {area.high.x, top}};
}

} // namespace adjoin
