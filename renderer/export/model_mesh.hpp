#pragma once

#include "renderer/export/mesh_scene.hpp"
#include "renderer/scene/model_picture.hpp"

#include <functional>

namespace adjoin {

/// A model where it stands, and how its faces get their materials and light.
struct ModelInScene {
  const Model& model;
  const LevelDialect& dialect;
  glm::dvec3 position{0};
  glm::dmat3 rotation{1};
  MapPoint floorOffset{0}; // of the floor texture, which PLANE faces follow
  double ambient = fullLight;
  /// For one of the model's textures, or with "none" for a row of the palette's 256 colours.
  std::function<MeshMaterialIndex(ModelTextureIndex, ImageUse)> materialFor;
  std::function<glm::vec3(ModelTextureIndex, double level)> lightAt;
};

void addModelMesh(MeshScene& scene, MeshNodeIndex node, const ModelInScene& placed);

/// A model alone, in full light and facing south, which is the front in glTF. Throws InputError.
[[nodiscard]] MeshScene meshSceneOf(const TexturedModel& textured, const std::string& file);

} // namespace adjoin
