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

struct SavedGame {
  File scenario;
  RetroWorld start; // what the scenario's commands start on
  bool isLevelEdited = false;
};
[[nodiscard]] SavedGame readSave(const GamePlayback& playback, LevelIndex reached,
                                 const Progress& progress);

} // namespace adjoin::retro
