#pragma once

#include "renderer/surfaces/materials.hpp"

namespace adjoin {

/// A convex piece of a surface in the world. The corners run clockwise seen from its front.
struct SurfacePolygon {
  Material material;
  std::vector<glm::dvec3> corners;
};

/// The floor, ceiling, wall parts, signs and overlays of a sector. A sign or overlay follows its
/// host and lies in the same plane. The sky has no place in the world, and is left out.
[[nodiscard]] std::vector<SurfacePolygon> surfacesOf(const LevelMaterials& materials,
                                                     SectorIndex sector);

} // namespace adjoin
