#include "viewer/panels/panels.hpp"

#include "renderer/export/glb.hpp"
#include "renderer/export/level_mesh.hpp"
#include "renderer/map/map_svg.hpp"

namespace adjoin {

void drawLevelExports(LevelRef mode, std::optional<float> layer) {
  auto& files = mode.uiRequests().filesToSave;
  if (ImGui::MenuItem("Export the map as SVG"))
    files.push_back({"svg", [world = mode->world(), layer] { return mapAsSvg(world, layer); }});
  if (ImGui::MenuItem("Export the model as glTF")) {
    files.push_back(
        {"glb", [world = mode->world(), layer] { return encodeGlb(meshSceneOf(world, layer)); }});
  }
}

} // namespace adjoin
