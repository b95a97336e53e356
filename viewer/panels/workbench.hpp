#pragma once

#include "viewer/panels/panels.hpp"

namespace adjoin {

/// The tabs beside and below the view. Each `draw` returns what is left of `area`.
class Workbench {
public:
  ui::Rect draw(LevelRef mode, ui::Rect area);
  ui::Rect draw(ModeRef<RetroMode> mode, ui::Rect area);
  /// Fills the current window with the Assets tab's panel.
  void drawAssets(ModeRef<Mode> mode) { assets_->show(mode); }

private:
  /// `drawFirstTabs` adds the mode's own tabs.
  void drawBottom(PlayRef mode, ui::Rect area, const std::function<void()>& drawFirstTabs);
  void drawSide(LevelRef mode, ui::Rect area);

  std::unique_ptr<Panel<LevelMode>> goals_ = makeGoalsPanel();
  std::unique_ptr<Panel<LevelMode>> objects_ = makeObjectsPanel();
  std::unique_ptr<Panel<LevelMode>> graph_ = makeGraphPanel();
  std::unique_ptr<Panel<LevelMode>> scripts_ = makeScriptsPanel();
  std::unique_ptr<Panel<LevelMode>> source_ = makeSourcePanel();
  std::unique_ptr<Panel<LevelMode>> inspector_ = makeInspectorPanel();
  std::unique_ptr<Panel<LevelMode>> places_ = makePlacesPanel();
  std::unique_ptr<Panel<Mode>> assets_ = makeAssetsPanel();
  std::unique_ptr<Panel<LevelMode>> walkthrough_ = makeWalkthroughPanel();
  std::unique_ptr<Panel<LevelMode>> log_ = makeLogPanel();
  std::unique_ptr<Panel<PlayMode>> console_ = makeConsolePanel();
  std::unique_ptr<Panel<PlayMode>> problems_ = makeProblemsPanel();
  Selection selection_; // as last seen
};

} // namespace adjoin
