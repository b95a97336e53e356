#pragma once

#include "session/games/game_playback.hpp"
#include "session/games/progress.hpp"

namespace adjoin {
struct Content;
}

/// Saved games, which are scenarios. `reached` is the level that the game is on now. Saving and
/// loading throw InputError or CommandError, having changed nothing.
namespace adjoin::retro {

/// Writes only a save that it has been able to load.
void saveGame(const GamePlayback& playback, LevelIndex reached, Progress& progress,
              const Content& content);

/// Goes to where the level's save ends. Returns why the game may not be as it was saved, or else
/// an empty text.
[[nodiscard]] std::string loadGame(GamePlayback& playback, LevelIndex reached,
                                   const Progress& progress);

/// The save that `loadGame` would take. Throws nothing.
[[nodiscard]] std::optional<std::filesystem::path> saveOf(const Listing& level,
                                                          const Progress& progress);

/// A game's optional property: the rule, corrected since 0.2.0, that has affected play so far.
inline constexpr std::string_view correctedRuleProperty = "corrected-rule";

} // namespace adjoin::retro
