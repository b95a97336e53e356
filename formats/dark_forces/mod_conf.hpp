#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <map>
#include <vector>

namespace adjoin {

/// The settings in The Force Engine's MOD_CONF.TXT that a level's script can depend on.
struct ModConf {
  struct StartItem {
    std::string_view name; // as an O file's LOGIC line has it: "RED", "PLANS"
    Position at;
  };

  std::string file;
  std::map<std::string, std::vector<StartItem>> startItems; // by the level's name in upper case
  bool usesCustomLogics = true;
};

/// A setting that The Force Engine ignores is reported. Throws InputError unless the file is JSON.
[[nodiscard]] ModConf readModConf(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
