#pragma once

#include "formats/core/diagnostics.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

namespace adjoin {

/// How one kind of line is written, such as "WALL: x V1: i MID: i f f".
///
/// Capitals are keywords (`A|B` accepts either). Small letters are values: `i` signed, `u`
/// unsigned, `x` hexadecimal, `f` decimal, `s` a word, `n` a word that may hold '#', and `v` a
/// version, which is two values. `_` is a number that may be there and is dropped. Everything after
/// a `?` is optional.
using LinePattern = std::string_view;

/// The word of `pattern` at `index`, or nothing past the last.
[[nodiscard]] constexpr std::string_view patternWord(LinePattern pattern, std::size_t index) {
  for (; index > 0; --index) {
    const auto space = pattern.find(' ');
    if (space == std::string_view::npos) return {};
    pattern.remove_prefix(space + 1);
  }
  return pattern.substr(0, pattern.find(' '));
}

[[nodiscard]] constexpr bool isKeyword(std::string_view word) {
  return !word.empty() && word[0] >= 'A' && word[0] <= 'Z';
}

/// The values of one line. A damaged line has fewer than its pattern, and fallbacks stand in.
struct Record {
  static constexpr std::size_t capacity = 24;

  std::size_t tag = 0; // the pattern's position in its format's table
  Position at;
  std::size_t count = 0;
  std::array<double, capacity> numbers{}; // finite, and small enough for 64 bits
  std::array<std::string_view, capacity> words{};

  [[nodiscard]] double number(std::size_t i, double fallback = 0) const {
    return i < count ? numbers[i] : fallback;
  }
  /// Wrapped to 32 bits, as the games read it: 4294967295 is -1.
  [[nodiscard]] std::int32_t integer(std::size_t i, std::int32_t fallback = -1) const {
    return i < count ? static_cast<std::int32_t>(static_cast<std::int64_t>(numbers[i])) : fallback;
  }
  [[nodiscard]] std::uint32_t bits(std::size_t i) const {
    return static_cast<std::uint32_t>(integer(i, 0));
  }
  [[nodiscard]] std::string_view word(std::size_t i) const {
    return i < count ? words[i] : std::string_view{};
  }
};

using RecordSink = std::function<void(const Record&)>;

/// Text that no record holds. It is never empty, and points into the file.
struct SkippedText {
  enum class Kind : std::uint8_t {
    Number,  // a pattern's `_`
    LineEnd, // all after a line's last value, or a whole line without one
  };
  Kind kind;
  std::string_view text;
  Position at;
};

using SkippedSink = std::function<void(const SkippedText&)>;

} // namespace adjoin
