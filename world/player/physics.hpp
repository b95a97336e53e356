#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/outlaws/phy.hpp"
#include "world/player/dimensions.hpp"

namespace adjoin {

/// The player's movement constants. Those of Dark Forces are expressed as Outlaws' PHY values.
struct PlayerPhysics {
  PlayerDimensions dimensions{};
  Phy air;
  Phy water;
};

/// Outlaws' AIR.PHY and WATER.PHY are read when they are there.
[[nodiscard]] PlayerPhysics loadPhysics(Game game, const FileStack& files,
                                        Diagnostics& diagnostics);

} // namespace adjoin
