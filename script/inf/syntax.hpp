#pragma once

#include "script/syntax.hpp"

namespace adjoin {

/// An INF file's statements, grouped. The groups follow the text alone: whether the game keeps an
/// item also depends on the level, which is the compiler's business.
class InfSyntax : public SyntaxTree {
public:
  /// Statements that follow one another. Empty only where it stands for "none".
  using Block = std::span<const SyntaxLine>;

  InfSyntax(File file, Game game);

  /// Each runs from ITEM: to SEQEND, the next item or the end of the file. As in the games, an
  /// ITEM: inside an item's class starts nothing.
  [[nodiscard]] std::span<const Block> items() const { return items_; }
  /// Each runs from the line that starts it until before SEQEND or the next class.
  [[nodiscard]] std::span<const Block> classes() const { return classes_; }
  [[nodiscard]] Block itemAt(std::uint32_t line) const;
  [[nodiscard]] Block classAt(std::uint32_t line) const;

  /// The number that ITEMS should give: how many ITEM: lines name a kind.
  [[nodiscard]] std::size_t countItemLines() const;

private:
  std::vector<Block> items_;
  std::vector<Block> classes_;
};

/// Whether the line starts with ITEM:, which needs no space after it.
[[nodiscard]] bool isItemLine(const SyntaxLine& line);

/// The parts of an ITEM: line, which need no spaces between them. The games read no further than
/// the first that is wrong, so a label may be misspelt, and all after it is then empty.
struct ItemLine {
  std::string_view keyword, kind, nameLabel, name, wallLabel, wall;

  explicit ItemLine(const SyntaxLine& line);
  [[nodiscard]] bool isOnWall() const;
};

/// Whether `text` is anywhere in the line's words, in any letter case.
[[nodiscard]] bool mentions(const SyntaxLine& line, std::string_view text);

} // namespace adjoin
