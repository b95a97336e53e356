#include "retro/lemmings/files/assignments.hpp"

#include "formats/text/common_rules.hpp"
#include "formats/text/found_text.hpp"
#include "retro/lemmings/files/codes.hpp"

#include <charconv>
#include <utility>

namespace adjoin::retro::lemmings {
namespace {

namespace peg = grammar::peg;

namespace expected {
constexpr std::string_view statement = "an assignment or include(...); code is never run";
constexpr std::string_view name = "a name";
constexpr std::string_view equals = "'='";
constexpr std::string_view value = "a number, a string, a list or new Array()";
constexpr std::string_view bracket = "',' or ']'";
constexpr std::string_view parenthesis = "')'";
constexpr std::string_view quote = "the string's closing quote";
constexpr std::string_view commentEnd = "the comment's closing */";
constexpr std::string_view wholeNumber = "a whole number, with no decimal point or decimal comma";
} // namespace expected
using Expected = const std::string_view&;

// No rule backtracks, so actions and the line count never need undoing.
template <Expected> struct missing : peg::success {};
template <typename Rule, Expected what> struct required : peg::sor<Rule, missing<what>> {};

struct new_line : grammar::line_break {};
struct line_comment : peg::seq<peg::two<'/'>, grammar::rest_of_line> {};
struct comment_end : peg::string<'*', '/'> {};
struct comment_text : peg::star<peg::not_at<comment_end>, peg::sor<new_line, peg::any>> {};
struct block_comment
    : peg::seq<peg::string<'/', '*'>, comment_text, required<comment_end, expected::commentEnd>> {};
struct gap : peg::star<peg::sor<grammar::blank, new_line, line_comment, block_comment>> {};
template <typename Rule> struct token : peg::seq<Rule, gap> {};
template <char c> struct sign : token<peg::one<c>> {};

struct digits : peg::seq<peg::opt<peg::one<'-'>>, peg::plus<peg::digit>> {};
template <char c> struct decimal : peg::seq<peg::plus<peg::digit>, peg::one<c>, peg::digit> {};
template <char c>
struct no_decimal : peg::opt<peg::at<decimal<c>>, missing<expected::wholeNumber>> {};
struct integer : peg::seq<no_decimal<'.'>, token<digits>> {};

struct escape : peg::seq<peg::one<'\\'>, peg::not_one<'\r', '\n'>> {};
template <char quote> struct text : peg::star<peg::sor<escape, peg::not_one<quote, '\r', '\n'>>> {};
template <char quote>
struct quoted : peg::seq<peg::one<quote>, text<quote>, required<sign<quote>, expected::quote>> {};

struct value;
struct list_start : peg::one<'['> {};
struct list_end : peg::one<']'> {};
struct item : peg::seq<value, required<peg::sor<sign<','>, peg::at<list_end>>, expected::bracket>> {
};
struct list
    : peg::seq<token<list_start>, peg::star<item>, required<token<list_end>, expected::value>> {};
struct new_word : TAO_PEGTL_KEYWORD("new") {};
struct new_array
    : peg::seq<token<new_word>,
               required<peg::seq<token<TAO_PEGTL_KEYWORD("Array")>, sign<'('>>, expected::value>,
               required<sign<')'>, expected::parenthesis>> {};
struct scalar : peg::sor<integer, quoted<'\''>, quoted<'"'>> {};
struct value : peg::sor<scalar, list, new_array> {};

struct name : peg::identifier {};
struct key : peg::seq<sign<'['>, required<scalar, expected::value>,
                      required<sign<']'>, expected::bracket>> {};
struct argument : peg::seq<sign<'('>, required<scalar, expected::value>,
                           required<sign<')'>, expected::parenthesis>> {};
struct include_word : TAO_PEGTL_KEYWORD("include") {};
struct include : peg::seq<token<include_word>, required<argument, expected::statement>> {};
struct target
    : peg::sor<peg::seq<token<TAO_PEGTL_KEYWORD("var")>, required<token<name>, expected::name>>,
               token<name>> {};
struct assignment : peg::seq<target, peg::opt<key>, required<sign<'='>, expected::equals>,
                             no_decimal<','>, required<value, expected::value>> {};
struct script : peg::seq<gap, peg::star<peg::sor<sign<';'>, include, assignment>>,
                         required<peg::eof, expected::statement>> {};

struct ParseState {
  const File& file;
  std::string_view source;
  grammar::LineCounter lines{source.data()};
  std::vector<Assignment> done;
  Assignment current{};
  std::vector<Value> openLists;

