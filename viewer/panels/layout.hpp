#pragma once

#include "viewer/panels/panel.hpp"

namespace adjoin {

/// Arranges the panels round the view of the level.
class Layout {
public:
  struct Result {
    std::optional<ui::Rect> view; // where the level goes, unless something else fills the space
    bool viewIsHovered = false;
  };

  Layout();

  /// Adds what the user chooses with the mouse to `actions`.
  Result draw(Desk& desk, std::vector<Action>& actions, double frameMilliseconds);

  bool showsHints = true;

private:
  struct Tab {
    const char* name;
    std::unique_ptr<Panel> panel;
  };

  static void drawTabs(Desk& desk, std::span<const Tab> tabs, std::string& current);
  /// Returns what is left of `area`.
  ui::Rect drawWorkbench(Desk& desk, ui::Rect area, std::vector<Action>& actions);
  Result drawGame(Desk& desk, std::vector<Action>& actions);
  void drawDialogs(Desk& desk, ui::Rect area);

  std::array<Tab, 5> side_;
  std::array<Tab, 3> bottom_;
  std::unique_ptr<Panel> map_ = makeMapPanel();
  std::unique_ptr<Panel> start_ = makeStartPanel();
};

} // namespace adjoin
