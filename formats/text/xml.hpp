#pragma once

#include "formats/core/text.hpp"

#include <fmt/core.h>

namespace adjoin {

/// Text for an XML element or a quoted attribute, in which it stays text.
[[nodiscard]] inline std::string xmlEscaped(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    const bool isMarkup = std::string_view{"&<>\"\t"}.find(c) != std::string_view::npos;
    result += isMarkup ? fmt::format("&#{};", int{c}) : std::string{c};
  }
  return result;
}

} // namespace adjoin
