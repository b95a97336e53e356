#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <optional>

namespace adjoin {

/// What one kind of Outlaws object is. All text is upper case, and empty where the file has NULL.
struct Itm {
  std::string name;
  std::string function; // FUNC: the game's code that runs it
  std::string art;      // ANIM: an NWX or 3DO
  std::map<std::string, std::string> data;

  /// `key` is upper case. Nothing when it is absent or no number.
  [[nodiscard]] std::optional<double> number(const std::string& key) const;
  /// Spawners are never drawn, whatever their art.
  [[nodiscard]] bool isSpawner() const { return function == "NODE_NEW" || function == "GEN_NEW"; }
};

/// Throws InputError when the file is not an item.
[[nodiscard]] Itm readItm(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
