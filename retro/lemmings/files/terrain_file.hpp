#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/lemmings/files/level_files.hpp"

namespace adjoin::retro::lemmings {

/// Chooses a path for the codebase or bitmap of the level file `output`, so that no other level
/// changes. Uses the name `wanted` if it is free, and otherwise derives a name from the output's
/// and adds a note. Throws InputError.
[[nodiscard]] std::filesystem::path terrainPathFor(const std::filesystem::path& output,
                                                   Format format, const std::string& wanted,
                                                   Diagnostics& diagnostics);

/// `cb_STEM.js` for a DHTML level, and `STEM.bmp` for a Spectrum one.
[[nodiscard]] std::string terrainName(std::string_view stem, Format format);

} // namespace adjoin::retro::lemmings
