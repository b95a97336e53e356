#include "script/inf/syntax.hpp"

#include "formats/core/text.hpp"
#include "script/inf/dialect.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using Block = InfSyntax::Block;

Block blockAt(std::span<const Block> blocks, std::uint32_t line) {
  const auto found =
      std::ranges::lower_bound(blocks, line, {}, [](Block block) { return block.back().at.line; });
  return found != blocks.end() && found->front().at.line <= line ? *found : Block{};
}

} // namespace

bool isItemLine(const SyntaxLine& line) {
  return sameIgnoringCase(line.text.substr(0, 5), "ITEM:");
}

ItemLine::ItemLine(const SyntaxLine& line) {
  Scanner scanner{line};
  const auto read = [&](std::string_view expected, std::string_view& label) {
    label = scanner.literal(expected);
    if (!label.empty()) return scanner.word();
    label = scanner.word();
    return std::string_view{};
  };
  kind = read("ITEM:", keyword);
  if (!kind.empty()) name = read("NAME:", nameLabel);
  if (!name.empty()) wall = read("NUM:", wallLabel);
}

bool ItemLine::isOnWall() const { return sameIgnoringCase(kind, "LINE"); }

bool mentions(const SyntaxLine& line, std::string_view text) {
  return std::ranges::any_of(line.words, [&](std::string_view word) {
    for (; word.size() >= text.size(); word.remove_prefix(1)) {
      if (sameIgnoringCase(word.substr(0, text.size()), text)) return true;
    }
    return false;
  });
}

InfSyntax::InfSyntax(File file, Game game)
    : SyntaxTree{std::move(file),
                 game == Game::Outlaws ? Language::OutlawsInf : Language::DarkForcesInf} {
  const bool findsClassAnywhere = infDialectOf(game).findsClassAnywhere;
  bool inItem = false;
  bool inClass = false;
  for (SyntaxLine& line : statements_) {
    line.startsClass =
        line.keyword() == Keyword::Class || (findsClassAnywhere && mentions(line, "CLASS"));
    const bool ends = line.keyword() == Keyword::Seqend && !line.startsClass;
    if (!(inItem && inClass) && isItemLine(line)) {
      items_.emplace_back(&line, 1);
      inItem = true;
      inClass = false;
    } else if (line.startsClass) {
      classes_.emplace_back(&line, 1);
      inClass = true;
    }
    inClass &= !ends;
    if (inItem) items_.back() = {items_.back().data(), &line + 1};
    if (inClass) classes_.back() = {classes_.back().data(), &line + 1};
    inItem &= !ends;
  }
}

Block InfSyntax::itemAt(std::uint32_t line) const { return blockAt(items_, line); }
Block InfSyntax::classAt(std::uint32_t line) const { return blockAt(classes_, line); }

std::size_t InfSyntax::countItemLines() const {
  return std::ranges::count_if(statements_,
                               [](const SyntaxLine& line) { return !ItemLine{line}.kind.empty(); });
}

const std::string& InfProgram::text() const { return syntax->file().bytes; }

} // namespace adjoin
