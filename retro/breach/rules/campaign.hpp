#pragma once

#include "retro/breach/files/level_file.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::breach {

extern const retro::GameType gameType;

/// A level among the user's files.
struct ListedLevel {
  retro::Listing listing;
  Source::Entry file;
};

/// Lists the port's ten missions in its order, then other levels by name, then Amiga scenarios.
[[nodiscard]] std::vector<ListedLevel> listLevels(const retro::GameFiles& gameFiles);

/// The port's title for one of its files, and otherwise "Night Raid" for `02-night-raid.breach`.
[[nodiscard]] std::string titleOf(std::string_view fileName);

} // namespace adjoin::breach
