#include "retro/breakout/files/ron_syntax.hpp"

#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/found_text.hpp"
#include "formats/text/word_lines.hpp"
#include "retro/breakout/files/codes.hpp"

#include <tao/pegtl/utf8.hpp>

#include <tao/pegtl/contrib/unescape.hpp>

#include <utility>

namespace adjoin::retro::breakout {
namespace {

using namespace grammar;
using Shape = RonValue::Shape;

/// Reports "expected `Rule`" and stops parsing.
template <typename Rule> struct missing : peg::success {};
template <typename Rule> struct need : peg::sor<Rule, missing<Rule>> {};

struct comment_open : peg::string<'/', '*'> {};
struct comment_close : peg::string<'*', '/'> {};
struct block_comment
    : peg::seq<comment_open,
               peg::star<peg::not_at<comment_close>, peg::sor<block_comment, line_break, peg::any>>,
               need<comment_close>> {};
struct line_comment : peg::seq<peg::two<'/'>, rest_of_line> {};
struct space : peg::sor<blank, peg::utf8::one<0xA0>> {}; // text pasted from a web page has these
struct gap : peg::star<peg::sor<space, line_break, line_comment, block_comment>> {};

struct word_text : peg::plus<peg::sor<peg::identifier_other, peg::one<'+', '-', '.'>>> {};
struct word : word_text {};

struct letters : peg::plus<peg::not_one<'"', '\\', '\r', '\n'>> {};
struct text_break : peg::seq<line_break> {};
struct short_escape : peg::one<'"', '\'', '\\', '/', 'n', 'r', 't', '0'> {};
struct code_point : peg::rep_min_max<1, 6, peg::xdigit> {};
struct four_digits : peg::rep<4, peg::xdigit> {};
struct two_digits : peg::rep<2, peg::xdigit> {};
struct escape : peg::sor<short_escape, peg::seq<peg::string<'u', '{'>, code_point, peg::one<'}'>>,
                         peg::seq<peg::one<'u'>, four_digits>, peg::seq<peg::one<'x'>, two_digits>,
                         peg::seq<line_break, blanks>> {};
struct open_quote : peg::one<'"'> {};
struct close_quote : peg::one<'"'> {};
struct quoted
    : peg::seq<open_quote,
               peg::star<peg::sor<letters, text_break, peg::seq<peg::one<'\\'>, need<escape>>>>,
               need<close_quote>> {};

struct raw_open : peg::seq<peg::one<'r'>, peg::star<peg::one<'#'>>, peg::one<'"'>> {};
/// The action rejects a closing quote with too few hashes.
struct raw_close : peg::seq<peg::one<'"'>, peg::star<peg::one<'#'>>> {};
struct raw_mark : peg::one<'"', '\\'> {};
struct raw_quoted
    : peg::seq<raw_open,
               peg::until<raw_close, peg::sor<letters, text_break, raw_mark, missing<raw_close>>>> {
};

struct value;
struct key_name : peg::sor<word_text, peg::seq<peg::one<'"'>, peg::opt<letters>, peg::one<'"'>>> {};
// Lookahead runs no actions and so cannot limit nesting depth. It uses this non-recursive rule.
struct flat_comment : peg::seq<comment_open, peg::until<comment_close>> {};
struct skipped_gap : peg::star<peg::sor<space, line_break, line_comment, flat_comment>> {};
struct key : peg::disable<key_name> {};
struct item
    : peg::seq<
          peg::opt<peg::at<key_name, skipped_gap, peg::one<':'>>, key, gap, peg::one<':'>, gap>,
          need<value>, gap> {};
template <char Bracket> struct open : peg::one<Bracket> {};
template <char Bracket> struct close : peg::one<Bracket> {};
template <char Bracket> struct comma : peg::sor<peg::one<','>, peg::at<peg::one<Bracket>>> {};
template <char Bracket>
struct items : peg::until<close<Bracket>, item, need<comma<Bracket>>, gap> {};
template <char Open, char Close> struct group : peg::seq<open<Open>, gap, items<Close>> {};
struct arguments_open : peg::one<'('> {};
struct named : peg::seq<word, gap, peg::opt<arguments_open, gap, items<')'>>> {};
struct value
    : peg::sor<quoted, raw_quoted, named, group<'(', ')'>, group<'[', ']'>, group<'{', '}'>> {};

struct attribute
    : peg::seq<peg::string<'#', '!'>, peg::until<peg::one<']'>, peg::not_one<'\r', '\n'>>> {};
struct ron_file : peg::seq<gap, peg::star<attribute, gap>, need<value>, gap, need<peg::eof>> {};

struct utf8_text : peg::seq<peg::star<peg::utf8::any>, peg::eof> {};

template <typename Rule> constexpr std::string_view wanted;
template <> constexpr std::string_view wanted<value> = "a value";
template <> constexpr std::string_view wanted<peg::eof> = "the end of the file";
template <> constexpr std::string_view wanted<comment_close> = "'*/' to end the comment";
template <> constexpr std::string_view wanted<escape> = R"(an escape such as \\, \" or \n)";
template <> constexpr std::string_view wanted<comma<')'>> = "',' or ')'";
template <> constexpr std::string_view wanted<comma<']'>> = "',' or ']'";
template <> constexpr std::string_view wanted<comma<'}'>> = "',' or '}'";

class Builder {
public:
  Builder(const File& file, std::string_view source)
      : lines{source.data()}, file_{&file}, source_{source}, isUtf8_{parse<utf8_text>(source)} {}

