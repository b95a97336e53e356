#pragma once

#include "formats/core/diagnostics.hpp"

namespace adjoin {

/// Names are copied into objects and findings, so a longer word is cut. No line in either game is
/// as long.
inline constexpr std::size_t longestWord = 255;

/// `name`, in UTF-8, cut to that many bytes with a report if it has more.
[[nodiscard]] std::string truncatedName(std::string name, Position at, const FileReport& report);

} // namespace adjoin
