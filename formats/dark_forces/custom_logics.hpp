#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <vector>

namespace adjoin {

/// A kind of enemy that a mod for The Force Engine defines in JSON. Its size is that of its object.
struct CustomLogic {
  std::string name;     // upper case
  std::string dropItem; // upper case, such as "RED_KEY" or "MEDKIT"; empty if it drops nothing
  bool isFlying = false;
  double explosionRange = 0; // of the effect that its death sets off; 0 if that does no damage
};

/// A setting that The Force Engine ignores is reported. Throws InputError unless the file is JSON.
[[nodiscard]] std::vector<CustomLogic> readCustomLogics(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
