#include "formats/text/record_grammar.hpp"

#include "formats/core/limits.hpp"

namespace adjoin::grammar {
namespace {

std::string describeExpected(std::string_view word) {
  if (isKeyword(word)) return fmt::format("'{}'", word.substr(0, word.find('|')));
  if (word == "s" || word == "n") return "a name";
  if (word == "x") return "a hexadecimal id";
  if (word == "f") return fmt::format("a number within +-{:.0f}", limits::magnitude);
  return "a number";
}

} // namespace

void reportExpected(RecordState& state, std::string_view wanted, std::string_view rest) {
  state.damage.add(state.report, state.record.at);
  const Position at = state.lines.positionOf(rest.data());
  state.utf8.check(rest.substr(0, rest.find_first_of(" \t#\r\n")), at);
  state.report.error(codes::badLine, at, "expected {}, found {}{}", describeExpected(wanted),
                     quoteFound(rest), commaAdvice(rest));
}

} // namespace adjoin::grammar
