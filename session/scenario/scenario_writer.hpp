#pragma once

#include "session/games/game_playback.hpp"
#include "session/playback/level_playback.hpp"
#include "session/reload/content.hpp"

namespace adjoin {

struct Walkthrough;

/// What has been done so far, and expectations of what it has changed, as a scenario that lies in
/// `folder`. Throws CommandError during a replay, and for a scenario that could not be read back.
[[nodiscard]] std::string scenarioOf(const LevelPlayback& playback, const Content& content,
                                     const std::filesystem::path& folder);
[[nodiscard]] std::string scenarioOf(const retro::GamePlayback& playback, const Content& content,
                                     const std::filesystem::path& folder);
/// A walkthrough with its steps as comments, which expects to complete the level alive.
[[nodiscard]] std::string scenarioOf(const Walkthrough& walkthrough, const Content& content,
                                     const std::filesystem::path& folder);

/// The options that open this level again, as `adjoin` and `open` both take them.
[[nodiscard]] std::vector<std::string> openingWords(const Content& content);
[[nodiscard]] std::vector<std::string> openingWords(const Content& content,
                                                    const retro::RetroWorld& game);

} // namespace adjoin
