#pragma once

#include "viewer/clip_recorder.hpp"
#include "viewer/file_saver.hpp"
#include "viewer/panels/layout.hpp"

#include <deque>

namespace adjoin {

/// The viewer's window and all that feeds it. Whoever owns it calls `step` over and over.
class App {
public:
  /// Throws when there is no display. The window says "Opening..." until `opening` has finished.
  App(SettingsFile& settingsFile, Settings settings, CameraOptions camera, JobRunner& jobs,
      Job<Content> opening);

  /// Returns whether the first content has been opened, and so there is a `mode`. `step` calls
  /// this.
  bool finishOpening();

  /// Handles events, and draws a frame if one is due. Never waits for an event or a job. Returns
  /// whether it drew. Throws InputError when the first content cannot be opened.
  bool step();
  /// Sleeps until there is an event, or the next step has something to do.
  void waitForWork() { handleEvents(idleTime()); }
  /// Screenshots and exports are written first.
  [[nodiscard]] bool hasQuit() const {
    return isQuitting_ && !saver_.isBusy() && screenshotsAsked_.empty();
  }
  /// Null until the first content has been opened.
  [[nodiscard]] Mode* mode() { return modes_ ? &modes_->mode() : nullptr; }

private:
  using Clock = std::chrono::steady_clock;

  void handleEvents(Seconds maxWait);
  [[nodiscard]] Seconds idleTime() const;
  [[nodiscard]] bool isAnimating() const;
  [[nodiscard]] Clock::time_point nextFrameTime() const;
  void drawFrame();
  void handle(Action action);
  Input beginFrame();
  /// Takes `area` of what has been drawn, if the next screenshot that was asked for is of `kind`.
  void startScreenshot(Action kind, ui::Rect area);
  void recordFrame(ui::Rect area, Seconds elapsed);
  void toggleRecording();

  SettingsFile& settingsFile_;
  Settings settings_;
  CameraOptions camera_;
  JobRunner& jobs_;
  Window window_{camera_.size};
  Audio audio_{Audio::Output::Device, jobs_};
  Notices notices_;
  ContentLoader loader_;
  UiRequests uiRequests_{{settings_.sideTab, settings_.bottomTab}};
  Layout layout_{window_};
  Job<Content> opening_;
  std::optional<ModeHost> modes_;
  FileSaver saver_{uiRequests_.filesToSave};
  std::optional<ClipRecorder> recorder_;
  std::deque<Action> screenshotsAsked_;

  Clock::time_point lastFrame_ = Clock::now();
  double frameMilliseconds_ = 0;
  int framesToDraw_ = 1; // the interface takes a few frames to settle after any change
  bool wasAnimating_ = false;
  bool steering_ = false;
  bool isQuitting_ = false;
};

} // namespace adjoin
