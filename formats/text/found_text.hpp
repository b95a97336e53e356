#pragma once

#include <string>
#include <string_view>

namespace adjoin {

/// The word at the start of `rest`, quoted for a message.
[[nodiscard]] std::string quoteFound(std::string_view rest);
/// What to add to a message when that word should be a number and has a comma. Otherwise empty.
[[nodiscard]] std::string_view commaAdvice(std::string_view rest);

} // namespace adjoin
