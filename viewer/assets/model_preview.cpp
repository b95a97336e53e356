#include "formats/core/text.hpp"
#include "renderer/export/glb.hpp"
#include "renderer/export/model_mesh.hpp"
#include "viewer/assets/preview.hpp"

namespace adjoin {
namespace {

class ModelPreview : public Preview {
public:
  ModelPreview(const Asset& asset, AssetFiles& files)
      : name_{asset.name}, model_{loadModel(files, asset.name, findings_)} {}

  [[nodiscard]] std::string facts() const override {
    const auto [low, high] = model_.box();
    const glm::dvec3 size = high - low;
    return fmt::format("{}, {:.1f} x {:.1f} x {:.1f}", counted(model_.model.faces.size(), "face"),
                       size.x, size.y, size.z);
  }

  void draw(ModeRef<Mode> mode, PreviewOptions& options) override {
    constexpr double degreesPerSecond = 30;
    constexpr double degreesPerLine = 8;
    options.drawPauseButton();
    ImGui::SameLine();
    if (ImGui::Button("Export as glTF")) {
      mode.uiRequests().filesToSave.push_back(
          {"glb", [model = model_, name = name_] { return encodeGlb(meshSceneOf(model, name)); }});
    }
    ImGui::SameLine();
    ui::text("Drag to turn it", theme::dim);
    drawFindingsBox(mode, findings_.all());

    const ui::Rect area = drawViewport(availableSize());
    Orbit& orbit = options.orbit;
    if (ImGui::IsItemActive()) {
      const glm::dvec2 drag{ui::vec(ImGui::GetIO().MouseDelta) / ui::em(1)};
      orbit.yaw -= drag.x * degreesPerLine;
      orbit.tilt = std::clamp(orbit.tilt + drag.y * degreesPerLine, -90.0, 90.0);
    } else {
      orbit.yaw += inSeconds(options.play(mode)) * degreesPerSecond;
    }
    const float side = std::max(std::floor(std::min(area.size().x, area.size().y)), 1.0F);
    picture_.replace(drawModel(model_, orbit, static_cast<int>(side)));
    picture_.drawWithin(area);
  }

private:
  std::string name_;
  Diagnostics findings_;
  TexturedModel model_;
  PanelPicture picture_{RgbaImage{}};
};

} // namespace

std::unique_ptr<Preview> makeModelPreview(const Asset& asset, AssetFiles& files) {
  return std::make_unique<ModelPreview>(asset, files);
}

} // namespace adjoin
