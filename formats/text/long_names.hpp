#pragma once

#include "formats/core/diagnostics.hpp"

namespace adjoin {

/// The maximum length of a name, because names are copied into objects and diagnostics. No line in
/// either game is this long.
inline constexpr std::size_t maxNameLength = 255;

/// Truncates a UTF-8 `name` to `maxNameLength` bytes, and reports an error if it was longer.
[[nodiscard]] std::string truncatedName(std::string name, Position at, const FileReport& report);

} // namespace adjoin
