#include "viewer/panels/script_text.hpp"

#include "formats/core/text.hpp"
#include "script/inf/syntax.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

bool isNumeral(std::string_view word) {
  const std::size_t digit = word.find_first_not_of("@#+-.");
  return digit != word.npos &&
         (word[0] == '#' || std::isdigit(static_cast<unsigned char>(word[digit])) != 0);
}

/// How many of a statement's words can be addresses. Later words are messages and their arguments.
int addressCountOf(Keyword keyword) {
  using enum Keyword;
  if (keyword == Adjoin) return 2;
  return std::ranges::count(std::array{Item, Client, Message, Slave, Stop, Target, Texture},
                            keyword) != 0
             ? 1
             : 0;
}

std::string displayedText(std::string_view bytes) {
  std::string text;
  for (const char c : bytes) {
    if (c != '\r' && c != '\n') text += c == '\t' ? "  " : fromLatin1({&c, 1});
  }
  return text;
}

ScriptSpan::Kind kindOfKeywordsIn(const SyntaxLine& statement) {
  using enum ScriptSpan::Kind;
  if (isItemLine(statement)) return ItemKeyword;
  return statement.keyword() == Keyword::None ? Plain : KeywordName;
}

} // namespace

std::vector<ScriptSpan> spansOf(const LoadedLevel& level, std::uint32_t line) {
  using enum ScriptSpan::Kind;
  const InfSyntax& script = *level.program.syntax;
  const SyntaxLine* statement = script.statementOn(line);
  const bool isRemark = statement != nullptr && statement->text.starts_with('#');
  int addressesLeft = statement == nullptr ? 0 : addressCountOf(statement->keyword());
  std::vector<ScriptSpan> spans;
  bool isFirstWord = true;
  for (const SyntaxToken& token : script.tokensOn(line)) {
    const auto text = std::string_view{script.file().bytes}.substr(
        token.range.begin, token.range.end - token.range.begin);
    ScriptSpan& span = spans.emplace_back(ScriptSpan{.text = displayedText(text)});
    if (token.kind == SyntaxToken::Kind::Comment || isRemark) span.kind = Comment;
    if (token.kind != SyntaxToken::Kind::Word || isRemark || statement == nullptr) continue;

    if (std::exchange(isFirstWord, false) || text.ends_with(':')) {
      span.kind = kindOfKeywordsIn(*statement);
      continue;
    }
    // A stop's number comes before the address, and could be a sector's name too.
    if (addressesLeft > 0 && text.find_first_not_of("0123456789.-") != text.npos)
      span.target = level.levelAssets->addresses.findInScript(fromLatin1(text), Hints::Off).address;
    addressesLeft -= span.target ? 1 : 0;
    span.kind = span.target.sector ? AddressLink : isNumeral(text) ? Number : Plain;
  }
  std::erase_if(spans, [](const ScriptSpan& span) { return span.text.empty(); });
  return spans;
}

} // namespace adjoin