  void add(Shape shape, const char* start, std::string_view text = {}) {
    open_.back()->items.push_back(
        {shape, lines.positionOf(start), std::exchange(key, {}), std::string{text}, {}});
  }
  RonValue& latest() { return open_.back()->items.back(); }
  void addText(std::string_view text) { latest().text += isUtf8_ ? text : fromLatin1(text); }

  /// Makes the latest value the parent of the values added until `leave`.
  void enter(const char* bracket) {
    requireDepth(open_.size(), bracket);
    open_.push_back(&latest());
  }
  void leave() { open_.pop_back(); }

  void requireDepth(std::size_t depth, const char* place) const {
    if (depth <= maxRonDepth) return;
    fail(lines.positionOf(place), fmt::format("this is nested more than {} deep", maxRonDepth),
         codes::overLimit);
  }
  [[noreturn]] void failToFind(std::string_view what, const char* place) const {
    const auto rest = source_.substr(place - source_.data());
    auto found = quoteFound(rest);
    // `quoteFound` would misread a UTF-8 character, such as a curly quote, as Latin-1.
    if (isUtf8_ && !rest.empty() && static_cast<unsigned char>(rest[0]) > '~') {
      found = fmt::format("'{}', which is not ASCII", firstCharacterOf(rest));
    }
    fail(lines.positionOf(place), fmt::format("expected {}, found {}", what, found));
  }
  [[noreturn]] void fail(Position at, std::string cause, Code code = findings::badRon) const {
    throw InputError{Diagnostic{Severity::Error, code, file_->name, at, std::move(cause)}};
  }

