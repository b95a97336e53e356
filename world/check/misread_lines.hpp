#pragma once

#include "world/loading/loaded_level.hpp"

#include <set>

namespace adjoin {

/// What the game loses or misplaces in a script. Each cause has a finding of its own, so the checks
/// use this to keep quiet about the effects.
struct MisreadLines {
  /// By line number: the line is compiled, but not as its author meant.
  std::vector<bool> isMisread;
  /// Addresses that were meant to have a class which they lack, or have it misread.
  std::set<Address> lostListeners;
  /// Addresses that were meant to get a message which they do not get.
  std::set<Address> lostReceivers;
  /// The first lines of wall items whose triggers hear only what happens in a sector.
  std::set<std::uint32_t> sectorTriggersOnWalls;
  bool hasLostEnding = false;

  [[nodiscard]] bool covers(std::uint32_t line) const {
    return line < isMisread.size() && isMisread[line];
  }
};

[[nodiscard]] MisreadLines misreadLinesOf(const LoadedLevel& loadedLevel);

} // namespace adjoin
