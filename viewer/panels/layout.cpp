#include "viewer/panels/layout.hpp"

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

bool beginDialog(const char* title, bool& open, ui::Rect area, glm::vec2 size) {
  if (!open) return false;
  ImGui::SetNextWindowPos(ui::im(area.centre()), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(ui::im(glm::min(size * ui::em(1), area.size())));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(title, &open,
               ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
                   ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  return true;
}

} // namespace

Layout::Layout()
    : side_{{{"Scripts", makeScriptsPanel()},
             {"INF", makeSourcePanel()},
             {"Inspect", makeInspectorPanel()},
             {"Places", makePlacesPanel()},
             {"Assets", makeAssetsPanel()}}},
      bottom_{{{"Messages", makeLogPanel()},
               {"Console", makeConsolePanel()},
               {"Problems", makeProblemsPanel()}}} {}

void Layout::drawTabs(Desk& desk, std::span<const Tab> tabs, std::string& current) {
  if (!ImGui::BeginTabBar("tabs")) return;
  for (const Tab& tab : tabs) {
    const bool wanted = std::erase(desk.wantedTabs, tab.name) != 0;
    if (!ImGui::BeginTabItem(tab.name, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0))
      continue;
    current = tab.name;
    tab.panel->draw(desk);
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

ui::Rect Layout::drawWorkbench(Desk& desk, ui::Rect area, std::vector<Action>& actions) {
  Settings& settings = desk.settings;
  const glm::vec2 taken =
      glm::clamp(glm::vec2{settings.sideWidth, settings.bottomHeight} * ui::em(1),
                 area.size() * 0.1F, area.size() * 0.8F);
  const glm::vec2 corner = glm::round(area.high - taken);

  ui::beginPane("##side", {{corner.x, area.low.y}, {area.high.x, corner.y}});
  drawSplitter(0, settings.sideWidth);
  drawTabs(desk, side_, settings.sideTab);
  ImGui::End();

  ui::beginPane("##bottom", {{area.low.x, corner.y}, area.high});
  drawSplitter(1, settings.bottomHeight);
  drawTimeline(desk, actions);
  drawTabs(desk, bottom_, settings.bottomTab);
  ImGui::End();
  return {area.low, corner};
}

void Layout::drawDialogs(Desk& desk, ui::Rect area) {
  if (beginDialog("Open", desk.showsStart, area, {54, 28})) {
    start_->draw(desk);
    ImGui::End();
  }
  if (beginDialog("Keys", desk.showsHelp, area, {0, 0})) {
    drawHelp();
    ImGui::End();
  }
}

Layout::Result Layout::draw(Desk& desk, std::vector<Action>& actions, double frameMilliseconds) {
  const ui::Rect all{{0, drawMenuBar(desk, actions)}, ui::vec(ImGui::GetIO().DisplaySize)};
  const bool showsLevel = desk.session && !desk.showsAssetsAlone;
  const ui::Rect rest =
      showsLevel && desk.settings.workbench ? drawWorkbench(desk, all, actions) : all;

  Result result;
  if (!showsLevel || desk.showsMap) {
    ui::beginPane("##instead", rest);
    if (showsLevel) {
      map_->draw(desk);
    } else if (desk.content) {
      side_.back().panel->draw(desk);
    }
  } else {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ui::beginPane("##view", rest, ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    result = {rest, ImGui::IsWindowHovered()};
    drawScriptOverlays(desk, rest);
    drawReadOut(desk, rest, frameMilliseconds, showsHints && !desk.settings.workbench);
  }
  ImGui::End();
  drawNotices(desk, rest);
  drawDialogs(desk, all);
  return result;
}

} // namespace adjoin
