#pragma once

#include "renderer/gl/rasteriser.hpp"
#include "viewer/panels/workbench.hpp"
#include "viewer/window/control_reader.hpp"
#include "viewer/window/window.hpp"

namespace adjoin {

/// Fills the window for each mode: its picture, with the menus, panels and dialogs round it.
class Layout {
public:
  struct Frame {
    RequestQueue& requests;
    Input& input; // what is chosen in the menus joins its actions
    FrameTime time;
    double milliseconds = 0; // the mean time of recent frames
  };

  explicit Layout(Window& window) : window_{window} {}

  void draw(Mode& mode, const Frame& frame);
  /// For while there is no mode yet.
  static void drawFirstOpening();
  void toggleStart() { showsStart_ = !showsStart_; }
  void toggleHelp() { showsHelp_ = !showsHelp_; }
  /// Lets go of the mouse, or else closes the menu or dialog in front. False when there is none.
  bool closeFront();

private:
  struct LevelPicture {
    std::shared_ptr<const Scene> scene;
    Rasteriser rasteriser;
  };

  void drawMode(AssetMode& assets, const Frame& frame);
  void drawMode(LevelMode& level, const Frame& frame);
  void drawMode(RetroMode& game, const Frame& frame);
  void releaseMouse() { window_.holdMouse(false); }
  void drawDialogs(ModeRef<Mode> mode, ui::Rect area, const std::function<void()>& drawHelp);
  void drawLevel(LevelMode& level, ui::Rect view);
  void useMouse(LevelRef mode, ui::Rect view, bool isHovered);
  void playGame(RetroMode& game, const Frame& frame, ui::Rect view, bool isHovered);

  Window& window_;
  Workbench workbench_;
  std::unique_ptr<Panel<LevelMode>> map_ = makeMapPanel();
  std::unique_ptr<Panel<Mode>> start_ = makeStartPanel();
  std::shared_ptr<PatchPrograms> programs_ = PatchPrograms::allLinked();
  std::unique_ptr<LevelPicture> picture_;
  retro::CanvasPresenter screen_;
  retro::ControlReader controlReader_;
  bool showsStart_ = false;
  bool showsHelp_ = false;
  bool looksWhileHeld_ = false;
};

} // namespace adjoin
