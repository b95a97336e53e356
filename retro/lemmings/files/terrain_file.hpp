#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/lemmings/files/level_files.hpp"

namespace adjoin::lemmings {

/// Where to write the codebase or bitmap of the level file `output`, so that no other level
/// changes. That is under the name `wanted` where it can be, and otherwise under one made from the
/// output's, with a note. Throws InputError.
[[nodiscard]] std::filesystem::path terrainPathFor(const std::filesystem::path& output,
                                                   Format format, const std::string& wanted,
                                                   Diagnostics& diagnostics);

/// `cb_STEM.js` for a DHTML level, and `STEM.bmp` for a Spectrum one.
[[nodiscard]] std::string terrainName(std::string_view stem, Format format);

} // namespace adjoin::lemmings
