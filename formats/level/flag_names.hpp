#pragma once

#include "formats/level/level.hpp"

namespace adjoin {

/// The set bits of a flag word in words: "sky", "no walls", or "bit 20" for one with no known use.
[[nodiscard]] std::vector<std::string> flagNames(Game game, SectorBits firstWord);
/// `word` counts from 0.
[[nodiscard]] std::vector<std::string> flagNames(Game game, WallBits bits, std::size_t word);

} // namespace adjoin
