#pragma once

#include "script/commands/pose.hpp"
#include "world/geometry/geometry.hpp"

namespace adjoin {

/// Added to the eye's position before drawing or locating it. Round numbers would put the eye
/// exactly on a wall or floor, where neither side is in front.
inline constexpr glm::dvec3 eyeNudge{1.37e-5, 1.13e-5, 0.79e-5};

/// The sector that holds the eye, or "none" outside the level. The pose's own sector is tried
/// first.
[[nodiscard]] SectorIndex locateEye(const Geometry& geometry, const Pose& pose);

} // namespace adjoin
