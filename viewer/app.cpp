#include "viewer/app.hpp"

#include "renderer/gl/offscreen.hpp"

namespace adjoin {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int framesToSettle = 6; // enough to show a tab and then give its text box the keys

void toggle(bool& flag) { flag = !flag; }

} // namespace

App::App(SettingsFile& settingsFile, Settings settings, const CameraOptions& camera)
    : settingsFile_{settingsFile}, window_{camera.size},
      desk_{std::move(settings), camera, Window::wake} {
  if (!settingsFile.problem().empty()) desk_.tell(settingsFile.problem(), Notice::Kind::Problem);
  if (!desk_.audio.available()) desk_.tell("There is no sound device, so the viewer is silent");
}

Content App::await(std::future<Content> opening) {
  constexpr std::chrono::milliseconds period{100};
  do {
    window_.wait({});
    window_.beginFrame();
    drawLevel(std::nullopt);
    const ui::Rect all{{0, 0}, ui::vec(ImGui::GetIO().DisplaySize)};
    ui::beginPane("##opening", all, ImGuiWindowFlags_NoBackground);
    drawOpening(all);
    ImGui::End();
    Window::drawInterface();
    window_.present();
  } while (opening.wait_for(period) != std::future_status::ready);
  return opening.get();
}

std::int64_t App::run(Clock::time_point end) {
  std::int64_t frames = 0;
  for (; !hasQuit_ && waitForFrame(end); ++frames) {
    if (window_.shouldClose()) {
      window_.setClosing(false);
      desk_.leave([this] { hasQuit_ = true; });
      framesOwed_ = framesToSettle;
    }
    frame();
    if (!ImGui::IsAnyItemActive()) desk_.attempt([&] { settingsFile_.store(desk_.settings); });
  }
  return frames;
}

bool App::isAnimating() const {
  const bool running = desk_.session && !desk_.showsAssetsAlone &&
                       (desk_.session->isRunning() || desk_.session->progress());
  return running || steering_ || framesOwed_ > 0 || desk_.animates || desk_.loader.isOpening() ||
         screenshot_.valid();
}

bool App::waitForFrame(Clock::time_point end) {
  constexpr Seconds loaderPeriod{0.002};
  constexpr Seconds idlePeriod{1};
  // A driver with no vertical sync would otherwise draw flat out. One with it has waited already.
  const auto due = lastFrame_ + window_.refreshPeriod() * 0.98;
  while (!window_.shouldClose()) {
    if (Clock::now() >= end) return false;
    const Seconds patience = isAnimating() ? Seconds{due - Clock::now()} : idlePeriod;
    const bool touched =
        window_.wait(desk_.loader.isBusy() ? std::min(patience, loaderPeriod) : patience);
    bool loaded = false;
    desk_.attempt([&] { loaded = desk_.pollLoader(); });
    const bool expired = std::ranges::any_of(
        desk_.notices, [](const Notice& notice) { return notice.until < Clock::now(); });
    if (touched || loaded || (expired && !hidesInterface_)) framesOwed_ = framesToSettle;
    if (loaded || (isAnimating() && Clock::now() >= due)) break;
  }
  return true;
}

