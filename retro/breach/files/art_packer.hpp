#pragma once

#include "formats/archive/file_stack.hpp"

namespace adjoin::retro::breach {

/// Packs the sheets that `list`, a `.par` file, names into a file such as `gfx`, as the port's
/// tool MR does. The sheets are ILBM or PNG files among `files`. Throws InputError.
[[nodiscard]] std::string packArt(const File& list, const FileStack& files,
                                  Diagnostics& diagnostics);

} // namespace adjoin::retro::breach
