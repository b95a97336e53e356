#include "viewer/panels/script_text.hpp"

#include "formats/core/text.hpp"
#include "session/lsp/words.hpp"

#include <utility>

namespace adjoin {
namespace {

bool isNumeral(std::string_view word) {
  const std::size_t digit = word.find_first_not_of("@#+-.");
  return digit != word.npos &&
         (word[0] == '#' || std::isdigit(static_cast<unsigned char>(word[digit])) != 0);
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
  const lsp::DocumentView view{.kind = lsp::DocumentKind::Inf,
                               .game = level.dialect().game,
                               .loaded{std::shared_ptr<void>{}, &level}, // which it does not own
                               .inf = level.program.syntax};
  const std::vector<lsp::Word> words = lsp::wordsOn(view, line);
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
    for (const lsp::Word& word : words) {
      if (token.range.begin <= word.range.begin && word.range.end <= token.range.end)
        span.target = word.named;
    }
    span.kind = span.target.sector ? AddressLink : isNumeral(text) ? Number : Plain;
  }
  std::erase_if(spans, [](const ScriptSpan& span) { return span.text.empty(); });
  return spans;
}

} // namespace adjoin
