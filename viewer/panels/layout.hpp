#pragma once

#include "renderer/gl/rasteriser.hpp"
#include "viewer/panels/workbench.hpp"
#include "viewer/window/control_reader.hpp"
#include "viewer/window/window.hpp"

namespace adjoin {

/// Fills the window for each mode: its picture, with the menus, panels and dialogs round it.
class Layout final : public Frontend, public ModeVisitor {
public:
  struct Frame {
    RequestQueue& requests;
    Input& input; // what is chosen in the menus joins its actions
    FrameTime time;
    double milliseconds = 0; // that recent frames have taken
  };

  Layout(Window& window, const Settings& settings) : window_{window}, workbench_{settings} {}

  void draw(Mode& mode, Frame frame);
  /// For while there is no mode yet.
  static void drawFirstOpening();
  /// Whether the latest frame asked for another.
  [[nodiscard]] bool wantsFrame() const { return wantsFrame_; }
  void toggleStart() { showsStart_ = !showsStart_; }
  void toggleHelp() { showsHelp_ = !showsHelp_; }
  /// Lets go of the mouse, or else closes the menu or dialog in front. False when there is none.
  bool closeFront();

  void showOpened(const std::string& asset) override;
  void showTab(std::string_view name) override { workbench_.showTab(name); }
  void showScriptLine(std::uint32_t line) override { workbench_.showScriptLine(line); }
  void showAsset(const std::string& name) override { workbench_.showAsset(name); }
  void focusConsole() override { workbench_.focusConsole(); }
  void releaseMouse() override { window_.holdMouse(false); }
  void setClipboard(const std::string& text) override { window_.setClipboard(text); }
  void requestFrame() override { wantsFrame_ = true; }

  // `draw` calls one of these.
  void visit(AssetMode& assets) override;
  void visit(LevelMode& level) override;
  void visit(RetroMode& game) override;

private:
  struct LevelPicture {
    std::shared_ptr<const Scene> scene;
    Rasteriser rasteriser;
  };

  void drawDialogs(ModeRef<Mode> mode, ui::Rect area, const std::function<void()>& drawHelp);
  void drawLevel(LevelMode& level, ui::Rect view);
  void useMouse(LevelRef mode, ui::Rect view, bool isHovered);
  void playGame(RetroMode& game, ui::Rect view, bool isHovered);

  Window& window_;
  std::optional<Frame> frame_; // while drawing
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
  bool wantsFrame_ = false;
};

} // namespace adjoin
