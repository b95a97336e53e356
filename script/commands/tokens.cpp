#include "script/commands/tokens.hpp"

#include "formats/core/limits.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/parse_double.hpp"
#include "formats/text/word_lines.hpp"
#include "script/commands/pose.hpp"
#include "script/words.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace adjoin {
namespace {

namespace peg = grammar::peg;
using grammar::blanks;

struct quoted_text : peg::star<peg::not_one<'"'>> {};
struct quoted : peg::seq<peg::one<'"'>, quoted_text, peg::one<'"'>> {};
struct unescaped_text : peg::plus<peg::not_one<'"', '\\'>> {};
struct escape : peg::seq<peg::one<'\\'>, peg::any> {};
struct escaped_quoted
    : peg::seq<peg::one<'"'>, peg::star<peg::sor<unescaped_text, escape>>, peg::one<'"'>> {};
struct id_mark : peg::seq<peg::one<'(', '!'>, peg::one<'#'>> {};
struct plain_character : peg::seq<peg::not_at<peg::one<'"', '#', '='>>, grammar::word_character> {};
struct plain_text : peg::plus<peg::sor<id_mark, plain_character>> {};
struct equals : peg::one<'='> {};
template <typename Quoted>
struct word : peg::sor<equals, peg::plus<peg::sor<Quoted, plain_text>>> {};
struct comment : peg::seq<peg::one<'#'>, peg::star<peg::any>> {};
struct object_number
    : peg::seq<peg::one<'#'>, peg::digit, peg::star<peg::sor<peg::digit, peg::one<'.'>>>> {};
struct object_verb
    : peg::seq<peg::sor<peg::istring<'k', 'i', 'l', 'l'>, peg::istring<'n', 'u', 'd', 'g', 'e'>>,
               peg::at<grammar::blank, blanks, object_number>> {};
template <typename Quoted>
struct command_line : peg::seq<blanks, peg::opt<object_verb, blanks, object_number, blanks>,
                               peg::star<word<Quoted>, blanks>, peg::opt<comment>, peg::eof> {};
// Elsewhere a backslash is plain text, as in a Windows path.
struct escaped_mark
    : peg::seq<blanks, peg::istring<'e', 's', 'c', 'a', 'p', 'e', 'd'>, grammar::blank> {};
struct escaped_line : peg::seq<escaped_mark, command_line<escaped_quoted>> {};

struct Words {
  std::vector<std::string> done;
  std::string current;
};

template <typename Rule> struct Build : peg::nothing<Rule> {};
template <> struct Build<plain_text> {
  static void apply(const auto& in, Words& words) { words.current += in.string_view(); }
};
template <> struct Build<quoted_text> : Build<plain_text> {};
template <> struct Build<equals> : Build<plain_text> {};
template <> struct Build<unescaped_text> : Build<plain_text> {};
template <> struct Build<escape> {
  static void apply(const auto& in, Words& words) {
    const std::size_t which = std::string_view{"\"\\nr"}.find(in.peek_char(1));
    if (which == std::string_view::npos)
      throw CommandError{R"(a backslash must be part of \", \\, \n or \r)"};
    words.current += "\"\\\n\r"[which];
  }
};
template <> struct Build<object_verb> {
  static void apply(const auto& in, Words& words) { words.done.push_back(in.string()); }
};
template <> struct Build<object_number> : Build<object_verb> {};
template <typename Quoted> struct Build<word<Quoted>> {
  static void apply0(Words& words) { words.done.push_back(std::exchange(words.current, {})); }
};

} // namespace

Tokens::Tokens(std::string_view line) : isEscaped_{grammar::parse<escaped_mark>(line)} {
  Words words;
  if (!(isEscaped_ ? grammar::parse<escaped_line, Build>(line, words)
                   : grammar::parse<command_line<quoted>, Build>(line, words))) {
    throw CommandError{"a double quote is never closed"};
  }
  words_ = std::move(words.done);
}

std::string Tokens::take(std::string_view what) {
  if (atEnd()) throw CommandError{fmt::format("the line ends where {} should be", what)};
  return words_[next_++];
}

bool Tokens::accept(std::string_view keyword) {
  const bool matches = !atEnd() && sameIgnoringCase(words_[next_], keyword);
  if (matches) ++next_;
  return matches;
}

void Tokens::require(std::string_view keyword) {
  const auto found = take(fmt::format("'{}'", keyword));
  if (!sameIgnoringCase(found, keyword)) {
    throw CommandError{fmt::format("expected '{}', found '{}'", keyword, found)};
  }
}

std::size_t Tokens::choose(std::string_view what, std::span<const std::string_view> choices) {
  const auto found = take(what);
  if (const auto position = enumNamed<std::size_t>(choices, found)) return *position;
  const auto hint = suggestion(found, choices);
  throw CommandError{
      fmt::format("'{}' is not {}{}", found, what,
                  hint.empty() ? fmt::format("; use {}", fmt::join(choices, ", ")) : hint)};
}

double Tokens::number(std::string_view what) {
  const auto found = take(what);
  if (const auto value = exactNumber(found)) return *value;
  throw CommandError{fmt::format("expected {}, found '{}'", what, found)};
}

std::optional<double> Tokens::acceptNumber() {
  const auto value = atEnd() ? std::nullopt : exactNumber(words_[next_]);
  if (value) ++next_;
  return value;
}

std::uint32_t Tokens::wholeNumber(std::string_view what) {
  const double value = number(what);
  if (value != std::floor(value) || value < INT32_MIN || value > UINT32_MAX) {
    throw CommandError{fmt::format("{} must be a whole number of at most 32 bits", what)};
  }
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
}

std::string Tokens::rest() {
  const auto first = std::exchange(next_, words_.size());
  return fmt::format("{}", fmt::join(std::span{words_}.subspan(first), " "));
}

void Tokens::requireEnd() const {
  if (!atEnd()) throw CommandError{fmt::format("'{}' is one word too many", words_[next_])};
}

std::string markedIfEscaped(const std::string& line) {
  return line.find('\\') == std::string::npos ? line : "escaped " + line;
}

std::optional<double> exactNumber(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double value = 0;
  const char* const end = word.data() + word.size();
  const auto result = parseDouble(word.data(), end, value);
  const bool whole = result.ec == std::errc{} && result.ptr == end && std::isfinite(value);
  return whole ? std::optional{value} : std::nullopt;
}

std::vector<std::string_view> linesOf(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), limits::wordFileBytes);
  std::vector<std::string_view> lines;
  forEachLine(file, [&](std::string_view line) { lines.push_back(line); });
  return lines;
}

} // namespace adjoin
