#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/image/decode.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

/// The frames of a picture that the user's copy has in `folder`, or failing that anywhere. Empty
/// when it is absent or damaged. Damage is reported as a warning.
[[nodiscard]] std::vector<AnimationFrame> readPicture(std::string_view folder,
                                                      std::string_view name, const FileStack& files,
                                                      Diagnostics& diagnostics);

} // namespace adjoin::retro::lemmings
