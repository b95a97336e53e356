#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "retro/breakout/files/codes.hpp"

namespace adjoin::retro::breakout {

/// Any value in Rusty Object Notation.
struct RonValue {
  enum class Shape : std::uint8_t {
    Word,  // a number, or a name such as None
    Text,  // a string
    Tuple, // (a, b) or (x: a, y: b), with or without a name in front
    List,  // [a, b]
    Map,   // {k: v}
  };

  Shape shape = Shape::Word;
  Position at;
  std::string key;  // the field name before the colon, if any
  std::string text; // the word, the string as UTF-8, or the tuple's name
  std::vector<RonValue> items;
};

/// Throws InputError.
[[nodiscard]] RonValue parseRon(const File& file, std::size_t maxBytes = maxRonBytes);
/// The bytes of the first UTF-8 character.
[[nodiscard]] std::string_view firstCharacterOf(std::string_view utf8);
/// A quoted and escaped RON string literal.
[[nodiscard]] std::string ronString(std::string_view utf8);

} // namespace adjoin::retro::breakout
