#pragma once

#include "formats/model/model.hpp"
#include "renderer/art/light_table.hpp"
#include "world/geometry/shapes.hpp"

/// The games' rules for texturing and lighting a model's faces.
namespace adjoin {

struct PlacedModel {
  const Model& model;
  const LevelDialect& dialect;
  glm::dvec3 position{0};
  glm::dmat3 rotation{1};
  MapPoint floorOffset{0}; // of the floor texture, which PLANE faces follow
};

/// "None" for a face that is drawn in its colour.
[[nodiscard]] inline ModelTextureIndex shownTexture(const ModelFace& face) {
  using enum ModelShading;
  const bool isPlain = face.shading == Flat || face.shading == Gouraud || face.shading == Dots;
  return isPlain ? ModelTextureIndex{} : face.texture;
}

/// The column and row at a corner, in a picture of `size`. A face with no texture reads a row of
/// the palette's 256 colours. `onFloor` is the corner's place less the floor texture's offset.
[[nodiscard]] inline glm::dvec2 cornerTexel(const LevelDialect& dialect, const ModelFace& face,
                                            const ModelCorner& corner, MapPoint onFloor,
                                            glm::dvec2 size) {
  if (!shownTexture(face)) return {face.colour + 0.5, 0.5};
  if (face.shading == ModelShading::Plane) return glm::dvec2{-onFloor.x, onFloor.y} * texelsPerUnit;
  glm::dvec2 uv = corner.uv;
  if (dialect.scalesTrianglesByWidth && face.corners.size() == 3)
    uv.y = std::min(uv.y * size.x / size.y, 1.0);
  // Just inside the picture, whose edges would otherwise wrap round.
  return uv * (size - 0.1) + 0.05;
}

/// The light level that the games' three lights give a normal in the world. They shine from the
/// west, from above and from the south, in proportion to the ambient.
[[nodiscard]] inline double modelLightLevel(const LevelDialect& dialect, const glm::dvec3& normal,
                                            double ambient) {
  constexpr double slack = 1e-3; // so that a whole level is not rounded down to the one below
  const glm::dvec3 facing = glm::max(normal * glm::dvec3{-1, 1, -1}, 0.0);
  return (facing.x + facing.y + facing.z) * dialect.modelLightStrength * fullLight * ambient /
             lightLevels +
         slack;
}

} // namespace adjoin