  [[noreturn]] void fail(Code code, const char* where, std::string message) const {
    throw InputError{
        {Severity::Error, code, file.name, lines.positionOf(where), std::move(message)}};
  }
  void add(Value next) {
    if (openLists.empty()) {
      current.value = std::move(next);
    } else {
      std::get<Value::List>(openLists.back().content).push_back(std::move(next));
    }
  }
};

std::string unescaped(std::string_view literal) {
  std::string plain;
  for (std::size_t i = 0; i < literal.size(); ++i) {
    if (literal[i] == '\\' && i + 1 < literal.size()) ++i;
    plain += literal[i];
  }
  return plain;
}

template <typename Rule> struct Build : peg::nothing<Rule> {};

template <Expected what> struct Build<missing<what>> {
  static void apply(const auto& in, const ParseState& state) {
    const auto rest = state.source.substr(in.begin() - state.source.data());
    state.fail(codes::syntax, in.begin(),
               fmt::format("expected {}, found {}", what, quoteFound(rest)));
  }
};
template <> struct Build<new_line> {
  static void apply(const auto& in, ParseState& state) { state.lines.nextLine(in.end()); }
};
template <> struct Build<digits> {
  static void apply(const auto& in, ParseState& state) {
    std::int64_t number = 0;
    if (std::from_chars(in.begin(), in.end(), number).ec != std::errc{}) {
      state.fail(codes::overLimit, in.begin(), "this number is too large");
    }
    state.add({number, state.lines.positionOf(in.begin())});
  }
};
template <char quote> struct Build<text<quote>> {
  static void apply(const auto& in, ParseState& state) {
    state.add({unescaped(in.string_view()), state.lines.positionOf(in.begin())});
  }
};
template <> struct Build<new_word> {
  static void apply(const auto& in, ParseState& state) {
    state.add({Value::List{}, state.lines.positionOf(in.begin())});
  }
};
template <> struct Build<list_start> {
  static void apply(const auto& in, ParseState& state) {
    if (state.openLists.size() == limits::listDepth) {
      state.fail(codes::overLimit, in.begin(),
                 fmt::format("lists are nested more than {} deep", limits::listDepth));
    }
    state.openLists.push_back({Value::List{}, state.lines.positionOf(in.begin())});
  }
};
template <> struct Build<list_end> {
  static void apply0(ParseState& state) {
    Value finished = std::move(state.openLists.back());
    state.openLists.pop_back();
    state.add(std::move(finished));
  }
};
template <> struct Build<name> {
  static void apply(const auto& in, ParseState& state) { state.current.name = in.string(); }
};
template <> struct Build<include_word> : Build<name> {};
template <> struct Build<key> {
  static void apply0(ParseState& state) {
    const auto& content = state.current.value.content;
    const auto* number = std::get_if<std::int64_t>(&content);
    state.current.key =
        number != nullptr ? std::to_string(*number) : std::get<std::string>(content);
  }
};
template <> struct Build<assignment> {
  static void apply0(ParseState& state) { state.done.push_back(std::exchange(state.current, {})); }
};
template <> struct Build<include> : Build<assignment> {};

} // namespace

std::vector<Assignment> parseAssignments(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), limits::textBytes);
  ParseState state{file, grammar::textOf(file)};
  grammar::parse<script, Build>(state.source, state);
  return std::move(state.done);
}

std::string stringLiteral(std::string_view text) {
  std::string literal = "'";
  for (const char c : text) {
    if (c == '\\' || c == '\'') literal += '\\';
    literal += c == '\r' || c == '\n' ? ' ' : c;
  }
  return literal + "'";
}

} // namespace adjoin::retro::lemmings
