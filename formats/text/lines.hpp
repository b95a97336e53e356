#pragma once

#include "formats/core/file.hpp"

#include <functional>

namespace adjoin {

/// Calls `take` with each line, for any line ending. No line is stored, so the file may be of any
/// size. Throws InputError for UTF-16.
void forEachLine(const File& file, const std::function<void(std::string_view)>& take);

} // namespace adjoin
