#pragma once

#include "retro/breach/drawing/tiles.hpp"
#include "retro/breach/rules/mission.hpp"
#include "retro/breach/view/widgets.hpp"

/// Draws the bars round the field, and the pages that cover it.
namespace adjoin::retro::breach {

struct Hint {
  std::string text;
  bool refused = false;
};

void drawTopBar(Canvas& canvas, const Layout& layout, const Mission& mission, int floor);
void drawBottomBar(Canvas& canvas, const Layout& layout, const Battle& battle, const Hint& hint);
/// Draws the side bar but not its widgets, which are passed only to find where the pack ends.
void drawSideBar(Canvas& canvas, const Layout& layout, const Mission& mission,
                 std::span<const Widget> widgets);
void drawWidget(Canvas& canvas, const Widget& widget, bool highlighted, const Battle& battle,
                const TileSet& tiles);
/// Draws the open page but not its widgets.
void drawPage(Canvas& canvas, const Layout& layout, const Mission& mission, const UiState& uiState,
              const TileSet& tiles);

} // namespace adjoin::retro::breach
