#pragma once

#include "viewer/panels/panels.hpp"

namespace adjoin {

/// The tabs beside and below the view. Each `draw` returns what is left of `area`.
class Workbench {
public:
  explicit Workbench(const Settings& settings)
      : wantedTabs_{settings.sideTab, settings.bottomTab} {}

  ui::Rect draw(LevelRef mode, ui::Rect area);
  ui::Rect draw(ModeRef<RetroMode> mode, ui::Rect area);
  /// Fills the current window with the Assets tab's panel.
  void drawAssets(ModeRef<Mode> mode) { assets_->show(mode); }

  void showTab(std::string_view name) { wantedTabs_.emplace_back(name); }
  void showScriptLine(std::uint32_t line) { source_->reveal(line); }
  void showAsset(const std::string& name) { assets_->reveal(name); }
  void focusConsole() { console_->reveal({}); }

private:
  void drawTab(const char* name, auto& panel, auto mode, std::string& current);
  /// `drawFirstTabs` adds the mode's own tabs.
  void drawBottom(PlayRef mode, ui::Rect area, const std::function<void()>& drawFirstTabs);

  std::vector<std::string> wantedTabs_;
  std::unique_ptr<Panel<LevelMode>> scripts_ = makeScriptsPanel();
  std::unique_ptr<Panel<LevelMode, std::uint32_t>> source_ = makeSourcePanel();
  std::unique_ptr<Panel<LevelMode>> inspector_ = makeInspectorPanel();
  std::unique_ptr<Panel<LevelMode>> places_ = makePlacesPanel();
  std::unique_ptr<Panel<Mode, std::string>> assets_ = makeAssetsPanel();
  std::unique_ptr<Panel<LevelMode>> log_ = makeLogPanel();
  std::unique_ptr<Panel<PlayMode>> console_ = makeConsolePanel();
  std::unique_ptr<Panel<PlayMode>> problems_ = makeProblemsPanel();
};

} // namespace adjoin
