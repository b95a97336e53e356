#pragma once

#include "formats/level/dialect.hpp"

#include <filesystem>
#include <map>
#include <span>

namespace adjoin {

/// Folders, by `LevelDialect::kind`.
using Installs = std::map<std::string, std::string>;

/// Notes `folder` as an install of whichever game it holds, unless a more complete one is known.
/// Returns whether it is an install at all.
bool noteInstall(Installs& installs, const std::filesystem::path& folder);

/// Looks on `searchPaths` for each game that has no install, or whose install has gone.
void findInstalls(Installs& installs, std::span<const std::filesystem::path> searchPaths);

} // namespace adjoin
