#include "formats/text/record.hpp"

#include <algorithm>
#include <charconv>

namespace adjoin {
namespace {

/// Calls `visit` with each word of the pattern, less other spellings and dropped numbers.
void forEachWord(LinePattern pattern, const auto& visit) {
  while (!pattern.empty()) {
    const auto word = patternWord(pattern, 0);
    if (word != "_") visit(word.substr(0, word.find('|')));
    pattern.remove_prefix(std::min(word.size() + 1, pattern.size()));
  }
}

RecordLayout layoutOf(LinePattern pattern) {
  RecordLayout layout;
  bool optional = false;
  forEachWord(pattern, [&](std::string_view word) {
    if (word == "?") {
      optional = true;
    } else if (!isKeyword(word)) {
      layout.types += word == "v" ? "ii" : word;
      if (!optional) layout.required = layout.types.size();
    } else if (layout.types.empty()) {
      layout.keywords += fmt::format("{}{}", layout.keywords.empty() ? "" : " ", word);
    }
  });
  return layout;
}

/// The fewest digits that the games read back as the same 32-bit number, with no exponent.
std::string formatDecimal(double value) {
  std::array<char, 64> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                       static_cast<float>(value), std::chars_format::fixed)
                             .ptr};
}

std::string formatValue(char type, const Record& record, std::size_t i) {
  switch (type) {
  case 'v': return fmt::format("{}.{}", record.integer(i, 0), record.integer(i + 1, 0));
  case 'i': return fmt::format("{}", record.integer(i));
  case 'u': return fmt::format("{}", record.bits(i));
  case 'x': return fmt::format("{:X}", record.bits(i));
  case 'f':
  case 'o': return formatDecimal(record.number(i));
  default: return std::string{record.word(i)};
  }
}

} // namespace

std::vector<RecordLayout> layoutsOf(std::span<const LinePattern> table) {
  std::vector<RecordLayout> layouts(table.size());
  std::ranges::transform(table, layouts.begin(), layoutOf);
  return layouts;
}

std::string formatRecord(LinePattern pattern, const Record& record) {
  std::string line;
  std::size_t next = 0;
  forEachWord(pattern, [&](std::string_view word) {
    if (word == "?") return;
    const auto text = isKeyword(word) ? std::string{word} : formatValue(word[0], record, next);
    if (!isKeyword(word)) next += word == "v" ? 2 : 1;
    if (!line.empty() && !text.empty()) line += ' ';
    line += text;
  });
  return line;
}

} // namespace adjoin
