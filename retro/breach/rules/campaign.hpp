#pragma once

#include "retro/breach/files/level_file.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro::breach {

extern const GameType gameType;

/// A level among the user's files.
struct ListedLevel {
  Listing listing;
  Source::Entry file;
};

/// Lists the port's ten missions in its order, then other levels by name, then Amiga scenarios.
[[nodiscard]] std::vector<ListedLevel> listLevels(const GameFiles& gameFiles);

/// The port's title for one of its files, and otherwise "Night Raid" for `02-night-raid.breach`.
[[nodiscard]] std::string titleOf(std::string_view fileName);

[[nodiscard]] std::string fingerprintOf(const Level& level);

} // namespace adjoin::retro::breach
