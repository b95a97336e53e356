#pragma once

#include "formats/core/file.hpp"
#include "formats/image/sprite.hpp"

namespace adjoin {

// Both readers throw InputError. Neither format has a signature, so choose by the extension.

/// Every action loops. In the game, only the object's logic stops an action.
[[nodiscard]] Sprite readWax(const File& file);
/// One action with one frame.
[[nodiscard]] Sprite readFme(const File& file);

} // namespace adjoin
