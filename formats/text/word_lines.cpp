#include "formats/text/word_lines.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/found_text.hpp"
#include "formats/text/parse_double.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace adjoin {
namespace {

using namespace grammar;

struct hash_comment : peg::seq<peg::one<'#'>, rest_of_line> {};
struct slash_comment : peg::seq<peg::two<'/'>, rest_of_line> {};
// As in Dark Forces, the opening star can close the comment too, and the end of the file does.
struct block_comment
    : peg::seq<
          peg::one<'/'>, peg::at<peg::one<'*'>>,
          peg::until<peg::sor<peg::string<'*', '/'>, peg::eof>, peg::sor<line_break, peg::any>>> {};
struct slashes : peg::sor<slash_comment, block_comment> {};

struct quoted_text : peg::star<peg::not_one<'"', '\r', '\n'>> {};
struct quoted : peg::seq<peg::one<'"'>, quoted_text, peg::opt<peg::one<'"'>>> {};

template <typename Comment> struct word : peg::plus<peg::not_at<Comment>, word_character> {};

template <typename Comment, typename Quoted = peg::failure>
struct word_file : peg::star<peg::sor<blank, line_break, Comment, Quoted, word<Comment>>> {};

struct State {
  LineCounter counter;
  std::vector<std::string_view>& words;
  std::vector<WordLine>& lines;
  std::vector<std::size_t> firstWords;
};

template <typename Rule> struct Build : peg::nothing<Rule> {};

template <> struct Build<line_break> {
  static void apply(const auto& in, State& state) { state.counter.nextLine(in.end()); }
};

template <> struct Build<quoted_text> {
  static void apply(const auto& in, State& state) {
    const Position at = state.counter.positionOf(in.begin());
    if (state.lines.empty() || state.lines.back().at.line != at.line) {
      state.lines.push_back({at, in.string_view(), {}});
      state.firstWords.push_back(state.words.size());
    }
    auto& text = state.lines.back().text;
    text = {text.data(), in.end()};
    state.words.push_back(in.string_view());
  }
};

template <typename Comment> struct Build<word<Comment>> {
  static void apply(const auto& in, State& state) {
    Build<quoted_text>::apply(in, state);
    state.words.back() = state.words.back().substr(0, maxNameLength);
  }
};

std::string_view withoutPlus(std::string_view word) {
  return word.starts_with('+') ? word.substr(1) : word;
}

} // namespace

void forEachLine(const File& file, const std::function<void(std::string_view)>& take) {
  const std::string_view text = textOf(file);
  // A search for one character is many times as fast as one for either of two.
  std::size_t nextLf = text.find('\n');
  std::size_t nextCr = text.find('\r');
  std::size_t start = 0;
  for (std::size_t end = 0; (end = std::min(nextLf, nextCr)) < text.size();) {
    take(text.substr(start, end - start));
    start = end + (nextLf == end + 1 ? 2 : 1);
    if (nextLf < start) nextLf = text.find('\n', start);
    if (nextCr < start) nextCr = text.find('\r', start);
  }
  take(text.substr(start));
}

bool WordLine::is(std::string_view keyword) const { return sameIgnoringCase(word(0), keyword); }

WordLines::WordLines(const File& file, Comments comments) {
  requireReadableSize(file.name, file.bytes.size(), limits::wordFileBytes);
  const auto text = textOf(file);
  State state{LineCounter{text.data()}, words_, lines_, {}};
  switch (comments) {
  case Comments::Hash: parse<word_file<hash_comment>, Build>(text, state); break;
  case Comments::HashAndSlashes:
    parse<word_file<peg::sor<hash_comment, slashes>>, Build>(text, state);
    break;
  case Comments::HashUnlessQuoted:
    parse<word_file<hash_comment, quoted>, Build>(text, state);
    break;
  }
  state.firstWords.push_back(words_.size());
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const std::size_t first = state.firstWords[i];
    lines_[i].words = std::span{words_}.subspan(first, state.firstWords[i + 1] - first);
  }
}

void WordLines::requireHeader(std::string_view keyword, std::string_view kind,
                              const FileReport& report) const {
  if (std::ranges::any_of(lines_, [&](const WordLine& line) { return line.is(keyword); })) return;
  report.fail(codes::unreadable, {1}, fmt::format("is not {}: it has no {} line", kind, keyword));
}

std::optional<double> leadingDecimal(std::string_view word) {
  word = withoutPlus(word);
  double value = 0;
  const auto result = parseDouble(word.data(), word.data() + word.size(), value);
  if (result.ec != std::errc{} || !std::isfinite(value)) return std::nullopt;
  return std::clamp(value, -limits::magnitude, limits::magnitude);
}

std::optional<double> expectDecimal(std::string_view what, std::string_view word, Position at,
                                    const FileReport& report) {
  const auto value = leadingDecimal(word);
  if (!value || word.find(',') != std::string_view::npos) {
    report.warn(codes::misreadNumber, at, "{} needs a number, found {}{}", what,
                word.empty() ? "nothing" : quoteFound(word), commaAdvice(word));
  } else if (std::abs(*value) == limits::magnitude) {
    report.warn(codes::overLimit, at, "{} must stay below {:.0f} either way, found {}", what,
                limits::magnitude, quoteFound(word));
  }
  return value;
}

std::optional<std::int64_t> leadingInteger(std::string_view word, int base) {
  word = withoutPlus(word);
  std::int64_t value = 0;
  const auto result = std::from_chars(word.data(), word.data() + word.size(), value, base);
  return result.ec == std::errc{} ? std::optional{value} : std::nullopt;
}

} // namespace adjoin
