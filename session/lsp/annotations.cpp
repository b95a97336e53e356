#include "session/lsp/meanings.hpp"
#include "session/lsp/requests.hpp"

/// What an editor shows on and beside the words: hovers, inlay hints and colours.
namespace adjoin::lsp {
namespace {

// clang-format off
enum class TokenType : std::uint8_t {
  Keyword, Class, Variable, Function, EnumMember, Number, String, Property, Comment,
};
constexpr std::array tokenTypeNames{
  "keyword", "class", "variable", "function", "enumMember", "number", "string", "property", "comment",
};
// clang-format on

std::optional<TokenType> tokenTypeOf(const DocumentView& view, const Word& word) {
  using enum Role;
  // clang-format off
  switch (word.role) {
  case None: return std::nullopt;
  case Keyword:
    // A word that the game does not know stays plain.
    if (view.syntax() != nullptr && keywordOf(word.text, view.syntax()->language()).name.empty())
      return std::nullopt;
    return TokenType::Keyword;
  case ItemLabel: return TokenType::Keyword;
  case ItemKind: case ClassKind: case ElevatorClass: case TriggerClass: case TeleporterClass:
    return TokenType::Class;
  case Sector: case Receiver: return TokenType::Variable;
  case Message: return TokenType::Function;
  case Sound: case Picture: return TokenType::String;
  case Property: return TokenType::Property;
  case Comment: return TokenType::Comment;
  case StopValue: return word.named ? TokenType::Variable : TokenType::Number;
  default: break;
  }
  // clang-format on
  return word.text.find_first_of("0123456789+-.*#") == 0 ? TokenType::Number
                                                         : TokenType::EnumMember;
}

std::vector<std::pair<ByteRange, TokenType>> colouredOn(const DocumentView& view,
                                                        std::uint32_t line) {
  std::vector<std::pair<ByteRange, TokenType>> tokens;
  for (const Word& word : wordsOn(view, line)) {
    const auto type = tokenTypeOf(view, word);
    if (type && !word.range.empty()) tokens.emplace_back(word.range, *type);
  }
  if (view.syntax() == nullptr || line > view.syntax()->lineCount()) return tokens;
  for (const SyntaxToken& token : view.syntax()->tokensOn(line)) {
    if (token.kind == SyntaxToken::Kind::Comment)
      tokens.emplace_back(token.range, TokenType::Comment);
  }
  std::ranges::sort(tokens, {}, [](const auto& token) { return token.first.begin; });
  return tokens;
}

} // namespace

Json hover(const Request& request) {
  const auto word = wordAt(request.view, request.offset);
  const std::string text = word ? hoverFor(request.view, *word) : "";
  if (text.empty()) return nullptr;
  // Not Markdown, which would take a level's names and texts for markup.
  return {{"contents", {{"kind", "plaintext"}, {"value", text}}},
          {"range", request.view.text->range(word->range)}};
}

Json inlayHints(const Request& request) {
  const DocumentView& view = request.view;
  const SourceText& text = *view.text;
  const Json& asked = request.params.at("range");
  const std::uint32_t begin = text.offsetOf(asked.at("start"));
  const std::uint32_t end = text.offsetOf(asked.at("end"));
  Json hints = Json::array();
  if (view.syntax() == nullptr) return hints;
  for (std::uint32_t line = text.lineAt(begin); line <= text.lineAt(end); ++line) {
    const auto words = wordsOn(view, line);
    for (const Word& word : words) {
      // A keyword's hint is about its whole line.
      const std::uint32_t after = (word.role == Role::Keyword ? words.back() : word).range.end;
      std::string label = begin <= after && after <= end ? hintFor(view, word) : "";
      if (label.empty()) continue;
      Json& hint = hints.emplace_back();
      hint["position"] = text.position(after);
      hint["label"] = std::move(label);
      hint["paddingLeft"] = true;
    }
  }
  return hints;
}

Json semanticTokenLegend() {
  return {{"tokenTypes", tokenTypeNames}, {"tokenModifiers", Json::array()}};
}

Json semanticTokens(const Request& request) {
  const DocumentView& view = request.view;
  const SourceText& text = *view.text;
  if (view.syntax() == nullptr && view.kind != DocumentKind::Scenario) return nullptr;
  // Each token is five numbers, and its place counts from the token before it.
  std::vector<std::uint32_t> data;
  std::uint32_t lastLine = 1;
  for (std::uint32_t line = 1; line <= text.lineCount(); ++line) {
    std::uint32_t lastStart = text.line(line).begin;
    for (const auto& [range, type] : colouredOn(view, line)) {
      data.insert(data.end(), {line - lastLine, text.lengthOf({lastStart, range.begin}),
                               text.lengthOf(range), static_cast<std::uint32_t>(type), 0});
      lastLine = line;
      lastStart = range.begin;
    }
  }
  Json result;
  result["data"] = data;
  return result;
}

} // namespace adjoin::lsp
