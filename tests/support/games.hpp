#pragma once

namespace adjoin::test {

/// Registers the 2D games and their views, as the program's `main` does.
void registerGames();

} // namespace adjoin::test
