#pragma once

#include "session/lsp/words.hpp"

/// Numbers and names in words. All of it is plain text, in UTF-8.
namespace adjoin::lsp {

/// "nudged from inside, nudged from outside", for a word whose role is a mask or flags. Empty for
/// any other role.
[[nodiscard]] std::string describeBits(const DocumentView& view, const Word& word,
                                       std::uint32_t bits);
/// "floor 0, ceiling 9, light 20", with heights that point up.
[[nodiscard]] std::string describeSector(const DocumentView& view, SectorIndex sector);
/// "north wall, 8 long, sign LEVER.ATX".
[[nodiscard]] std::string describeWall(const DocumentView& view, WallRef ref);
/// What the class moves, and its defaults.
[[nodiscard]] std::string describeClass(const DocumentView& view, const ElevatorClass& kind);
/// The line's words, with one space between them.
[[nodiscard]] std::string wordsOf(const SyntaxLine& line);
/// `3`, or in Outlaws `#1A2B`, which survives changes to the sector.
[[nodiscard]] std::string wallNumberOf(const Level& level, WallRef ref);
/// A height or coordinate as a level file would give it, without the noise of fixed point.
[[nodiscard]] std::string shortNumber(double value);

/// A few words to show beside `word`. Empty when it speaks for itself.
[[nodiscard]] std::string hintFor(const DocumentView& view, const Word& word);
/// All that there is to say about `word`, or nothing.
[[nodiscard]] std::string hoverFor(const DocumentView& view, const Word& word);

} // namespace adjoin::lsp
