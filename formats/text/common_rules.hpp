#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

/// What every text grammar shares. Include it only from a grammar's own .cpp: it is slow to build.
namespace adjoin::grammar {

namespace peg = tao::pegtl;

/// Grammars count lines themselves, which is far cheaper than PEGTL's tracking.
using Input = peg::memory_input<peg::tracking_mode::lazy, peg::eol::lf_crlf, const char*>;

// Control characters are blanks: DOS editors leave Ctrl-Z and NULs behind.
struct blank : peg::ranges<' ', ' ', '\0', '\t', '\v', '\f', '\x0E', '\x1F'> {};
struct blanks : peg::star<blank> {};
struct line_break : peg::sor<peg::seq<peg::one<'\r'>, peg::opt<peg::one<'\n'>>>, peg::one<'\n'>> {};
struct rest_of_line : peg::star<peg::not_one<'\r', '\n'>> {};
struct word_character : peg::not_range<'\0', ' '> {};

/// A text file's contents, less any byte-order mark. Throws InputError for UTF-16.
[[nodiscard]] inline std::string_view textOf(const File& file) {
  std::string_view text = file.bytes;
  // Without a byte-order mark, UTF-16 is recognised by a NUL in every other byte.
  const bool alternates = text.size() >= 4 && (text[0] == 0) != (text[1] == 0) &&
                          (text[0] == 0) == (text[2] == 0) && (text[1] == 0) == (text[3] == 0);
  if (alternates || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw InputError{codes::unreadable, file.name, "is UTF-16; save it as ANSI or UTF-8"};
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return text;
}

template <typename Rule, template <typename> class Action = peg::nothing, typename... States>
bool parse(std::string_view text, States&... states) {
  Input input{text.data(), text.size(), ""};
  return peg::parse<Rule, Action>(input, states...);
}

/// Knows the line and column of any character on the line being read.
class LineCounter {
public:
  explicit LineCounter(const char* start) : lineStart_{start} {}

  void nextLine(const char* start) {
    ++line_;
    lineStart_ = start;
  }
  [[nodiscard]] Position positionOf(const char* character) const {
    return {line_, static_cast<std::uint32_t>(character - lineStart_ + 1)};
  }

private:
  std::uint32_t line_ = 1;
  const char* lineStart_;
};

} // namespace adjoin::grammar
