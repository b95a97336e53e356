#pragma once

#include "retro/breach/drawing/tiles.hpp"
#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::breach {

/// The Edit button's callbacks.
struct EditorLink {
  std::function<void(Host&)> open;
  std::function<bool()> isUnsaved;
};

/// Shows a Mission. `tiles` must outlive the view.
[[nodiscard]] std::unique_ptr<GameView> makePlayView(const TileSet& tiles, EditorLink editor);

} // namespace adjoin::retro::breach