void App::frame() {
  constexpr Seconds longestStep{0.1};
  const auto start = Clock::now();
  const auto elapsed = start - std::exchange(lastFrame_, start);
  const bool wasSteering = steering_;
  Input input = window_.beginFrame();
  steering_ = input.isSteering();
  framesOwed_ = std::max(framesOwed_ - 1, 0);
  desk_.animates = false;
  if (!desk_.retroHost) addGamepadActions(input);
  hidesInterface_ &= !desk_.retroHost;
  if (!input.dropped.empty()) desk_.open({input.dropped});

  if (!desk_.session) {
    picture_.reset();
  } else if (const auto& levelAssets = desk_.session->loadedLevel().levelAssets;
             !picture_ || picture_->levelAssets != levelAssets) {
    picture_.emplace(levelAssets);
  }
  if (desk_.session && !desk_.showsAssetsAlone) {
    // After idling, the time since the last frame is not time that a key was held for.
    const Seconds step =
        std::min<Seconds>(elapsed, wasSteering ? longestStep : window_.refreshPeriod());
    desk_.attempt([&] { desk_.cameraController.steer(*desk_.session, input, step.count()); });
    desk_.session->advance(elapsed);
    desk_.cameraController.follow(*desk_.session);
  }
  if (desk_.session) desk_.takeOutput();
  desk_.audio.setVolume(desk_.settings.muted ? 0 : desk_.settings.volume);

  const std::uint64_t contentVersion = desk_.contentVersion;
  const Layout::Result layout =
      hidesInterface_ ? Layout::Result{ui::Rect{{0, 0}, ui::vec(ImGui::GetIO().DisplaySize)}, true}
                      : layout_.draw(desk_, input.actions, frameMilliseconds_);
  // A button may just have replaced the level, which the next frame takes up.
  const bool current = desk_.contentVersion == contentVersion;
  if (desk_.retroHost && current) {
    // After idling, the time since the last frame has not been played.
    playGame(input, layout,
             wasAnimating_ ? std::min<Seconds>(elapsed, longestStep) : window_.refreshPeriod());
  } else {
    drawLevel(current ? layout.view : std::nullopt);
  }
  if (current) useMouse(layout);
  for (const Action action : input.actions) desk_.attempt([&] { act(action); });
  Window::drawInterface();
  if (std::exchange(wantsScreenshot_, false)) desk_.attempt([&] { saveScreenshot(); });
  if (screenshot_.valid() && screenshot_.wait_for(Seconds{0}) == std::future_status::ready) {
    finishScreenshot();
    framesOwed_ = framesToSettle;
  }
  if (!desk_.clipboard.empty()) window_.setClipboard(std::exchange(desk_.clipboard, {}));
  window_.setTitle(desk_.title());

  window_.present();
  // A pause in drawing is not a slow frame.
  const bool followsOn = std::exchange(wasAnimating_, isAnimating());
  if (followsOn)
    frameMilliseconds_ = glm::mix(frameMilliseconds_, Seconds{elapsed}.count() * 1000, 0.1);
}

void App::drawLevel(std::optional<ui::Rect> view) {
  if (!view || !picture_) {
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::backdrop);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return;
  }
  const glm::vec2 scale = ui::vec(ImGui::GetIO().DisplayFramebufferScale);
  const glm::ivec2 low{view->low * scale};
  const glm::ivec2 high{view->high * scale};
  if (high.x <= low.x || high.y <= low.y) return;
  desk_.camera.pose = desk_.cameraController.pose();
  desk_.camera.size = {high.x - low.x, high.y - low.y};
  const DrawList& list =
      picture_->scene.build(desk_.session->world(), desk_.camera, desk_.session->blend());
  picture_->rasteriser.draw(list, desk_.settings.look, {low.x, window_.pixels().height - high.y});
}

void App::useMouse(const Layout::Result& layout) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!layout.view || !picture_ || desk_.showsStart) return window_.holdMouse(false);
  if (looksWhileHeld_ && !io.MouseDown[ImGuiMouseButton_Right])
    window_.holdMouse(looksWhileHeld_ = false);
  if (!layout.viewIsHovered && !window_.holdsMouse()) return;

  desk_.cameraController.changeSpeed(io.MouseWheel);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && !window_.holdsMouse()) {
    ImGui::SetWindowFocus(nullptr); // or a text box would go on taking the keys
    window_.holdMouse(looksWhileHeld_ = true);
  }
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  if (window_.holdsMouse()) return desk_.attempt([&] { actInLevel(Action::Shoot); });
  if (!desk_.settings.workbench || hidesInterface_) return window_.holdMouse(true);

  const glm::vec2 offset =
      (ui::vec(io.MousePos) - layout.view->centre()) * ui::vec(io.DisplayFramebufferScale);
  if (const Patch* patch = picture_->scene.list().patchAt({offset.x, -offset.y})) {
    desk_.select(patch->object ? Selection{patch->object} : Selection{patch->surface});
  }
}

