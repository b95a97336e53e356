#pragma once

#include "formats/image/sprite.hpp"

#include <span>

namespace adjoin {

/// An NWX's program for one action: for each direction, a row of frame numbers and commands.
struct Choreography {
  double framesPerSecond = 0;
  std::vector<std::vector<std::uint16_t>> rows;
};

/// Plays every row through once, and gives `sprite`, which has its frames, the actions that result.
/// Throws InputError, naming `file`, when that takes too long.
void addActions(std::span<const Choreography> choreographies, const std::string& file,
                Sprite& sprite);

} // namespace adjoin
