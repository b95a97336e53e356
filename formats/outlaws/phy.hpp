#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <glm/vec3.hpp>

namespace adjoin {

/// How Outlaws' player moves in air or in water, in units, degrees and seconds. The defaults are
/// those of the game's AIR.PHY.
struct Phy {
  glm::dvec3 acceleration{200, 50, 200};
  glm::dvec3 deceleration{80, 120, 80};
  double topSpeed = 30;
  double jumpSpeed = 20;
  double stepHeight = 3;
  double stepSpeed = 25; // how fast the eye catches up after a step
  double yawRate = 150;
  double pitchRate = 160;
  double offGroundAbility = 0.2; // the share of the acceleration left in mid-air
};

/// An absent or damaged value keeps its default. Throws InputError when the file is not a PHY.
[[nodiscard]] Phy readPhy(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
