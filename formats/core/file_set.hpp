#pragma once

#include "formats/core/file.hpp"

#include <span>

namespace adjoin {

/// Writes each file at its name, with the folders it needs. None is put in place until all have
/// been written. Throws InputError.
void writeFiles(std::span<const File> files, Overwrite overwrite);

} // namespace adjoin
