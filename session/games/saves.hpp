#pragma once

#include "session/games/game_playback.hpp"
#include "session/games/progress.hpp"

namespace adjoin {
struct Content;
}

/// Saved games, which are scenarios. `reached` is the level that the game is on now. Both throw
/// InputError or CommandError, having changed nothing.
namespace adjoin::retro {

/// Writes only a save that it has been able to load.
void saveGame(const GamePlayback& playback, LevelIndex reached, Progress& progress,
              const Content& content);
/// Returns false when the level has changed since the game was saved.
bool loadGame(GamePlayback& playback, LevelIndex reached, const Progress& progress);

} // namespace adjoin::retro
