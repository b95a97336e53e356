#include "renderer/export/model_mesh.hpp"

#include "formats/core/text.hpp"

namespace adjoin {

void addModelMesh(MeshScene& scene, MeshNodeIndex node, const PlacedModel& placed,
                  const ModelMaterials& materials) {
  const auto& [model, dialect, position, rotation, floorOffset] = placed;
  const auto& [ambient, materialFor, lightAt] = materials;
  if (const auto dots = std::ranges::find(model.faces, ModelShading::Dots, &ModelFace::shading);
      dots != model.faces.end()) {
    const MeshMaterialIndex colours = materialFor({}, ImageUse::Wall);
    const glm::dvec2 texel = cornerTexel(dialect, *dots, {}, {}, {});
    for (const glm::dvec3 vertex : model.vertices)
      scene.addPolygon(node, colours, std::array{MeshCorner{position + rotation * vertex, texel}});
    return;
  }
  for (const ModelFace& face : model.faces) {
    const bool isPlane = face.shading == ModelShading::Plane;
    const ModelTextureIndex texture = shownTexture(face);
    const MeshMaterialIndex material =
        materialFor(texture, texture && isPlane ? ImageUse::Flat : ImageUse::Wall);
    std::vector<MeshCorner> corners;
    for (const ModelCorner& corner : face.corners) {
      const glm::dvec3 point = position + rotation * glm::dvec3{model.vertices[corner.vertex]};
      const double lit =
          isPlane ? 0 : modelLightLevel(dialect, rotation * glm::dvec3{corner.normal}, ambient);
      corners.push_back({point,
                         cornerTexel(dialect, face, corner, onMap(point) - floorOffset,
                                     scene.materials()[material].size),
                         lightAt(texture, std::max(ambient, lit))});
    }
    scene.addPolygon(node, material, corners);
  }
}

MeshScene meshSceneOf(const TexturedModel& textured, const std::string& file) {
  MeshScene scene{file};
  RgbaImage colours{256, 1};
  for (const Rgb colour : textured.palette)
    colours.pixels.push_back({colour.r, colour.g, colour.b, 255});
  std::map<ModelTextureIndex, MeshMaterialIndex> materials;
  const auto materialFor = [&](ModelTextureIndex texture, ImageUse /*use*/) {
    MeshMaterialIndex& known = materials[texture];
    if (!known) {
      known = scene.addMaterial({texture ? textured.model.textures[texture] : "colours"},
                                texture ? textured.textures[texture] : colours);
    }
    return known;
  };
  addModelMesh(scene, scene.addNode({std::string{stemOf(file)}}),
               {.model = textured.model,
                .dialect = levelDialectOf(textured.game),
                .rotation = modelRotation({0, 180, 0})},
               {.materialFor = materialFor,
                .lightAt = [](ModelTextureIndex, double) { return glm::vec3{1}; }});
  return scene;
}

} // namespace adjoin
