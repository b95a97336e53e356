#pragma once

#include "formats/core/file.hpp"

#include <vector>

namespace adjoin {

struct LevelTitle {
  std::string level; // upper case
  std::string title; // may be empty
};

/// Whether a file of this name lists levels: JEDI.LVL, or one of Outlaws' recipes.
[[nodiscard]] bool listsLevels(std::string_view name);

/// The levels that such a file lists, in the order they are played.
[[nodiscard]] std::vector<LevelTitle> readLevelTitles(const File& file);

} // namespace adjoin
