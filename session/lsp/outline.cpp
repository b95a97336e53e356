#include "formats/core/text.hpp"
#include "session/lsp/requests.hpp"
#include "session/lsp/words.hpp"

/// A document's parts, for the outline and for folding.
namespace adjoin::lsp {
namespace {

/// The protocol's numbers, which choose an icon.
enum class SymbolKind : std::uint8_t { Class = 5, Function = 12, Object = 19 };

struct Section {
  std::string name;
  SymbolKind kind;
  ByteRange heading;
  std::uint32_t end = 0;
  std::vector<Section> children;
};

/// "GATE", "YARD(1)" or "ELEVATOR MOVE_FLOOR".
std::string nameOf(const DocumentView& view, const SyntaxLine& heading) {
  std::string name;
  if (isItemLine(heading)) {
    for (const Word& word : wordsOn(view, heading.at.line)) {
      if (word.role == Role::Sector) name = word.text;
      if (word.role == Role::Wall) name += fmt::format("({})", word.text);
    }
  } else if (heading.words.size() > 1) {
    name = heading.word(1);
    if (heading.words.size() > 2) name.append(" ").append(heading.word(2));
  }
  return decode(name.empty() ? heading.text : name, view.text->encoding());
}

std::vector<Section> infSections(const DocumentView& view) {
  const InfSyntax& syntax = *view.inf;
  const auto sectionOf = [&](InfSyntax::Block block, SymbolKind kind) {
    return Section{nameOf(view, block.front()), kind, syntax.rangeOf(block.front().text),
                   syntax.rangeOf(block.back().text).end};
  };
  std::vector<Section> items;
  for (const InfSyntax::Block item : syntax.items()) {
    items.push_back(sectionOf(item, SymbolKind::Object));
    for (const SyntaxLine& line : item.subspan(1)) {
      const auto block = line.startsClass ? syntax.classAt(line.at.line) : InfSyntax::Block{};
      if (!block.empty()) items.back().children.push_back(sectionOf(block, SymbolKind::Class));
    }
  }
  return items;
}

/// An ATX is cut after each STOP, and a scenario before each `open` and `at`.
std::vector<Section> stepSections(const DocumentView& view) {
  std::vector<Section> sections;
  std::string previous = "STOP";
  for (std::uint32_t line = 1; line <= view.text->lineCount(); ++line) {
    auto words = wordsOn(view, line);
    std::erase_if(words, [](const Word& word) { return word.role == Role::Comment; });
    if (words.empty()) continue;
    const std::string verb = upperCase(words.front().text);
    if (verb == "ATX" || verb == "INST") continue;
    const ByteRange range{words.front().range.begin, words.back().range.end};
    if (view.atx ? previous == "STOP" : verb == "OPEN" || verb == "AT") {
      sections.push_back(
          {decode(view.text->at(range), view.text->encoding()), SymbolKind::Function, range});
    }
    if (!sections.empty()) sections.back().end = range.end;
    previous = verb;
  }
  return sections;
}

std::vector<Section> sectionsOf(const DocumentView& view) {
  if (view.inf) return infSections(view);
  return view.atx || view.kind == DocumentKind::Scenario ? stepSections(view)
                                                         : std::vector<Section>{};
}

Json symbolsOf(const std::vector<Section>& sections, const SourceText& text) {
  Json symbols = Json::array();
  for (const Section& section : sections) {
    Json& symbol = symbols.emplace_back();
    symbol["name"] = section.name;
    symbol["kind"] = section.kind;
    symbol["range"] = text.range({section.heading.begin, section.end});
    symbol["selectionRange"] = text.range(section.heading);
    if (!section.children.empty()) symbol["children"] = symbolsOf(section.children, text);
  }
  return symbols;
}

void addFold(std::uint32_t first, std::uint32_t last, std::string_view kind, Json& folds) {
  if (first >= last) return;
  Json& fold = folds.emplace_back();
  fold["startLine"] = first - 1;
  fold["endLine"] = last - 1;
  if (!kind.empty()) fold["kind"] = kind;
}

void addFolds(const std::vector<Section>& sections, const SourceText& text, Json& folds) {
  for (const Section& section : sections) {
    addFold(text.lineAt(section.heading.begin), text.lineAt(section.end), {}, folds);
    addFolds(section.children, text, folds);
  }
}

void addCommentFolds(const SyntaxTree& syntax, Json& folds) {
  std::uint32_t first = 1;
  for (std::uint32_t line = 1; line <= syntax.lineCount() + 1; ++line) {
    if (line <= syntax.lineCount() && syntax.statementOn(line) == nullptr &&
        std::ranges::count(syntax.tokensOn(line), SyntaxToken::Kind::Comment, &SyntaxToken::kind) !=
            0)
      continue;
    addFold(first, line - 1, "comment", folds);
    first = line + 1;
  }
}

} // namespace

Json documentSymbols(const Request& request) {
  return symbolsOf(sectionsOf(request.view), *request.view.text);
}

Json foldingRanges(const Request& request) {
  Json folds = Json::array();
  addFolds(sectionsOf(request.view), *request.view.text, folds);
  if (const SyntaxTree* syntax = request.view.syntax()) addCommentFolds(*syntax, folds);
  return folds;
}

} // namespace adjoin::lsp
