#include "formats/text/found_text.hpp"

#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

std::string_view firstWord(std::string_view text) {
  constexpr std::size_t maxQuotedLength = 32;
  text = text.substr(0, maxQuotedLength);
  return {text.begin(), std::ranges::find_if(text, [](unsigned char c) { return c <= ' '; })};
}

} // namespace

std::string quoteFound(std::string_view rest) {
  if (rest.empty()) return "the end of the file";
  const auto word = firstWord(rest);
  return word.empty() ? "the end of the line" : fmt::format("'{}'", fromLatin1(word));
}

std::string_view commaAdvice(std::string_view rest) {
  const bool hasComma = firstWord(rest).find(',') != std::string_view::npos;
  return hasComma ? "; write decimals with a point, not a comma" : "";
}

std::string truncatedName(std::string name, Position at, const FileReport& report) {
  if (name.size() <= maxNameLength) return name;
  report.error(codes::overLimit, at, "a name may have at most {} characters; the rest is left out",
               maxNameLength);
  return printable(name.substr(0, maxNameLength)); // the cut may fall inside a letter
}

} // namespace adjoin
