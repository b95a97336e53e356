#pragma once

#include "formats/core/text.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/level.hpp"

/// Validation shared by the DHTML and Spectrum readers.
namespace adjoin::retro::lemmings {

/// Text that is not UTF-8 is taken as Latin-1.
[[nodiscard]] inline std::string asUtf8(std::string_view text) {
  return printable(text) == text ? std::string{text} : fromLatin1(text);
}

/// Throws InputError when `value` is outside the range.
[[nodiscard]] inline int numberWithin(std::int64_t value, int minimum, int maximum,
                                      std::string_view what, const Origin& origin) {
  if (value >= minimum && value <= maximum) return static_cast<int>(value);
  throw InputError{
      {Severity::Error, codes::badSetting, origin.file, origin.at,
       fmt::format("{} is {}; it must be from {} to {}", what, value, minimum, maximum)}};
}

} // namespace adjoin::retro::lemmings
