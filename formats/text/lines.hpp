#pragma once

#include "formats/core/file.hpp"

#include <functional>

namespace adjoin {

/// Hands over a file's lines in turn, whatever ends them. It keeps none, so the file may be of any
/// size. Throws InputError for UTF-16.
void forEachLine(const File& file, const std::function<void(std::string_view)>& take);

} // namespace adjoin
