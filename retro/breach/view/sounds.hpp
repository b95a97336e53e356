#pragma once

#include "formats/archive/file_stack.hpp"
#include "retro/common/view/game_view.hpp"

namespace adjoin::retro::breach {

/// One of the port's samples, for GameViewType::usersSound.
[[nodiscard]] std::optional<Sound> portSound(std::string_view name, const FileStack& files,
                                             Diagnostics& diagnostics);
/// The port's song `title`, `success` or `fail`.
[[nodiscard]] MusicDecoder portMusic(const std::string& name, const FileStack& files);

} // namespace adjoin::retro::breach
