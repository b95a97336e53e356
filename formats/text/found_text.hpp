#pragma once

#include <string>
#include <string_view>

namespace adjoin {

/// The word at the start of `rest`, quoted for a message.
[[nodiscard]] std::string quoteFound(std::string_view rest);
/// Advice to append to a message if the number at the start of `rest` has a comma, or else empty.
[[nodiscard]] std::string_view commaAdvice(std::string_view rest);

} // namespace adjoin
