#pragma once

#include "renderer/scene/surface_projector.hpp"

namespace adjoin {

/// Where an object stands in the frame being drawn.
struct ObjectTransform {
  glm::dvec3 position{0};
  glm::dmat3 rotation{1};
  double yaw = 0;
  SectorIndex sector;
};

/// Appends the whole of an object's sprite, model or marker as it falls on `screen`, from back to
/// front, not yet clipped by walls.
void addObject(FrameContext& frame, ObjectIndex object, const ObjectTransform& transform,
               ScreenPolygon screen, std::vector<Patch>& patches);

/// How far from its position an object can reach on the map. 0 when it is not drawn.
[[nodiscard]] double radiusOf(const ObjectArt& objectArt);

/// An upper bound on the patches and points that `addObject` computes for this art.
[[nodiscard]] std::size_t complexityOf(const ObjectArt& objectArt);

} // namespace adjoin
