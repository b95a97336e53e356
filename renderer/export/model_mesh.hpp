#pragma once

#include "renderer/export/mesh_scene.hpp"
#include "renderer/scene/model_picture.hpp"
#include "renderer/surfaces/model_faces.hpp"

#include <functional>

namespace adjoin {

/// How a model's faces get their materials and light.
struct ModelMaterials {
  double ambient = fullLight;
  /// For one of the model's textures, or with "none" for a row of the palette's 256 colours.
  std::function<MeshMaterialIndex(ModelTextureIndex, ImageUse)> materialFor;
  std::function<glm::vec3(ModelTextureIndex, double level)> lightAt;
};

void addModelMesh(MeshScene& scene, MeshNodeIndex node, const PlacedModel& placed,
                  const ModelMaterials& materials);

/// A model alone, in full light and facing south, which is the front in glTF. Throws InputError.
[[nodiscard]] MeshScene meshSceneOf(const TexturedModel& textured, const std::string& file);

} // namespace adjoin
