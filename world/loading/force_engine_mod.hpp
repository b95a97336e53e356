#pragma once

#include "formats/dark_forces/custom_logics.hpp"
#include "formats/dark_forces/mod_conf.hpp"
#include "script/message.hpp"
#include "world/loading/level_files.hpp"

#include <optional>
#include <vector>

namespace adjoin {

/// What a Dark Forces level takes from the files that only The Force Engine reads.
struct ForceEngineMod {
  struct StartItem {
    ItemId item;
    Position at; // in `confFile`
  };

  std::string confFile;
  std::vector<StartItem> startItems;
  std::vector<CustomLogic> customLogics;
  bool hasScript = false; // it is not run, and so may do anything

  /// The custom logic that a LOGIC line names, or null. It replaces any built-in logic but PLAYER.
  [[nodiscard]] const CustomLogic* customLogic(std::string_view upperCaseName) const;
};

/// Empty for an Outlaws level. A damaged file is reported and left out.
[[nodiscard]] ForceEngineMod loadForceEngineMod(const LevelFiles& files, Diagnostics& diagnostics);

/// The logics of every JSON file in a `Logics` folder, sorted by name. Of several with one name,
/// the first in the highest source is kept.
[[nodiscard]] std::vector<CustomLogic> loadCustomLogics(const FileStack& files,
                                                        Diagnostics& diagnostics);

} // namespace adjoin
