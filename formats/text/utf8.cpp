#include "formats/text/utf8.hpp"

#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/found_text.hpp"

#include <tao/pegtl/utf8.hpp>

namespace adjoin {
namespace {

constexpr std::string_view gamesEncoding = "ANSI (Latin-1)";

struct utf8_file : tao::pegtl::until<tao::pegtl::eof, tao::pegtl::utf8::any> {};

} // namespace

bool isAscii(std::string_view text) {
  unsigned char bits = 0; // with no early exit, the loop is vectorised
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  return bits < 0x80;
}

void Utf8Check::check(std::string_view word, Place place) {
  if (decided_ || isAscii(word)) return;
  decided_ = true;
  if (!grammar::parse<utf8_file>(file_->bytes)) return;
  report_->warn(codes::utf8Text, place,
                "the game misreads '{}', because this file is saved as UTF-8; save it as {}",
                printable(word.substr(0, maxNameLength)), gamesEncoding);
}

void warnOfUtf8(const File& file, Comments comments, Diagnostics& diagnostics) {
  if (isAscii(file.bytes)) return;
  const FileReport report{file.name, diagnostics};
  Utf8Check utf8{file, report};
  for (const WordLine& line : WordLines{file, comments}) {
    for (const std::string_view word : line.words) {
      const auto offset = static_cast<std::uint32_t>(word.data() - line.text.data());
      utf8.check(word, Position{line.at.line, line.at.column + offset});
    }
  }
}

std::string utf8Mismatch(std::string_view name, std::span<const std::string_view> candidates) {
  const auto cause = [](std::string_view file) {
    return fmt::format(", because {} is saved as UTF-8; save it as {}", file, gamesEncoding);
  };
  if (!isAscii(name)) {
    const std::string misread = fromLatin1(name);
    for (const std::string_view candidate : candidates) {
      if (sameIgnoringCase(candidate, misread)) return cause("the level");
      if (sameIgnoringCase(fromLatin1(candidate), name)) return cause("this file");
    }
  }
  return {};
}

} // namespace adjoin
