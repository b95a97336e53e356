#include "viewer/app.hpp"

#include "renderer/gl/offscreen.hpp"
#include "viewer/platform.hpp"

namespace adjoin {
namespace {

constexpr int framesToSettle = 6; // enough to show a tab and then give its text box the keys

/// A line along the window's top edge, which no clip includes.
void drawRecordingMark() {
  ImGui::GetForegroundDrawList()->AddRectFilled(
      {0, 0}, {ImGui::GetIO().DisplaySize.x, ui::em(0.2F)}, theme::bad);
}

} // namespace

App::App(SettingsFile& settingsFile, Settings settings, CameraOptions camera, JobRunner& jobs,
         Job<Content> opening)
    : settingsFile_{settingsFile}, settings_{std::move(settings)}, camera_{std::move(camera)},
      jobs_{jobs}, loader_{jobs, platform::watchFiles, Window::wake}, opening_{std::move(opening)} {
  if (!settingsFile.problem().empty())
    notices_.notify(settingsFile.problem(), Notice::Kind::Problem);
  if (!audio_.available()) notices_.notify("There is no sound device, so the viewer is silent");
}

bool App::isAnimating() const {
  return modes_->mode().isAnimating() || steering_ || framesToDraw_ > 0 || uiRequests_.needsFrame ||
         loader_.isOpening();
}

App::Clock::time_point App::nextFrameTime() const {
  if constexpr (platform::isBrowser) return {}; // which calls `step` once for each refresh
  // A driver with no vertical sync would otherwise draw flat out. One with it has waited already.
  const auto period = std::chrono::duration_cast<Clock::duration>(window_.refreshPeriod() * 0.98);
  return std::max(lastFrame_ + period, loader_.expectedBy());
}

Seconds App::idleTime() const {
  constexpr Seconds loaderPeriod{0.001};
  if (!modes_) return loaderPeriod;
  const Seconds idle = isAnimating() ? Seconds{nextFrameTime() - Clock::now()} : Seconds{1};
  return loader_.isBusy() ? std::min(idle, loaderPeriod) : idle;
}

bool App::finishOpening() {
  constexpr std::chrono::milliseconds framePeriod{100}; // drawing would slow the opening down
  if (modes_) return true;
  if (auto content = opening_.take()) {
    modes_.emplace(
        Services{settings_, audio_, loader_, jobs_, notices_, uiRequests_, platform::dataFolder()},
        camera_, std::move(*content));
    return true;
  }
  if (Clock::now() - lastFrame_ < framePeriod) return false;
  lastFrame_ = Clock::now();
  isQuitting_ =
      std::ranges::count(beginFrame().actions, Action::Quit) != 0 || window_.shouldClose();
  Layout::drawFirstOpening();
  Window::drawInterface();
  window_.present();
  return false;
}

void App::handleEvents(Seconds maxWait) {
  if (window_.wait(maxWait)) framesToDraw_ = framesToSettle;
}

bool App::step() {
  handleEvents({});
  if (!finishOpening()) return false;
  if (window_.shouldClose()) {
    window_.setClosing(false);
    modes_->requests().emplace_back([this] { handle(Action::Quit); });
  }
  const bool changed = modes_->applyChanges();
  if (notices_.dropExpired(Clock::now()) || changed) framesToDraw_ = framesToSettle;
  if (saver_.isBusy() || !screenshotsAsked_.empty()) framesToDraw_ = framesToSettle;
  notices_.reportErrors([&] { saver_.update(modes_->mode()); });
  const bool draws = !hasQuit() && (changed || (isAnimating() && Clock::now() >= nextFrameTime()));
  if (draws) drawFrame();
  audio_.continueMusic();
  if (isQuitting_ || (draws && !ImGui::IsAnyItemActive()))
    notices_.reportErrors([&] { settingsFile_.store(settings_); });
  return draws;
}

Input App::beginFrame() {
  Input input = window_.beginFrame({modes_ ? modes_->mode().keyChoices() : KeyChoices{},
                                    Settings::textSizes.clamp(settings_.textSize)});
  input.look *= glm::dvec2{1, settings_.invertMouse ? -1 : 1} *
                double{Settings::mouseSpeeds.clamp(settings_.mouseSpeed)};
  return input;
}

void App::drawFrame() {
  constexpr Seconds maxStepTime{0.1};
  const auto start = Clock::now();
  const Seconds elapsed = start - std::exchange(lastFrame_, start);
  const Seconds refresh = window_.refreshPeriod();
  const FrameTime time{.elapsed = elapsed,
                       .steered = std::min(elapsed, steering_ ? maxStepTime : refresh),
                       .played = wasAnimating_ ? std::min(elapsed, maxStepTime) : refresh};
  Input input = beginFrame();
  steering_ = input.isSteering();
  framesToDraw_ = std::max(framesToDraw_ - 1, 0);

  Mode& mode = modes_->mode();
  RequestQueue& requests = modes_->requests();
  mode.update(input, time);
  audio_.setVolume(settings_.muted ? 0 : settings_.volume);
  const Layout::View view = layout_.draw(mode, {requests, input, time, frameMilliseconds_});
  for (const Action action : input.actions) {
    if (action == Action::Screenshot || action == Action::WindowScreenshot)
      screenshotsAsked_.push_back(action);
  }
  if (!view.isPartOfInterface) startScreenshot(Action::Screenshot, view.area);
  if (!view.isPartOfInterface) recordFrame(view.area, elapsed);
  if (recorder_) drawRecordingMark();
  Window::drawInterface();
  if (view.isPartOfInterface) recordFrame(view.area, elapsed);
  startScreenshot(Action::Screenshot, view.area);
  startScreenshot(Action::WindowScreenshot, {{0, 0}, ui::vec(ImGui::GetIO().DisplaySize)});
  window_.setTitle(mode.title() + " - Adjoin");
  window_.present();

  if (!input.dropped.empty())
    requests.emplace_back([&mode, paths = input.dropped] { mode.open({paths}); });
  for (const Action action : input.actions)
    requests.emplace_back([this, action] { handle(action); });
  if (modes_->applyChanges()) framesToDraw_ = framesToSettle;
  // A pause in drawing is not a slow frame.
  if (std::exchange(wasAnimating_, isAnimating()))
    frameMilliseconds_ = glm::mix(frameMilliseconds_, elapsed.count() * 1000, 0.1);
}

void App::handle(Action action) {
  Mode& mode = modes_->mode();
  switch (action) {
  case Action::Open: layout_.toggleStart(); break;
  case Action::Help: layout_.toggleHelp(); break;
  case Action::Mute: settings_.muted = !settings_.muted; break;
  case Action::FullScreen: window_.toggleFullScreen(); break;
  case Action::Record: toggleRecording(); break;
  case Action::Quit: mode.leave([this] { isQuitting_ = !platform::isBrowser; }); break;
  default:
    if (action != Action::Back || !layout_.closeFront(mode)) mode.handle(action);
  }
}

void App::startScreenshot(Action kind, ui::Rect area) {
  if (screenshotsAsked_.empty() || screenshotsAsked_.front() != kind) return;
  screenshotsAsked_.pop_front();
  const Layout::Pixels place = layout_.pixelsOf(area);
  uiRequests_.filesToSave.push_back(
      {"png", [pixels = readPixels(place.size, place.corner)] { return encodePng(pixels); }});
}

void App::recordFrame(ui::Rect area, Seconds elapsed) {
  if (!recorder_) return;
  const Layout::Pixels place = layout_.pixelsOf(area);
  recorder_->record(elapsed, [&] { return readPixels(place.size, place.corner); });
}

void App::toggleRecording() {
  if (auto clip = std::exchange(recorder_, {})) {
    if (clip->isEmpty()) return;
    uiRequests_.filesToSave.push_back({"gif", [kept = std::move(*clip)] { return kept.encode(); }});
    return notices_.notify("Saving the clip...");
  }
  recorder_.emplace();
  notices_.notify(fmt::format("Recording: {} saves the last {} seconds",
                              keyLabel(modes_->mode().keyChoices(), Action::Record),
                              ClipRecorder::maxLength.count()));
}

} // namespace adjoin
