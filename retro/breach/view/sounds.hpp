#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/sound/sound.hpp"

namespace adjoin::retro::breach {

/// One of the port's samples or songs, for GameViewType::usersSound. The songs are `title`,
/// `success` and `fail`.
[[nodiscard]] std::optional<Sound> portSound(std::string_view name, const FileStack& files,
                                             Diagnostics& diagnostics);

} // namespace adjoin::retro::breach
