#include "formats/text/record_grammar.hpp"

#include <algorithm>

namespace adjoin::grammar {
namespace {

std::string describeWanted(std::string_view word) {
  if (isKeyword(word)) return fmt::format("'{}'", word.substr(0, word.find('|')));
  if (word == "s" || word == "n") return "a name";
  if (word == "x") return "a hexadecimal id";
  if (word == "f") return fmt::format("a number within +-{:.0f}", limits::magnitude);
  return "a number";
}

std::string_view firstWord(std::string_view text) {
  constexpr std::size_t longestQuoted = 32;
  text = text.substr(0, longestQuoted);
  return {text.begin(), std::ranges::find_if(text, [](char c) { return c >= 0 && c <= ' '; })};
}

} // namespace

std::string quoteFound(std::string_view rest) {
  if (rest.empty()) return "the end of the file";
  const auto word = firstWord(rest);
  return word.empty() ? "the end of the line" : fmt::format("'{}'", fromLatin1(word));
}

void reportExpected(RecordState& state, std::string_view wanted, std::string_view rest) {
  const bool hasComma = firstWord(rest).find(',') != std::string_view::npos;
  state.report.error(codes::badLine, state.lines.positionOf(rest.data()), "expected {}, found {}{}",
                     describeWanted(wanted), quoteFound(rest),
                     hasComma ? "; write decimals with a point, not a comma" : "");
}

} // namespace adjoin::grammar
