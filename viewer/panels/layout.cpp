#include "viewer/panels/layout.hpp"

namespace adjoin {
namespace {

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

ui::Rect windowBelow(float top) { return {{0, top}, ui::vec(ImGui::GetIO().DisplaySize)}; }

/// Begins the clear window that a level or a game shows through. Returns whether it is hovered.
bool beginView(ui::Rect area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ui::beginPane("##view", area, ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  return ImGui::IsWindowHovered();
}

/// Begins a window in place of a view. Clearing is much quicker than drawing its background.
void beginPage(ui::Rect area) {
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::backdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ui::beginPane("##page", area, ImGuiWindowFlags_NoBackground);
}

void drawUnsavedQuestion(ModeRef<RetroMode> mode, ui::Rect area) {
  using enum RetroMode::Answer;
  bool isOpen = mode->asksAboutUnsavedWork();
  if (!beginDialog("Unsaved changes", isOpen, area, {0, 0})) return;
  ui::text("This level has changes that have not been saved.");
  if (ImGui::Button("Save")) mode.request(&RetroMode::answer, Save);
  ImGui::SameLine();
  if (ImGui::Button("Discard them")) mode.request(&RetroMode::answer, Discard);
  ImGui::SameLine();
  if (ImGui::Button("Cancel") || !isOpen) mode.request(&RetroMode::answer, Cancel);
  ImGui::End();
}

/// Returns the panel's left edge.
float drawGameSidePanel(RetroMode& game, ui::Rect area) {
  const float edge = std::round(area.high.x - std::min(ui::em(22), area.size().x / 2));
  ui::beginPane("##game", {{edge, area.low.y}, area.high});
  ImGui::BeginChild("scrolling");
  ImGui::BeginDisabled(game.services().loader.isOpening());
  game.services().notices.reportErrors([&] { game.host().view().drawSidePanel(game.host()); });
  ImGui::EndDisabled();
  ImGui::EndChild();
  ImGui::End();
  return edge;
}

} // namespace

void Layout::draw(Mode& mode, const Frame& frame) {
  UiRequests& asked = mode.services().ui;
  asked.needsFrame = false;
  if (std::exchange(asked.releasesMouse, false)) releaseMouse();
  if (!asked.clipboard.empty()) window_.setClipboard(std::exchange(asked.clipboard, {}));
  if (std::exchange(asked.hasOpened, false)) {
    showsStart_ = false;
    picture_.reset();
  }
  if (auto* level = dynamic_cast<LevelMode*>(&mode)) return drawMode(*level, frame);
  if (auto* game = dynamic_cast<RetroMode*>(&mode)) return drawMode(*game, frame);
  drawMode(dynamic_cast<AssetMode&>(mode), frame);
}

void Layout::drawFirstOpening() {
  beginPage(windowBelow(0));
  drawOpening(windowBelow(0));
  ImGui::End();
}

bool Layout::closeFront() {
  if (window_.holdsMouse()) {
    releaseMouse();
  } else if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
    ImGui::SetWindowFocus(nullptr);
  } else {
    return std::exchange(showsHelp_, false) || std::exchange(showsStart_, false);
  }
  return true;
}

void Layout::drawDialogs(ModeRef<Mode> mode, ui::Rect area, const std::function<void()>& drawHelp) {
  if (beginDialog("Open", showsStart_, area, {62, 33})) {
    start_->show(mode);
    ImGui::End();
  }
  if (beginDialog("Keys", showsHelp_, area, {0, 0})) {
    drawHelp();
    ImGui::End();
  }
}

void Layout::drawMode(AssetMode& assets, const Frame& frame) {
  const ModeRef mode{assets, frame.requests};
  const ui::Rect all = windowBelow(drawMenuBar(mode, frame.input.actions));
  releaseMouse();
  beginPage(all);
  workbench_.drawAssets(mode);
  ImGui::End();
  drawNotices(mode, all, std::nullopt);
  drawDialogs(mode, all, drawLevelHelp);
}

void Layout::drawMode(LevelMode& level, const Frame& frame) {
  const LevelRef mode{level, frame.requests};
  if (level.hidesInterface()) {
    drawLevel(level, windowBelow(0));
    return useMouse(mode, windowBelow(0), true);
  }
  const ui::Rect all = windowBelow(drawMenuBar(mode, frame.input.actions));
  const bool showsAssets = level.assetPlace() == Mode::AssetPlace::OverLevel;
  const ui::Rect rest = !showsAssets && level.showsWorkbench() ? workbench_.draw(mode, all) : all;
  if (showsAssets || level.showsMap()) {
    releaseMouse();
    beginPage(rest);
    showsAssets ? workbench_.drawAssets(mode) : map_->show(mode);
  } else {
    const bool isHovered = beginView(rest);
    drawScriptOverlays(mode, rest);
    drawHud(mode, rest, frame.milliseconds);
    drawLevel(level, rest);
    useMouse(mode, rest, isHovered);
  }
  ImGui::End();
  drawNotices(mode, rest, level.playback().progress());
  drawDialogs(mode, all, drawLevelHelp);
}

void Layout::drawLevel(LevelMode& level, ui::Rect view) {
  const glm::vec2 scale = ui::vec(ImGui::GetIO().DisplayFramebufferScale);
  const glm::ivec2 low{view.low * scale};
  const glm::ivec2 high{view.high * scale};
  if (high.x <= low.x || high.y <= low.y) return;
  if (!picture_ || picture_->scene != level.scene())
    picture_ = std::make_unique<LevelPicture>(level.scene(),
                                              Rasteriser{level.scene()->textureCache(), programs_});
  try {
    picture_->rasteriser.draw(level.buildDrawList({high.x - low.x, high.y - low.y}),
                              {low.x, window_.pixels().height - high.y});
  } catch (const TooMuchArt& error) {
    ImDrawList& background = *ImGui::GetBackgroundDrawList();
    background.AddRectFilled(ui::im(view.low), ui::im(view.high), theme::backdrop);
    ui::plate(error.what(), view.centre(), {0.5F, 0.5F}, theme::bad, view.size().x / 2);
  }
}

void Layout::useMouse(LevelRef mode, ui::Rect view, bool isHovered) {
  const ImGuiIO& io = ImGui::GetIO();
  if (showsStart_) return releaseMouse();
  if (looksWhileHeld_ && !io.MouseDown[ImGuiMouseButton_Right])
    window_.holdMouse(looksWhileHeld_ = false);
  if (!isHovered && !window_.holdsMouse()) return;

  if (io.MouseWheel != 0) mode.request(&LevelMode::changeSpeed, io.MouseWheel);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !window_.holdsMouse()) {
    ImGui::SetWindowFocus(nullptr); // or a text box would go on taking the keys
    window_.holdMouse(looksWhileHeld_ = true);
  }
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  if (window_.holdsMouse()) return mode.request(&Mode::handle, Action::Shoot);
  if (!mode->showsWorkbench() || mode->hidesInterface()) return window_.holdMouse(true);

