#pragma once

#include "formats/core/file.hpp"

#include <span>

namespace adjoin {

/// Writes each file to the path in its `name`, creating folders. No file is replaced until all have
/// been written. Throws InputError.
void writeFiles(std::span<const File> files, Overwrite overwrite);

} // namespace adjoin
