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

/// Begins the clear window that a level or a game shows through.
Layout::Result beginView(ui::Rect area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ui::beginPane("##view", area, ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  return {area, ImGui::IsWindowHovered()};
}

void drawUnsavedQuestion(Desk& desk) {
  ui::text("This level has changes that have not been saved.");
  const bool saves = ImGui::Button("Save");
  ImGui::SameLine();
  const bool discards = ImGui::Button("Discard them");
  ImGui::SameLine();
  if (!ImGui::Button("Cancel") && !saves && !discards) return;
  const auto then = std::exchange(desk.pendingConfirmation, {});
  desk.attempt([&] {
    retro::GameView& view = desk.retroHost->view();
    if (saves) view.save(*desk.retroHost);
    if (discards) view.discardWork();
    if (discards || (saves && !view.hasUnsavedWork())) then();
  });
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
  glm::vec2 corner = glm::round(area.high - taken);

  if (desk.retroHost) {
    corner.x = area.high.x;
  } else {
    ui::beginPane("##side", {{corner.x, area.low.y}, {area.high.x, corner.y}});
    drawSplitter(0, settings.sideWidth);
    drawTabs(desk, side_, settings.sideTab);
    ImGui::End();
  }

  ui::beginPane("##bottom", {{area.low.x, corner.y}, area.high});
  drawSplitter(1, settings.bottomHeight);
  drawTimeline(desk, actions);
  drawTabs(desk, std::span{bottom_}.subspan(desk.retroHost ? 1 : 0),
           settings.bottomTab); // a game sends no messages
  ImGui::End();
  return {area.low, corner};
}

void Layout::drawDialogs(Desk& desk, ui::Rect area) {
  if (beginDialog("Open", desk.showsStart, area, {62, 33})) {
    start_->draw(desk);
    ImGui::End();
  }
  if (beginDialog("Keys", desk.showsHelp, area, {0, 0})) {
    drawHelp(desk);
    ImGui::End();
  }
  if (bool asking = true;
      desk.pendingConfirmation && beginDialog("Unsaved changes", asking, area, {0, 0})) {
    drawUnsavedQuestion(desk);
    if (!asking) desk.pendingConfirmation = {};
    ImGui::End();
  }
}

Layout::Result Layout::drawGame(Desk& desk, std::vector<Action>& actions) {
  retro::RetroHost& retroHost = *desk.retroHost;
  const bool hasSidePanel = retroHost.view().hasSidePanel() && !retroHost.showsPicker();
  const ui::Rect all{{0, 0}, ui::vec(ImGui::GetIO().DisplaySize)};
  ui::Rect rest = all;
  // In play the game has every pixel, since a few less would cost it a whole step of enlargement.
  const bool hasTools = hasSidePanel || desk.showsWorkbench();
  const bool isSought =
      !retroHost.isPlaying() &&
      ImGui::IsMouseHoveringRect({0, 0}, {all.high.x, ImGui::GetFrameHeight()}, false);
  if (hasTools || isSought || retroHost.showsPicker() ||
      ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
    const float height = drawMenuBar(desk, actions);
    if (hasTools) rest.low.y = height;
  }
  if (desk.showsWorkbench()) rest = drawWorkbench(desk, rest, actions);
  if (hasSidePanel) {
    const float edge = std::round(rest.high.x - std::min(ui::em(22), rest.size().x / 2));
    ui::beginPane("##game", {{edge, rest.low.y}, rest.high});
    ImGui::BeginChild("scrolling");
    ImGui::BeginDisabled(desk.loader.isOpening());
    desk.attempt([&] { retroHost.view().drawSidePanel(retroHost); });
    ImGui::EndDisabled();
    ImGui::EndChild();
    ImGui::End();
    rest.high.x = edge;
  }

  const Result result = beginView(rest);
  const Playback& run = retroHost.session();
  if (!retroHost.showsPicker() && !hasTools && (run.isPaused() || run.speed() != 1)) {
    ui::plate(run.isPaused() ? "Paused. P plays on, and the menus are at the top edge"
                             : fmt::format("{}x", run.speed()),
              {rest.centre().x, ui::em(3.5F)}, {0.5F, 0});
  }
  ImGui::End();
  drawNotices(
      desk, {rest.low, {rest.high.x, glm::mix(rest.low.y, rest.high.y, retroHost.noticeFloor())}});
  drawDialogs(desk, all);
  return result;
}

Layout::Result Layout::draw(Desk& desk, std::vector<Action>& actions, double frameMilliseconds) {
  if (desk.retroHost) return drawGame(desk, actions);
  const ui::Rect all{{0, drawMenuBar(desk, actions)}, ui::vec(ImGui::GetIO().DisplaySize)};
  const bool showsLevel = desk.session && !desk.showsAssetsAlone;
  const ui::Rect rest =
      showsLevel && desk.settings.workbench ? drawWorkbench(desk, all, actions) : all;

  Result result;
  if (!showsLevel || desk.showsMap) {
    // The window is cleared to the same colour, in a fraction of the time.
    ui::beginPane("##instead", rest, ImGuiWindowFlags_NoBackground);
    if (showsLevel) {
      map_->draw(desk);
    } else if (desk.content) {
      side_.back().panel->draw(desk);
    }
  } else {
    result = beginView(rest);
    drawScriptOverlays(desk, rest);
    drawReadOut(desk, rest, frameMilliseconds, showsHints && !desk.settings.workbench);
  }
  ImGui::End();
  drawNotices(desk, rest);
  drawDialogs(desk, all);
  return result;
}

} // namespace adjoin
