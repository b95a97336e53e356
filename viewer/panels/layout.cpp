#include "viewer/panels/layout.hpp"

namespace adjoin {
namespace {

ui::Rect windowBelow(float top) { return {{0, top}, ui::vec(ImGui::GetIO().DisplaySize)}; }

/// Begins the clear window that a level or a game shows through. Returns whether it is hovered.
bool beginView(ui::Rect area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ui::beginPane("##view", area, ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  return ImGui::IsWindowHovered();
}

/// Begins a window in place of a view. Clearing is much quicker than drawing its background, but
/// must come before any view is drawn.
void beginPage(ui::Rect area) {
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::backdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ui::beginPane("##page", area, ImGuiWindowFlags_NoBackground);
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

Layout::View Layout::draw(Mode& mode, const Frame& frame) {
  UiRequests& asked = mode.services().ui;
  asked.needsFrame = false;
  if (std::exchange(asked.releasesMouse, false)) releaseMouse();
  std::ranges::move(std::exchange(asked.actions, {}), std::back_inserter(frame.input.actions));
  if (!asked.clipboard.empty()) window_.setClipboard(std::exchange(asked.clipboard, {}));
  if (std::exchange(asked.hasOpened, false)) {
    showsStart_ = false;
    picture_.reset();
  }
  if (auto* level = dynamic_cast<LevelMode*>(&mode)) return drawMode(*level, frame);
  if (auto* game = dynamic_cast<RetroMode*>(&mode)) return drawMode(*game, frame);
  return drawMode(dynamic_cast<AssetMode&>(mode), frame);
}

Layout::Pixels Layout::pixelsOf(ui::Rect area) const {
  const glm::vec2 scale = ui::vec(ImGui::GetIO().DisplayFramebufferScale);
  const glm::ivec2 high{area.high * scale};
  const glm::ivec2 size = glm::max(high - glm::ivec2{area.low * scale}, 1);
  return {{high.x - size.x, window_.pixels().height - high.y}, {size.x, size.y}};
}

void Layout::drawFirstOpening() {
  beginPage(windowBelow(0));
  drawOpening(windowBelow(0));
  ImGui::End();
}

bool Layout::closeFront(Mode& mode) {
  if (window_.holdsMouse()) {
    releaseMouse();
  } else if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
    ImGui::SetWindowFocus(nullptr);
  } else if (mode.unpackOffer()) {
    mode.declineUnpacking();
  } else {
    return std::exchange(showsHelp_, false) || std::exchange(showsStart_, false);
  }
  return true;
}

ui::Rect Layout::drawStatus(ModeRef<Mode> mode, ui::Rect area, std::string_view hint) {
  const float top = area.high.y - std::round(std::min(statusHeight_, area.size().y / 3));
  const float needed = drawStatusBar(mode, {{area.low.x, top}, area.high}, hint);
  if (std::exchange(statusHeight_, needed) != needed) mode.requestFrame();
  return {area.low, {area.high.x, top}};
}

void Layout::drawDialogs(ModeRef<Mode> mode, ui::Rect area, Input& input) {
  if (beginDialog("Open", showsStart_, area, {62, 33})) {
    start_->show(mode);
    ImGui::End();
  }
  if (beginDialog("Keys", showsHelp_, area, {0, 0})) {
    keys_.draw(mode, input);
    ImGui::End();
  }
  drawUnpackOffer(mode, area, unpackFolder_);
}

Layout::View Layout::drawMode(AssetMode& assets, const Frame& frame) {
  const ModeRef mode{assets, frame.requests};
  const ui::Rect all = drawStatus(mode, windowBelow(drawMenuBar(mode, frame.input.actions)), "");
  releaseMouse();
  beginPage(all);
  workbench_.drawAssets(mode);
  ImGui::End();
  drawViewTexts(mode, all, std::nullopt);
  drawDialogs(mode, all, frame.input);
  return {all, true};
}

Layout::View Layout::drawMode(LevelMode& level, const Frame& frame) {
  const LevelRef mode{level, frame.requests};
  if (level.hidesInterface()) {
    drawLevel(level, windowBelow(0));
    useMouse(mode, windowBelow(0), true);
    return {windowBelow(0)};
  }
  if (ImGui::IsMouseClicked(3)) frame.input.actions.push_back(Action::EarlierSelection);
  if (ImGui::IsMouseClicked(4)) frame.input.actions.push_back(Action::LaterSelection);
  // With no mouse for a frame, no tip is in the picture.
  if (std::ranges::count(frame.input.actions, Action::Screenshot) != 0 && !ImGui::IsAnyMouseDown())
    ImGui::GetIO().MousePos = {-FLT_MAX, -FLT_MAX};
  const bool showsAssets = level.assetPlace() == Mode::AssetPlace::OverLevel;
  const float top = drawMenuBar(mode, frame.input.actions,
                                showsAssets ? "" : describeCamera(mode, frame.milliseconds));
  const ui::Rect all = drawStatus(mode, windowBelow(top), showsAssets ? "" : hintFor(mode));
  View view{all, true};
  if (showsAssets) {
    releaseMouse();
    beginPage(all);
    workbench_.drawAssets(mode);
    ImGui::End();
  } else {
    view = drawViewAndMap(level, mode, level.showsWorkbench() ? workbench_.draw(mode, all) : all);
  }
  drawViewTexts(mode, view.area, level.playback().progress());
  drawDialogs(mode, all, frame.input);
  if (bool isOpen = level.showsSearch(); beginDialog("Search", isOpen, all, {46, 24})) {
    search_->show(mode);
    if (!isOpen) mode.request(&LevelMode::closeSearch);
    ImGui::End();
  }
  return view;
}

Layout::View Layout::drawViewAndMap(LevelMode& level, LevelRef mode, ui::Rect area) {
  const bool isMapAlone = level.mapPlace() == MapPlace::Alone;
  if (level.mapPlace() != MapPlace::Hidden) {
    const float left = isMapAlone ? area.low.x : std::round(area.centre().x);
    beginPage({{left, area.low.y}, area.high});
    map_->show(mode);
    if (isMapAlone) area = {ui::vec(ImGui::GetItemRectMin()), ui::vec(ImGui::GetItemRectMax())};
    ImGui::End();
    if (!isMapAlone) area.high.x = left;
  }
  if (isMapAlone) {
    releaseMouse();
    return {area, true};
  }
  const bool isHovered = beginView(area);
  drawScriptOverlays(mode, area);
  drawHud(mode, area);
  if (level.showsCornerMap()) cornerMap_->show(mode);
  drawLevel(level, area);
  useMouse(mode, area, isHovered);
  ImGui::End();
  return {area};
}

void Layout::drawLevel(LevelMode& level, ui::Rect view) {
  if (!picture_ || picture_->scene != level.scene())
    picture_ = std::make_unique<LevelPicture>(level.scene(),
                                              Rasteriser{level.scene()->textureCache(), programs_});
  try {
    const Pixels place = pixelsOf(view);
    picture_->rasteriser.buildAndDraw(
        [&](const DrawListSink& onProgress) -> const DrawList& {
          return level.buildDrawList(place.size, onProgress);
        },
        place.corner);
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
  if (!mode->selectsInView()) return window_.holdMouse(true);

  const glm::vec2 offset =
      (ui::vec(io.MousePos) - view.centre()) * ui::vec(io.DisplayFramebufferScale);
  if (const Patch* patch = mode->scene()->list().patchAt({offset.x, -offset.y}))
    mode.request(&LevelMode::select, elementOf(*patch));
}

Layout::View Layout::drawMode(RetroMode& game, const Frame& frame) {
  const ModeRef mode{game, frame.requests};
  retro::RetroHost& host = game.host();
  const bool hasSidePanel = host.view().hasSidePanel() && !host.showsPicker();
  const ui::Rect all = windowBelow(0);
  ui::Rect rest = all;
  releaseMouse();
  // In play the game has every pixel, since a few less would cost it its whole-number scale.
  const bool hasTools = hasSidePanel || game.showsWorkbench();
  const bool pointsAtMenus =
      !host.isPlaying() &&
      ImGui::IsMouseHoveringRect({0, 0}, {all.high.x, ImGui::GetFrameHeight()}, false);
  if (hasTools || pointsAtMenus || host.showsPicker() ||
      ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) {
    const float height = drawMenuBar(mode, frame.input.actions);
    if (hasTools) rest.low.y = height;
  }
  const bool hasStatusBar = hasTools || game.services().loader.rejected();
  if (hasStatusBar) rest = drawStatus(mode, rest, "");
  if (game.showsWorkbench()) rest = workbench_.draw(mode, rest);
  if (hasSidePanel) rest.high.x = drawGameSidePanel(game, rest);

  const bool isHovered = beginView(rest);
  ImGui::End();
  // Without a status bar, the game draws the notices on its canvas.
  drawViewTexts(mode, rest, game.playback().progress());
  drawDialogs(mode, all, frame.input);
  drawUnsavedQuestion(mode, all);
  playGame(game, frame, rest, isHovered);
  return {rest};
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
  const bool isCovered = showsStart_ || showsHelp_ || game.unpackOffer() ||
                         game.asksAboutUnsavedWork() ||
                         (game.services().loader.isOpening() && host.view().suspendsGame());
  if (isCovered) controls = {controls.pointer, controls.finePointer};

  game.play(controls, fit.size);
  if (isHovered && host.isPlaying() && !isCovered && host.view().hidesPointer())
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  screen_.show(host.canvas(), fit, window_.pixels().height);
  game.services().ui.needsFrame |= host.isAnimating() && !isCovered;
}

} // namespace adjoin
