#include "formats/core/text.hpp"
#include "viewer/assets/preview.hpp"

namespace adjoin {
namespace {

class ModelPreview : public Preview {
public:
  ModelPreview(const Asset& asset, AssetFiles& files) : table_{files, asset.name, findings_} {
    for (const ModelTextureIndex index : table_.textures().indices()) {
      if (const auto& image = table_.textures()[index]) textures_.try_emplace(index, *image);
    }
  }

  [[nodiscard]] std::string facts() const override {
    const glm::vec3 size = table_.size();
    return fmt::format("{}, {:.1f} x {:.1f} x {:.1f}", counted(table_.model().faces.size(), "face"),
                       size.x, size.y, size.z);
  }

  void draw(Desk& desk, Viewing& viewing) override {
    constexpr double degreesPerSecond = 30;
    constexpr double degreesPerLine = 8;
    viewing.drawPauseButton();
    ImGui::SameLine();
    ui::text("Drag to turn it", theme::dim);
    drawFindingsBox(desk, findings_.all());

    const ui::Rect area = drawViewport(roomLeft());
    Orbit& orbit = viewing.orbit;
    if (ImGui::IsItemActive()) {
      const glm::dvec2 drag{ui::vec(ImGui::GetIO().MouseDelta) / ui::em(1)};
      orbit.yaw -= drag.x * degreesPerLine;
      orbit.tilt = std::clamp(orbit.tilt + drag.y * degreesPerLine, -90.0, 90.0);
    } else {
      orbit.yaw += inSeconds(viewing.play(desk)) * degreesPerSecond;
    }
    const float radius = std::min(area.size().x, area.size().y) * 0.48F;
    for (const auto& facet : table_.facets(orbit)) drawFacet(facet, area.centre(), radius);
  }

private:
  void drawFacet(const Turntable::Facet& facet, glm::vec2 middle, float radius) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (facet.texture) list.PushTextureID(textures_.at(facet.texture).id());
    list.PrimReserve(3, 3);
    for (std::size_t i = 0; i < facet.corners.size(); ++i) {
      list.PrimVtx(ui::im(middle + facet.corners[i] * radius),
                   facet.texture ? ui::im(facet.uv[i]) : ImGui::GetFontTexUvWhitePixel(),
                   IM_COL32(facet.tint.r, facet.tint.g, facet.tint.b, 255));
    }
    if (facet.texture) list.PopTextureID();
  }

  Diagnostics findings_;
  Turntable table_;
  std::map<ModelTextureIndex, PanelPicture> textures_;
};

} // namespace

std::unique_ptr<Preview> makeModelPreview(const Asset& asset, AssetFiles& files) {
  return std::make_unique<ModelPreview>(asset, files);
}

} // namespace adjoin
