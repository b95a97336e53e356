#pragma once

#include "retro/breach/drawing/tiles.hpp"
#include "retro/common/view/game_view.hpp"

namespace adjoin::breach {

/// What lies behind the Edit button.
struct EditorLink {
  std::function<void(retro::Host&)> open;
  std::function<bool()> isUnsaved;
};

/// Shows a Mission, with the user's art where the shelf has it.
[[nodiscard]] std::unique_ptr<retro::GameView>
makePlayView(const retro::GameFiles& gameFiles, Diagnostics& diagnostics, EditorLink editor);
[[nodiscard]] std::span<const retro::KeyHelp> playKeys();
/// They include "click" and "refuse", for buttons.
[[nodiscard]] std::span<const retro::SoundRecipe> playSounds();

} // namespace adjoin::breach
