#pragma once

#include "renderer/gl/rasteriser.hpp"
#include "viewer/panels/keys_panel.hpp"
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

  /// Where the mode's own picture is.
  struct View {
    ui::Rect area;
    bool isPartOfInterface = false; // as a map is. Otherwise it has been drawn already.
  };
  /// A part of the window, as OpenGL counts.
  struct Pixels {
    glm::ivec2 corner;
    ScreenSize size;
  };

  explicit Layout(Window& window) : window_{window} {}

  View draw(Mode& mode, const Frame& frame);
  /// At least one pixel each way.
  [[nodiscard]] Pixels pixelsOf(ui::Rect area) const;
  /// For while there is no mode yet.
  static void drawFirstOpening();
  void toggleStart() { showsStart_ = !showsStart_; }
  void toggleHelp() { showsHelp_ = !showsHelp_; }
  /// Lets go of the mouse, or else closes the menu or dialog in front. False when there is none.
  bool closeFront(Mode& mode);

private:
  struct LevelPicture {
    std::shared_ptr<const Scene> scene;
    Rasteriser rasteriser;
  };

  View drawMode(AssetMode& assets, const Frame& frame);
  View drawMode(LevelMode& level, const Frame& frame);
  View drawMode(RetroMode& game, const Frame& frame);
  void releaseMouse() { window_.holdMouse(false); }
  /// Returns what is left of `area`.
  ui::Rect drawStatus(ModeRef<Mode> mode, ui::Rect area, std::string_view hint);
  void drawDialogs(ModeRef<Mode> mode, ui::Rect area, Input& input);
  View drawViewAndMap(LevelMode& level, LevelRef mode, ui::Rect area);
  void drawLevel(LevelMode& level, ui::Rect view);
  void useMouse(LevelRef mode, ui::Rect view, bool isHovered);
  void playGame(RetroMode& game, const Frame& frame, ui::Rect view, bool isHovered);

  Window& window_;
  Workbench workbench_;
  std::unique_ptr<Panel<LevelMode>> map_ = makeMapPanel();
  std::unique_ptr<Panel<LevelMode>> cornerMap_ = makeCornerMap();
  std::unique_ptr<Panel<LevelMode>> search_ = makeSearchPanel();
  KeysPanel keys_;
  std::string unpackFolder_;
  float statusHeight_ = 0; // that its text needed in the last frame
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
