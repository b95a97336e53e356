#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string_view>

namespace adjoin {

/// How one kind of line is written, such as "WALL: x V1: i MID: i o o".
///
/// Capitals are keywords (`A|B` accepts either). Small letters are values: `i` signed, `u`
/// unsigned, `x` hexadecimal, `f` decimal, `o` a texture offset, `s` a word, `n` a word that may
/// hold '#', and `v` a version, which is two values. `_` is a number that may be there and is
/// dropped. Everything after a `?` is optional.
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

/// The largest magnitude of a number of this type. Whole numbers wrap to 32 bits later, and editors
/// leave huge offsets behind, so both may be far larger than a coordinate.
[[nodiscard]] constexpr double maxValueOf(char type) {
  if (type == 'f') return limits::magnitude;
  return type == 'o' ? std::numeric_limits<float>::max() : 1e18;
}

/// The position in `table` of the line that starts with `keywords`. Others do not compile.
[[nodiscard]] consteval std::size_t tagOf(const auto& table, std::string_view keywords) {
  std::size_t tag = 0;
  while (!table.at(tag).starts_with(keywords) || table[tag].at(keywords.size()) != ' ') ++tag;
  return tag;
}

/// The values of one line. A damaged line has fewer than its pattern, and the rest take fallbacks.
struct Record {
  static constexpr std::size_t capacity = 24;

  std::size_t tag = 0; // the pattern's position in its format's table
  Position at;
  std::size_t count = 0;
  std::array<double, capacity> numbers{}; // each within `maxValueOf` its type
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

/// The values of a LinePattern, for code that goes through a table at run time.
struct RecordLayout {
  std::string keywords;     // the leading keywords, for messages
  std::string types;        // a letter for each value in a Record; a version is "ii"
  std::size_t required = 0; // how many values are mandatory
};

[[nodiscard]] std::vector<RecordLayout> layoutsOf(std::span<const LinePattern> table);

/// The record as the games write it, without a line break. No word may hold a space or '#'.
[[nodiscard]] std::string formatRecord(LinePattern pattern, const Record& record);

/// Limits the number of damaged lines, because a line of a few bytes still allocates a diagnostic
/// and a whole wall.
class DamagedLineCounter {
public:
  /// Throws InputError once there are too many.
  void add(const FileReport& report, Position at) {
    if (++lines_ <= limits::damagedLines) return;
    report.fail(codes::overLimit, at,
                fmt::format("more than {} lines are damaged", limits::damagedLines));
  }

private:
  std::size_t lines_ = 0;
};

} // namespace adjoin
