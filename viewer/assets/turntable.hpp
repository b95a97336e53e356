#pragma once

#include "formats/model/model.hpp"
#include "viewer/assets/asset_files.hpp"

namespace adjoin {

/// Where a model is seen from, in degrees.
struct Orbit {
  double yaw = 210;
  double tilt = 20; // above level
};

/// A model with its textures, as flat triangles from any side.
class Turntable {
public:
  struct Facet {
    std::array<glm::vec2, 3> corners; // within 1 of the middle, rightwards and down
    std::array<glm::vec2, 3> uv;      // from the picture's top left; it repeats
    ModelTextureIndex texture;        // none, or one that was loaded
    Rgb tint;
    float depth = 0;
  };

  /// A missing texture or palette is reported, and drawn grey. Throws InputError.
  Turntable(AssetFiles& files, const std::string& name, Diagnostics& diagnostics);

  /// Those that face the viewer, farthest first. With no perspective, flat texturing is exact.
  [[nodiscard]] std::vector<Facet> facets(Orbit orbit) const;

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const auto& textures() const { return textures_; }
  [[nodiscard]] glm::vec3 size() const { return size_; }

private:
  [[nodiscard]] Facet painted(const ModelFace& face, const std::array<ModelCorner, 3>& corners,
                              float light) const;

  Model model_;
  IndexedVector<ModelTextureIndex, std::optional<RgbaImage>> textures_;
  Palette palette_;
  glm::vec3 middle_{0};
  glm::vec3 size_{0};
  float radius_ = 0;
};

} // namespace adjoin
