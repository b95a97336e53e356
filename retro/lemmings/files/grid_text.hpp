#pragma once

#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

/// Decodes a codebase's run-length `level` string, which starts at `origin`. Throws InputError.
[[nodiscard]] Grid decodeGrid(std::string_view text, Point size, const Origin& origin);
[[nodiscard]] std::string encodeGrid(const Grid& grid);

} // namespace adjoin::retro::lemmings