  const glm::vec2 offset =
      (ui::vec(io.MousePos) - view.centre()) * ui::vec(io.DisplayFramebufferScale);
  if (const Patch* patch = mode->scene()->list().patchAt({offset.x, -offset.y}))
    mode.request(&LevelMode::select,
                 patch->object ? Selection{patch->object} : Selection{patch->surface});
}

void Layout::drawMode(RetroMode& game, const Frame& frame) {
  const ModeRef mode{game, frame.requests};
  retro::RetroHost& host = game.host();
  const bool hasSidePanel = host.view().hasSidePanel() && !host.showsPicker();
  const ui::Rect all = windowBelow(0);
  ui::Rect rest = all;
  releaseMouse();
  // In play the game has every pixel, since a few less would cost it a whole step of enlargement.
  const bool hasTools = hasSidePanel || game.showsWorkbench();
  const bool pointsAtMenus =
      !host.isPlaying() &&
      ImGui::IsMouseHoveringRect({0, 0}, {all.high.x, ImGui::GetFrameHeight()}, false);
  if (hasTools || pointsAtMenus || host.showsPicker() ||
      ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
    const float height = drawMenuBar(mode, frame.input.actions);
    if (hasTools) rest.low.y = height;
  }
  if (game.showsWorkbench()) rest = workbench_.draw(mode, rest);
  if (hasSidePanel) rest.high.x = drawGameSidePanel(game, rest);

  const bool isHovered = beginView(rest);
  const Playback& playback = game.playback();
  if (!host.showsPicker() && !hasTools && (playback.isPaused() || playback.speed() != 1)) {
    ui::plate(playback.isPaused() ? "Paused. P plays on, and the menus are at the top edge"
                                  : fmt::format("{}x", playback.speed()),
              {rest.centre().x, ui::em(3.5F)}, {0.5F, 0});
  }
  ImGui::End();
  drawNotices(mode,
              {rest.low, {rest.high.x, glm::mix(rest.low.y, rest.high.y, host.noticeBaseline())}},
              playback.progress());
  drawDialogs(mode, all, [&] { drawGameHelp(game.gameType()); });
  drawUnsavedQuestion(mode, all);
  playGame(game, frame, rest, isHovered);
}

void Layout::playGame(RetroMode& game, const Frame& frame, ui::Rect view, bool isHovered) {
  retro::RetroHost& host = game.host();
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 scale = ui::vec(io.DisplayFramebufferScale);
  const retro::CanvasFit fit{host.minSize(),
                             {view.low * scale, glm::max(view.size(), 0.0F) * scale}};
  const retro::Mouse mouse{
      ui::vec(io.MousePos) * scale,
      isHovered,
      {io.MouseDown[ImGuiMouseButton_Left], io.MouseDown[ImGuiMouseButton_Right]},
      io.MouseWheel};
  retro::Controls controls = controlReader_.read(frame.input, mouse, fit, frame.time.played);
  game.services().ui.needsFrame |= controls.down.any();
  // Edits made while another level opens would come after the question about unsaved work.
  const bool isCovered = showsStart_ || showsHelp_ || game.asksAboutUnsavedWork() ||
                         (game.services().loader.isOpening() && host.view().suspendsGame());
  if (isCovered) controls = {controls.pointer, controls.finePointer};

  game.play(controls, fit.size);
  if (isHovered && host.isPlaying() && !isCovered && host.view().hidesPointer())
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  screen_.show(host.canvas(), fit, window_.pixels().height);
  game.services().ui.needsFrame |= host.isAnimating() && !isCovered;
}

} // namespace adjoin
