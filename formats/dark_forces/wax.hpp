#pragma once

#include "formats/core/file.hpp"
#include "formats/image/sprite.hpp"

namespace adjoin {

// Both throw InputError. Neither format has a mark to know it by, so go by the extension.

/// Every action loops; in the game it is the object's logic that stops one.
[[nodiscard]] Sprite readWax(const File& file);
/// One action with one frame.
[[nodiscard]] Sprite readFme(const File& file);

} // namespace adjoin
