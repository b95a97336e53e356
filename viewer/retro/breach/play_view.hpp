#pragma once

#include "renderer/retro/breach/tiles.hpp"
#include "viewer/retro/view.hpp"

namespace adjoin::breach {

/// Shows a Mission, with the user's art where the shelf has it.
[[nodiscard]] std::unique_ptr<retro::View> makePlayView(const retro::Shelf& shelf,
                                                        Diagnostics& diagnostics);
[[nodiscard]] std::span<const retro::KeyHelp> playKeys();
/// They include "click" and "refuse", for buttons.
[[nodiscard]] std::span<const retro::SoundRecipe> playSounds();
/// Room for one more button, where the play view draws only its top bar and ignores clicks.
[[nodiscard]] retro::Box spareButtonBox(retro::Point canvasSize);

} // namespace adjoin::breach
