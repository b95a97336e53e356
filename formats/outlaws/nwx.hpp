#pragma once

#include "formats/core/file.hpp"
#include "formats/image/sprite.hpp"

namespace adjoin {

/// Each choreography becomes the action of the same number. Throws InputError.
[[nodiscard]] Sprite readNwx(const File& file);

} // namespace adjoin