  LineCounter lines;
  std::string key;
  std::size_t hashes = 0;
  std::size_t openComments = 0;

private:
  const File* file_;
  std::string_view source_;
  bool isUtf8_; // otherwise the file is read as Latin-1
  RonValue root_;
  std::vector<RonValue*> open_{&root_}; // only the last gains items, so the others stay in place
};

template <typename Rule> struct Build : peg::nothing<Rule> {};

template <typename Rule> struct Build<missing<Rule>> {
  static void apply(const auto& in, Builder& to) { to.failToFind(wanted<Rule>, in.begin()); }
};
template <> struct Build<missing<close_quote>> {
  static void apply0(Builder& to) { to.fail(to.latest().at, "this string is never closed"); }
};
template <> struct Build<missing<raw_close>> : Build<missing<close_quote>> {};
template <> struct Build<line_break> {
  static void apply(const auto& in, Builder& to) { to.lines.nextLine(in.end()); }
};
template <> struct Build<comment_open> {
  static void apply(const auto& in, Builder& to) { to.requireDepth(++to.openComments, in.begin()); }
};
template <> struct Build<comment_close> {
  static void apply0(Builder& to) { --to.openComments; }
};
template <> struct Build<key> {
  static void apply(const auto& in, Builder& to) { to.key = in.string_view(); }
};
template <> struct Build<word> {
  static void apply(const auto& in, Builder& to) {
    to.add(Shape::Word, in.begin(), in.string_view());
  }
};

template <> struct Build<open_quote> {
  static void apply(const auto& in, Builder& to) { to.add(Shape::Text, in.begin()); }
};
template <> struct Build<raw_open> {
  static void apply(const auto& in, Builder& to) {
    to.add(Shape::Text, in.begin());
    to.hashes = in.size() - 2;
  }
};
template <> struct Build<raw_close> {
  static bool apply(const auto& in, Builder& to) { return in.size() > to.hashes; }
};
template <> struct Build<letters> {
  static void apply(const auto& in, Builder& to) { to.addText(in.string_view()); }
};
template <> struct Build<raw_mark> : Build<letters> {};
template <> struct Build<text_break> {
  static void apply0(Builder& to) { to.latest().text += '\n'; }
};
template <> struct Build<short_escape> {
  static void apply(const auto& in, Builder& to) {
    const auto control = std::string_view{"nrt0"}.find(in.peek_char());
    to.latest().text += control == std::string_view::npos ? in.peek_char() : "\n\r\t"[control];
  }
};
template <> struct Build<code_point> {
  static void apply(const auto& in, Builder& to) {
    const auto code = static_cast<unsigned>(leadingInteger(in.string_view(), 16).value_or(0));
    if (peg::unescape::utf8_append_utf32(to.latest().text, code)) return;
    to.failToFind("the number of a character", in.begin());
  }
};
template <> struct Build<four_digits> : Build<code_point> {};
template <> struct Build<two_digits> : Build<code_point> {};

template <char Bracket> struct Build<open<Bracket>> {
  static void apply(const auto& in, Builder& to) {
    to.add(Bracket == '(' ? Shape::Tuple : Bracket == '[' ? Shape::List : Shape::Map, in.begin());
    to.enter(in.begin());
  }
};
template <> struct Build<arguments_open> {
  static void apply(const auto& in, Builder& to) {
    to.latest().shape = Shape::Tuple;
    to.enter(in.begin());
  }
};
template <char Bracket> struct Build<close<Bracket>> {
  static void apply0(Builder& to) { to.leave(); }
};

} // namespace

RonValue parseRon(const File& file, std::size_t maxBytes) {
  requireReadableSize(file.name, file.bytes.size(), maxBytes);
  const auto source = textOf(file);
  Builder builder{file, source};
  parse<ron_file, Build>(source, builder);
  return std::move(builder.latest());
}

std::string_view firstCharacterOf(std::string_view utf8) {
  Input input{utf8.data(), utf8.size(), ""};
  return utf8.substr(0, peg::parse<peg::utf8::any>(input) ? input.byte() : 1);
}

std::string ronString(std::string_view utf8) {
  std::string quotedText = "\"";
  for (const char letter : utf8) {
    if (letter == '"' || letter == '\\') {
      quotedText += {'\\', letter};
    } else if (letter == '\n') {
      quotedText += "\\n";
    } else if (static_cast<unsigned char>(letter) < ' ') {
      quotedText += fmt::format("\\u{{{:x}}}", int{letter});
    } else {
      quotedText += letter;
    }
  }
  return quotedText + '"';
}

} // namespace adjoin::retro::breakout
