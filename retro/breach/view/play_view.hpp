#pragma once

#include "retro/breach/drawing/tiles.hpp"
#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::breach {

/// The Edit button's callbacks.
struct EditorLink {
  std::function<void(Host&)> open;
  std::function<bool()> isUnsaved;
};

/// Shows a Mission, with the user's art where `gameFiles` has it.
[[nodiscard]] std::unique_ptr<GameView> makePlayView(const GameFiles& gameFiles,
                                                     Diagnostics& diagnostics, EditorLink editor);
[[nodiscard]] std::span<const KeyHelp> playKeys();
/// The game's sounds, with "click" and "refuse" for buttons.
[[nodiscard]] std::span<const SoundEffect> playSounds();

} // namespace adjoin::retro::breach
