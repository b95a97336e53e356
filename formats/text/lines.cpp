#include "formats/text/lines.hpp"

#include "formats/text/common_rules.hpp"

namespace adjoin {
namespace {

namespace peg = grammar::peg;

struct line_text : grammar::rest_of_line {};
struct file_lines : peg::list<line_text, grammar::line_break> {};

template <typename Rule> struct KeepLines : peg::nothing<Rule> {};
template <> struct KeepLines<line_text> {
  static void apply(const auto& in, const auto& take) { take(in.string_view()); }
};

} // namespace

void forEachLine(const File& file, const std::function<void(std::string_view)>& take) {
  grammar::parse<file_lines, KeepLines>(grammar::textOf(file), take);
}

} // namespace adjoin
