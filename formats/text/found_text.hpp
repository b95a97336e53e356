#pragma once

#include "formats/core/diagnostics.hpp"

/// Makes words that were found in a file fit to keep and to quote.
namespace adjoin {

/// The word at the start of `rest`, quoted for a message.
[[nodiscard]] std::string quoteFound(std::string_view rest);
/// Advice to append to a message if the number at the start of `rest` has a comma, or else empty.
[[nodiscard]] std::string_view commaAdvice(std::string_view rest);

/// The maximum length of a name, because names are copied into objects and diagnostics. No line in
/// either game is this long.
inline constexpr std::size_t maxNameLength = 255;

/// Truncates a UTF-8 `name` to `maxNameLength` bytes, and reports an error if it was longer.
[[nodiscard]] std::string truncatedName(std::string name, Position at, const FileReport& report);

} // namespace adjoin