void App::goBack() {
  if (window_.holdsMouse()) return window_.holdMouse(false);
  if (ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup)) return ImGui::SetWindowFocus(nullptr);
  for (bool* shown : {&desk_.showsHelp, &desk_.showsStart, &desk_.showsMap, &hidesInterface_}) {
    if (std::exchange(*shown, false)) return;
  }
  if (std::exchange(desk_.pendingConfirmation, {})) return;
  if (desk_.retroHost) desk_.retroHost->back();
  desk_.chosenListener.reset();
}

void App::act(Action action) {
  switch (action) {
  case Action::Open: toggle(desk_.showsStart); break;
  case Action::Help: toggle(desk_.showsHelp); break;
  case Action::Mute: toggle(desk_.settings.muted); break;
  case Action::Screenshot: wantsScreenshot_ = true; break;
  case Action::FullScreen: window_.toggleFullScreen(); break;
  case Action::Back: goBack(); break;
  case Action::Quit: window_.setClosing(true); break;
  default:
    if (desk_.retroHost) actInGame(action);
    if (desk_.session && picture_ &&
        picture_->levelAssets == desk_.session->loadedLevel().levelAssets)
      actInLevel(action);
  }
}

void App::actOnRun(Action action) {
  Playback& run = *desk_.playback();
  switch (action) {
  case Action::Pause:
    run.setPaused(!run.isPaused());
    lastFrame_ = Clock::now();
    break;
  case Action::Step: run.step(); break;
  case Action::Slower: run.setSpeed(run.speed() / 2); break;
  case Action::Faster: run.setSpeed(run.speed() * 2); break;
  case Action::Rewind:
    run.setPaused(true);
    run.seek(run.destination() - run.tickRate().ticksAt(std::chrono::seconds{1}));
    break;
  case Action::Restart: run.restart(); break;
  case Action::Workbench:
    desk_.showsWorkbench() =
        std::exchange(desk_.showsAssetsAlone, false) || !desk_.showsWorkbench();
    window_.holdMouse(false);
    break;
  case Action::Console:
    desk_.showTab("Console");
    desk_.wantsConsole = true;
    window_.holdMouse(false);
    break;
  case Action::NextLevel: desk_.stepLevel(1); break;
  case Action::PreviousLevel: desk_.stepLevel(-1); break;
  case Action::SaveScenario: desk_.saveScenario(); break;
  case Action::CopyView: desk_.copyView(); break;
  default: break;
  }
}

void App::actInLevel(Action action) {
  LevelPlayback& session = *desk_.session;
  CameraController& cameraController = desk_.cameraController;
  const DrawList& shown = picture_->scene.list();
  switch (action) {
  case Action::Use: cameraController.use(session, shown, std::nullopt); break;
  case Action::UseItem:
    cameraController.use(session, shown, cameraController.item(session.world()));
    break;
  case Action::NextItem: cameraController.chooseNextItem(session.world()); break;
  case Action::Shoot: cameraController.shoot(session); break;
  case Action::Explode: cameraController.explode(session, shown); break;
  case Action::ToggleWalking: cameraController.toggleWalking(session); break;
  case Action::ToggleEvents: toggle(cameraController.raisesEvents); break;
  case Action::NextMessage: session.runToNextMessage(); break;
  case Action::Map: toggle(desk_.showsMap); break;
  case Action::Lamp: toggle(desk_.camera.lamp); break;
  case Action::Look:
    desk_.settings.look = desk_.settings.look == Look::Smooth ? Look::Original : Look::Smooth;
    break;
  case Action::HideInterface: toggle(hidesInterface_); break;
  default: actOnRun(action);
  }
}

void App::saveScreenshot() {
  finishScreenshot(); // or both would take the same name
  screenshot_ = std::async(std::launch::async, [path = desk_.freeFileName("png"),
                                                pixels = readPixels(window_.pixels())] {
    writeFile(path, encodePng(pixels));
    return path;
  });
}

void App::finishScreenshot() {
  if (screenshot_.valid())
    desk_.attempt([&] { desk_.tell("Saved " + screenshot_.get().string()); });
}

} // namespace adjoin
