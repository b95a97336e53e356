#include "retro/lemmings/files/assignments.hpp"

#include "retro/lemmings/files/codes.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/found_text.hpp"

#include <charconv>
#include <utility>

namespace adjoin::lemmings {
namespace {

namespace peg = grammar::peg;

enum class Part : std::uint8_t {
  Statement,
  Name,
  Equals,
  Value,
  Bracket,
  Parenthesis,
  Quote,
  CommentEnd,
  WholeNumber,
};
constexpr std::array partNames{"an assignment or include(...); code is never run",
                               "a name",
                               "'='",
                               "a number, a string, a list or new Array()",
                               "',' or ']'",
                               "')'",
                               "the string's closing quote",
                               "the comment's closing */",
                               "a whole number, with no decimal point or decimal comma"};

// No rule gives back what it has taken, so actions and the line count are never undone.
template <Part> struct missing : peg::success {};
template <typename Rule, Part part> struct needed : peg::sor<Rule, missing<part>> {};

struct new_line : grammar::line_break {};
struct line_comment : peg::seq<peg::two<'/'>, grammar::rest_of_line> {};
struct comment_end : peg::string<'*', '/'> {};
struct comment_text : peg::star<peg::not_at<comment_end>, peg::sor<new_line, peg::any>> {};
struct block_comment
    : peg::seq<peg::string<'/', '*'>, comment_text, needed<comment_end, Part::CommentEnd>> {};
struct gap : peg::star<peg::sor<grammar::blank, new_line, line_comment, block_comment>> {};
template <typename Rule> struct token : peg::seq<Rule, gap> {};
template <char c> struct sign : token<peg::one<c>> {};

struct digits : peg::seq<peg::opt<peg::one<'-'>>, peg::plus<peg::digit>> {};
template <char c> struct decimal : peg::seq<peg::plus<peg::digit>, peg::one<c>, peg::digit> {};
template <char c> struct no_decimal : peg::opt<peg::at<decimal<c>>, missing<Part::WholeNumber>> {};
struct integer : peg::seq<no_decimal<'.'>, token<digits>> {};

struct escape : peg::seq<peg::one<'\\'>, peg::not_one<'\r', '\n'>> {};
template <char quote> struct text : peg::star<peg::sor<escape, peg::not_one<quote, '\r', '\n'>>> {};
template <char quote>
struct quoted : peg::seq<peg::one<quote>, text<quote>, needed<sign<quote>, Part::Quote>> {};

struct value;
struct list_start : peg::one<'['> {};
struct list_end : peg::one<']'> {};
struct item : peg::seq<value, needed<peg::sor<sign<','>, peg::at<list_end>>, Part::Bracket>> {};
struct list : peg::seq<token<list_start>, peg::star<item>, needed<token<list_end>, Part::Value>> {};
struct new_word : TAO_PEGTL_KEYWORD("new") {};
struct new_array
    : peg::seq<token<new_word>,
               needed<peg::seq<token<TAO_PEGTL_KEYWORD("Array")>, sign<'('>>, Part::Value>,
               needed<sign<')'>, Part::Parenthesis>> {};
struct scalar : peg::sor<integer, quoted<'\''>, quoted<'"'>> {};
struct value : peg::sor<scalar, list, new_array> {};

struct name : peg::identifier {};
struct key : peg::seq<sign<'['>, needed<scalar, Part::Value>, needed<sign<']'>, Part::Bracket>> {};
struct argument
    : peg::seq<sign<'('>, needed<scalar, Part::Value>, needed<sign<')'>, Part::Parenthesis>> {};
struct include_word : TAO_PEGTL_KEYWORD("include") {};
struct include : peg::seq<token<include_word>, needed<argument, Part::Statement>> {};
struct target : peg::sor<peg::seq<token<TAO_PEGTL_KEYWORD("var")>, needed<token<name>, Part::Name>>,
                         token<name>> {};
struct assignment : peg::seq<target, peg::opt<key>, needed<sign<'='>, Part::Equals>,
                             no_decimal<','>, needed<value, Part::Value>> {};
struct script : peg::seq<gap, peg::star<peg::sor<sign<';'>, include, assignment>>,
                         needed<peg::eof, Part::Statement>> {};

struct Reading {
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

template <Part part> struct Build<missing<part>> {
  static void apply(const auto& in, const Reading& reading) {
    const auto rest = reading.source.substr(in.begin() - reading.source.data());
    reading.fail(codes::syntax, in.begin(),
                 fmt::format("expected {}, found {}", partNames[static_cast<std::size_t>(part)],
                             quoteFound(rest)));
  }
};
template <> struct Build<new_line> {
  static void apply(const auto& in, Reading& reading) { reading.lines.nextLine(in.end()); }
};
template <> struct Build<digits> {
  static void apply(const auto& in, Reading& reading) {
    std::int64_t number = 0;
    if (std::from_chars(in.begin(), in.end(), number).ec != std::errc{}) {
      reading.fail(codes::overLimit, in.begin(), "this number is too large");
    }
    reading.add({number, reading.lines.positionOf(in.begin())});
  }
};
template <char quote> struct Build<text<quote>> {
  static void apply(const auto& in, Reading& reading) {
    reading.add({unescaped(in.string_view()), reading.lines.positionOf(in.begin())});
  }
};
template <> struct Build<new_word> {
  static void apply(const auto& in, Reading& reading) {
    reading.add({Value::List{}, reading.lines.positionOf(in.begin())});
  }
};
template <> struct Build<list_start> {
  static void apply(const auto& in, Reading& reading) {
    if (reading.openLists.size() == limits::listDepth) {
      reading.fail(codes::overLimit, in.begin(),
                   fmt::format("lists are nested more than {} deep", limits::listDepth));
    }
    reading.openLists.push_back({Value::List{}, reading.lines.positionOf(in.begin())});
  }
};
template <> struct Build<list_end> {
  static void apply0(Reading& reading) {
    Value finished = std::move(reading.openLists.back());
    reading.openLists.pop_back();
    reading.add(std::move(finished));
  }
};
template <> struct Build<name> {
  static void apply(const auto& in, Reading& reading) { reading.current.name = in.string(); }
};
template <> struct Build<include_word> : Build<name> {};
template <> struct Build<key> {
  static void apply0(Reading& reading) {
    const auto& content = reading.current.value.content;
    const auto* number = std::get_if<std::int64_t>(&content);
    reading.current.key =
        number != nullptr ? std::to_string(*number) : std::get<std::string>(content);
  }
};
template <> struct Build<assignment> {
  static void apply0(Reading& reading) {
    reading.done.push_back(std::exchange(reading.current, {}));
  }
};
template <> struct Build<include> : Build<assignment> {};

} // namespace

std::vector<Assignment> parseAssignments(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), limits::textBytes);
  Reading reading{file, grammar::textOf(file)};
  grammar::parse<script, Build>(reading.source, reading);
  return std::move(reading.done);
}

std::string stringLiteral(std::string_view text) {
  std::string literal = "'";
  for (const char c : text) {
    if (c == '\\' || c == '\'') literal += '\\';
    literal += c == '\r' || c == '\n' ? ' ' : c;
  }
  return literal + "'";
}

} // namespace adjoin::lemmings
