#pragma once

#include "renderer/gl/rasteriser.hpp"
#include "renderer/scene/scene.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/window/control_reader.hpp"
#include "viewer/window/window.hpp"

namespace adjoin {

/// The viewer: one window, and the loop that feeds it.
class App {
public:
  using Clock = std::chrono::steady_clock;

  /// Throws when there is no display. The desk must adopt some content before `run`.
  App(SettingsFile& settingsFile, Settings settings, const CameraOptions& camera);

  /// Keeps the window alive, and saying so, until the first content has been opened.
  Content await(std::future<Content> opening);

  /// Until the user quits, or until `end`. Returns the number of frames drawn.
  std::int64_t run(Clock::time_point end = Clock::time_point::max());
  [[nodiscard]] Desk& desk() { return desk_; }

private:
  /// The drawing of one scenery.
  struct LevelPicture {
    explicit LevelPicture(const std::shared_ptr<const LevelAssets>& shown)
        : levelAssets{shown}, scene{shown} {}
    std::shared_ptr<const LevelAssets> levelAssets;
    Scene scene;
    Rasteriser rasteriser{scene.textureCache()};
  };

  /// Sleeps until there is reason to draw. False if there was none before `end`.
  bool waitForFrame(Clock::time_point end);
  [[nodiscard]] bool isAnimating() const;
  void frame();
  void act(Action action);
  /// What a level and a 2D game have in common.
  void actOnRun(Action action);
  void actInLevel(Action action);
  void actInGame(Action action);
  void playGame(Input& input, const Layout::Result& layout, std::chrono::duration<double> elapsed);
  void goBack();
  void useMouse(const Layout::Result& layout);
  void drawLevel(std::optional<ui::Rect> view);
  void saveScreenshot();
  void finishScreenshot();

  SettingsFile& settingsFile_;
  Window window_;
  Desk desk_;
  Layout layout_;
  std::optional<LevelPicture> picture_;
  retro::Screen screen_;
  retro::ControlReader controlReader_;
  std::future<std::filesystem::path> screenshot_; // being packed, which can take many frames

  Clock::time_point lastFrame_ = Clock::now();
  double frameMilliseconds_ = 0;
  int framesOwed_ = 1; // the interface takes a few frames to settle after any change
  bool wasAnimating_ = false;
  bool steering_ = false;
  bool hidesInterface_ = false;
  bool looksWhileHeld_ = false;
  bool wantsScreenshot_ = false;
  bool hasQuit_ = false;
};

} // namespace adjoin
