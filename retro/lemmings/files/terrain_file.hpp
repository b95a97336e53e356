#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/lemmings/files/level_files.hpp"

namespace adjoin::retro::lemmings {

/// Chooses a path for the codebase or bitmap of the level file `output`, so that no other level
/// changes. Prefers `oldName`, or else a name made from the output's. If that name is taken,
/// makes another and adds a note. Throws InputError.
[[nodiscard]] std::filesystem::path terrainPathFor(const std::filesystem::path& output,
                                                   Format format, Diagnostics& diagnostics,
                                                   const std::optional<std::string>& oldName = {});

} // namespace adjoin::retro::lemmings
