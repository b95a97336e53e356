#pragma once

#include "world/loading/level_files.hpp"

#include <set>

namespace adjoin {

/// Reports each file that differs from one which the level reads in its place, unless the order of
/// the user's paths or of the game's own archives chose that. `art` names the art that is read.
void reportHiddenFiles(const LevelFiles& files, const std::set<std::string>& art,
                       Diagnostics& diagnostics);

} // namespace adjoin
