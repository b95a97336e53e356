#include "script/inf/syntax.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

namespace adjoin::test::syntax_test {
namespace {

using Texts = std::vector<std::string>;
using Lines = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

std::string textOf(const SyntaxTree& tree, ByteRange range) {
  return tree.file().bytes.substr(range.begin, range.end - range.begin);
}

Texts tokensOf(const SyntaxTree& tree, SyntaxToken::Kind kind) {
  Texts texts;
  for (std::uint32_t line = 1; line <= tree.lineCount(); ++line) {
    for (const SyntaxToken& token : tree.tokensOn(line)) {
      if (token.kind == kind) texts.push_back(textOf(tree, token.range));
    }
  }
  return texts;
}

Lines linesOf(std::span<const InfSyntax::Block> blocks) {
  Lines lines;
  for (const auto block : blocks) lines.emplace_back(block.front().at.line, block.back().at.line);
  return lines;
}

std::string anyScript() {
  const Texts pieces{"ITEM:", "SEQ", "SEQEND", "CLASS:", "STOP", "1",    "\xDC", "#",  "/",   "*",
                     "/*",    "*/",  "//",     " ",      "\t",   "\x1A", "\n",   "\r", "\r\n"};
  std::string text = *rc::gen::element<std::string>("", "\xEF\xBB\xBF");
  for (const auto& piece : *rc::gen::container<Texts>(rc::gen::elementOf(pieces))) text += piece;
  return text;
}

TEST_CASE("A tree's tokens give back any text byte for byte, and its statements hold its words") {
  const Language language = GENERATE(Language::DarkForcesInf, Language::OutlawsInf, Language::Atx);
  const auto keepsText = [&] {
    const std::string text = anyScript();
    const SyntaxTree tree{{"A", text}, language};
    std::string rebuilt;
    Texts words;
    for (std::uint32_t line = 1; line <= tree.lineCount(); ++line) {
      for (const SyntaxToken& token : tree.tokensOn(line)) rebuilt += textOf(tree, token.range);
      const SyntaxLine* statement = tree.statementOn(line);
      if (statement == nullptr) continue;
      const std::string_view rest = tree.lineText(line).substr(statement->at.column - 1);
      RC_ASSERT(rest.starts_with(statement->text));
      for (const auto word : statement->words) words.push_back(textOf(tree, tree.rangeOf(word)));
    }
    RC_ASSERT(rebuilt == text);
    RC_ASSERT(words == tokensOf(tree, SyntaxToken::Kind::Word));
  };
  REQUIRE(rc::check(keepsText));
}

TEST_CASE("However far a script is typed, each class lies wholly inside one item or outside all") {
  const Game game = GENERATE(Game::DarkForces, Game::Outlaws);
  REQUIRE(rc::check([&] {
    const InfSyntax tree{{"A", anyScript()}, game};
    for (const auto block : tree.classes()) {
      RC_ASSERT(tree.itemAt(block.front().at.line).data() ==
                tree.itemAt(block.back().at.line).data());
      RC_ASSERT(tree.classAt(block.back().at.line).data() == block.data());
    }
  }));
}

TEST_CASE("Each language has its own comments") {
  const auto comments = [](Language language) {
    const SyntaxTree tree{{"A", "a/*b\nc*/ d//e\n#f/*\ng #h"}, language};
    return tokensOf(tree, SyntaxToken::Kind::Comment);
  };
  CHECK(comments(Language::DarkForcesInf) == Texts{"/*b", "c*/", "//e", "/*", "g #h"});
  CHECK(comments(Language::OutlawsInf) == Texts{"/*b", "c*/", "//e", "#f/*"});
  CHECK(comments(Language::Atx) == Texts{"#f/*"});
}

TEST_CASE("A comment that never closes is found where it opens") {
  CHECK(InfSyntax{{"A", "/* a */ b /* c\nd"}, Game::DarkForces}.openComment() == ByteRange{10, 12});
  CHECK(InfSyntax{{"A", "/*/ b"}, Game::DarkForces}.openComment().empty());
}

TEST_CASE("Items and classes are grouped as the game reads them, even when unfinished") {
  const InfSyntax tree{
      {"A",
       "INF 1.0\n"
       "ITEM: SECTOR NAME: A\nSEQ\nCLASS: X\n// none\nSTOP: 1\nclass: Y\nSEQEND\n" // 2
       "CLASS: STRAY\n"                                                            // 9
       "item:\n"                                                                   // 10
       "ITEM: LINE\nSEQ\nCLASS: Z\nITEM: JOINED\nSPE"},                            // 11
      Game::Outlaws};
  CHECK(linesOf(tree.items()) == Lines{{2, 8}, {10, 10}, {11, 15}});
  CHECK(linesOf(tree.classes()) == Lines{{4, 6}, {7, 7}, {9, 9}, {13, 15}});
  CHECK(tree.itemAt(9).empty());
  CHECK(tree.classAt(5).size() == 2);
  CHECK(tree.statementOn(6)->keyword() == Keyword::Stop);
  CHECK(tree.statementOn(15)->keyword() == Keyword::None);
  CHECK(tree.countItemLines() == 3);
}

} // namespace
} // namespace adjoin::test::syntax_test
