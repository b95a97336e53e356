#pragma once

#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/found_text.hpp"
#include "formats/text/parse_double.hpp"
#include "formats/text/record.hpp"
#include "formats/text/utf8.hpp"

#include <charconv>
#include <utility>

/// Turns a table of line patterns (see record.hpp) into a PEGTL grammar at compile time, so that a
/// format is written down once, the way its documents write it.
namespace adjoin::grammar {

struct RecordState {
  Record record;
  LineCounter lines;
  const RecordSink& sink;
  const FileReport& report;
  const SkippedSink& skipped; // may be empty
  Utf8Check utf8;
  DamagedLineCounter damage{};

  void push(double number) { record.numbers[record.count++] = number; }
  void push(std::string_view word) {
    utf8.check(word, lines.positionOf(word.data()));
    record.words[record.count++] = word;
  }
  void skip(SkippedText::Kind kind, std::string_view text) const {
    if (skipped && !text.empty()) skipped({kind, text, lines.positionOf(text.data())});
  }
};

void reportExpected(RecordState& state, std::string_view wanted, std::string_view rest);

/// A rule that updates the state while it matches. `Reader::read` returns where it stopped, or
/// null. Numbers are most of a level, and a rule plus an action would scan each number twice.
template <typename Reader> struct custom_rule {
  using rule_t = custom_rule;
  using subs_t = peg::empty_list;

  template <peg::apply_mode, peg::rewind_mode, template <typename...> class,
            template <typename...> class>
  static bool match(Input& in, RecordState& state) {
    const char* const stop = Reader::read(in.current(), in.end(), state);
    if (stop != nullptr) in.bump_in_this_line(static_cast<std::size_t>(stop - in.current()));
    return stop != nullptr;
  }
};

template <char Type> struct DecimalReader {
  static const char* read(const char* at, const char* end, RecordState& state) {
    constexpr double maxValue = maxValueOf(Type);
    static constexpr std::array<double, 16> powersOfTen{
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    std::int64_t digitsSoFar = 0;
    const auto digits = [&] {
      const char* const first = at;
      auto sum = static_cast<std::uint64_t>(digitsSoFar);
      for (; at != end && *at >= '0' && *at <= '9'; ++at) sum = sum * 10 + (*at - '0');
      digitsSoFar = static_cast<std::int64_t>(sum);
      return static_cast<std::size_t>(at - first);
    };

    const bool negative = at != end && *at == '-';
    if (negative || (at != end && *at == '+')) ++at;
    const char* const start = at;
    const std::size_t whole = digits();
    std::size_t places = 0;
    if (at != end && *at == '.') {
      ++at;
      places = digits();
    }
    if (whole + places == 0 || (at != end && *at == ',')) return nullptr;

    auto value = static_cast<double>(digitsSoFar);
    if (whole + places >= powersOfTen.size() || (at != end && (*at == 'e' || *at == 'E'))) {
      const auto result = parseDouble(start, end, value);
      if (result.ec != std::errc{}) return nullptr;
      at = result.ptr;
    } else if (places != 0) {
      value /= powersOfTen[places]; // both are exact, so the quotient is correctly rounded
    }
    if (value > maxValue) return nullptr;
    state.push(negative ? -value : value);
    return at;
  }
};

template <int Base> struct DigitsReader {
  static const char* read(const char* at, const char* end, RecordState& state) {
    std::int64_t value = 0;
    const auto result = std::from_chars(at, end, value, Base);
    if (result.ec != std::errc{}) return nullptr;
    state.push(static_cast<std::uint32_t>(value));
    return result.ptr;
  }
};

template <const auto& Table, std::size_t Tag, std::size_t Word>
inline constexpr std::string_view wordOf = patternWord(Table[Tag], Word);

/// Reports that the pattern's word is not there, and fails.
template <const std::string_view& Wanted> struct ReportMissing {
  static const char* read(const char* at, const char* end, RecordState& state) {
    reportExpected(state, Wanted, {at, end});
    return nullptr;
  }
};

struct plain_word : peg::plus<peg::not_at<peg::one<'#'>>, word_character> {};
struct name_word : peg::plus<word_character> {};
struct minor_version : peg::seq<peg::one<'.'>, custom_rule<DigitsReader<10>>> {};
struct dropped_number : peg::star<peg::ranges<'0', '9', '-'>> {};
struct keyword_end : peg::not_at<peg::sor<peg::identifier_other, peg::one<':'>>> {};
struct line_is_over : peg::at<peg::sor<peg::one<'#', ';', '\r', '\n'>, peg::eof>> {};

template <char Type> struct value : custom_rule<DecimalReader<Type>> {};
template <> struct value<'x'> : custom_rule<DigitsReader<16>> {};
template <> struct value<'v'> : peg::seq<custom_rule<DigitsReader<10>>, peg::opt<minor_version>> {};
template <> struct value<'s'> : peg::seq<plain_word> {};
template <> struct value<'n'> : peg::seq<name_word> {};
template <> struct value<'_'> : dropped_number {};

template <const std::string_view& Word, std::size_t From, std::size_t... Letters>
auto keywordRule(std::index_sequence<Letters...>) {
  using letters = peg::istring<Word[From + Letters]...>;
  return std::conditional_t<Word.back() == ':', letters, peg::seq<letters, keyword_end>>{};
}

template <const std::string_view& Word> auto ruleForWord() {
  constexpr auto bar = Word.find('|');
  if constexpr (!isKeyword(Word)) {
    return value<Word[0]>{};
  } else if constexpr (bar == std::string_view::npos) {
    return keywordRule<Word, 0>(std::make_index_sequence<Word.size()>{});
  } else {
    return peg::sor<decltype(keywordRule<Word, 0>(std::make_index_sequence<bar>{})),
                    decltype(keywordRule<Word, bar + 1>(
                        std::make_index_sequence<Word.size() - bar - 1>{}))>{};
  }
}

/// The pattern from its first value on. Whatever does not match is reported.
template <const auto& Table, std::size_t Tag, std::size_t Word, bool Optional = false>
auto ruleForValues() {
  constexpr auto word = wordOf<Table, Tag, Word>;
  if constexpr (word.empty()) {
    return peg::success{};
  } else if constexpr (word == "?") {
    return ruleForValues<Table, Tag, Word + 1, true>();
  } else {
    using report_missing = custom_rule<ReportMissing<wordOf<Table, Tag, Word>>>;
    using absent = std::conditional_t<Optional, peg::seq<peg::not_at<line_is_over>, report_missing>,
                                      report_missing>;
    return peg::seq<blanks, peg::sor<decltype(ruleForWord<wordOf<Table, Tag, Word>>()), absent>,
                    decltype(ruleForValues<Table, Tag, Word + 1, Optional>())>{};
  }
}

template <std::size_t Tag> struct record_end : peg::success {};

/// The leading keywords decide the kind of line. Once they match, the line always yields a record.
template <const auto& Table, std::size_t Tag, std::size_t Word = 0> auto ruleForLine() {
  constexpr auto word = wordOf<Table, Tag, Word>;
  if constexpr (isKeyword(word)) {
    return peg::seq<decltype(ruleForWord<wordOf<Table, Tag, Word>>()), blanks,
                    decltype(ruleForLine<Table, Tag, Word + 1>())>{};
  } else {
    return peg::seq<peg::opt<decltype(ruleForValues<Table, Tag, Word>())>, record_end<Tag>>{};
  }
}

/// Tables end with their commonest lines, so they are tried backwards.
template <const auto& Table, std::size_t... Tags> auto ruleForTable(std::index_sequence<Tags...>) {
  return peg::sor<decltype(ruleForLine<Table, Table.size() - 1 - Tags>())...>{};
}

struct line_start : peg::success {};
struct line_end : rest_of_line {};
struct unknown_line : peg::plus<word_character> {};

template <const auto& Table>
struct known_line : decltype(ruleForTable<Table>(std::make_index_sequence<Table.size()>{})) {};

template <const auto& Table>
struct record_line
    : peg::seq<blanks, line_start, peg::sor<line_is_over, known_line<Table>, unknown_line>, blanks,
               line_end> {};

template <const auto& Table> struct record_file : peg::list<record_line<Table>, line_break> {};

template <typename Rule> struct BuildRecord : peg::nothing<Rule> {};

template <> struct BuildRecord<line_start> {
  static void apply(const auto& in, RecordState& state) {
    state.record.count = 0;
    state.record.at = state.lines.positionOf(in.begin());
  }
};

template <> struct BuildRecord<line_break> {
  static void apply(const auto& in, RecordState& state) { state.lines.nextLine(in.end()); }
};

template <> struct BuildRecord<plain_word> {
  static void apply(const auto& in, RecordState& state) { state.push(in.string_view()); }
};

template <> struct BuildRecord<name_word> : BuildRecord<plain_word> {};

template <> struct BuildRecord<value<'_'>> {
  static void apply(const auto& in, RecordState& state) {
    state.skip(SkippedText::Kind::Number, in.string_view());
  }
};

template <> struct BuildRecord<line_end> {
  static void apply(const auto& in, RecordState& state) {
    state.skip(SkippedText::Kind::LineEnd, in.string_view());
  }
};

template <std::size_t Tag> struct BuildRecord<record_end<Tag>> {
  static void apply0(RecordState& state) {
    state.record.tag = Tag;
    state.sink(state.record);
  }
};

template <> struct BuildRecord<unknown_line> {
  static void apply(const auto& in, RecordState& state) {
    state.damage.add(state.report, state.record.at);
    state.utf8.check(in.string_view(), state.record.at);
    state.report.warn(codes::unknownLine, state.record.at, "no line starts with {}; skipped",
                      quoteFound(in.string_view()));
  }
};

/// Hands each line of `file` to `sink`. Damaged lines are reported and yield what they hold.
template <const auto& Table>
void readRecords(const File& file, const FileReport& report, const RecordSink& sink,
                 const SkippedSink& skipped = {}) {
  const auto text = textOf(file);
  RecordState state{{}, LineCounter{text.data()}, sink, report, skipped, {file, report}};
  parse<record_file<Table>, BuildRecord>(text, state);
}

} // namespace adjoin::grammar
