#pragma once

#include "viewer/panels/layout.hpp"

namespace adjoin {

/// The viewer's window and all that feeds it. Whoever owns it calls `step` over and over.
class App {
public:
  /// Throws when there is no display. The window says "Opening..." until `opening` has finished.
  App(SettingsFile& settingsFile, Settings settings, CameraOptions camera, JobRunner& jobs,
      Job<Content> opening);

  /// Handles events, waiting up to `maxWait` for the first, and draws a frame if one is due.
  /// Returns whether it drew. Throws InputError when the first content cannot be opened.
  bool step(Seconds maxWait = {});
  /// How long the next step may wait without being late for anything.
  [[nodiscard]] Seconds idleTime() const;
  [[nodiscard]] bool hasQuit() const { return hasQuit_; }
  /// Null until the first content has been opened.
  [[nodiscard]] Mode* mode() { return modes_ ? &modes_->mode() : nullptr; }

private:
  using Clock = std::chrono::steady_clock;

  /// Returns whether the first mode has started.
  bool finishOpening();
  [[nodiscard]] bool isAnimating() const;
  [[nodiscard]] Clock::time_point nextFrameTime() const;
  void drawFrame();
  void handle(Action action);
  void startScreenshot();
  void finishScreenshot();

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
  Job<std::filesystem::path> screenshot_; // encoding it can take many frames

  Clock::time_point lastFrame_ = Clock::now();
  double frameMilliseconds_ = 0;
  int framesOwed_ = 1; // the interface takes a few frames to settle after any change
  bool wasAnimating_ = false;
  bool steering_ = false;
  bool hasQuit_ = false;
};

} // namespace adjoin
