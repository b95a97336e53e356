#pragma once

#include "world/world.hpp"

/// A small level for each game that uses every kind of file, so that a fuzzed file can take the
/// place of one of them and be run and drawn as well as parsed.
namespace adjoin::test {

/// The level is called TEST, and so is each file that it needs one of.
[[nodiscard]] const std::vector<File>& playgroundFiles(Game game);

/// The playground, in which `file` overrides its namesake. Throws InputError.
[[nodiscard]] World playgroundWith(Game game, const File& file);

/// Sets off what listens, walks and shoots for some ticks, and draws from inside and outside.
void playAndDraw(World world);

} // namespace adjoin::test
