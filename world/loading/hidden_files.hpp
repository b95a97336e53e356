#pragma once

#include "world/loading/level_files.hpp"

#include <set>

namespace adjoin {

/// Reports each file that is hidden by a different file of the same name, unless the order of the
/// user's paths or of the game's own archives chose that. `art` lists the art files that are read.
void reportHiddenFiles(const LevelFiles& files, const std::set<std::string>& art,
                       Diagnostics& diagnostics);

} // namespace adjoin
