#pragma once

#include "formats/level/dialect.hpp"
#include "session/reload/install_places.hpp"

#include <filesystem>
#include <map>

namespace adjoin {

/// Folders, by `LevelDialect::kind`.
using Installs = std::map<std::string, std::string>;

/// Notes `folder` as an install of whichever game it holds, unless a more complete one is known.
/// Returns whether it is an install at all.
bool noteInstall(Installs& installs, const std::filesystem::path& folder);

/// Looks in `places` for each game that has no install, or whose install has gone.
void findInstalls(Installs& installs, const InstallPlaces& places);

/// The folders that Steam's `libraryfolders.vdf` lists. Damaged text gives those before the damage.
[[nodiscard]] std::vector<std::string> steamLibraries(const std::string& text);

} // namespace adjoin
