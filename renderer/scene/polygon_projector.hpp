#pragma once

#include "renderer/scene/draw_list.hpp"
#include "renderer/surfaces/model_faces.hpp"

#include <functional>

namespace adjoin {

/// A patch with its picture and light chosen, and that picture's size in texels.
struct PatchTemplate {
  Patch patch;
  glm::dvec2 size{0};
};

/// For one of a model's textures, or with "none" for a row of the palette's 256 colours.
using ModelTemplates = std::function<PatchTemplate(ModelTextureIndex, ImageUse)>;

/// The light level that the lamp gives at a depth. Empty when there is no lamp.
using LampLight = std::function<double(double)>;

/// Projects the polygons of sprites and models, and appends to `patches` what falls on `screen`.
struct PolygonProjector {
  using Corners = std::array<glm::dvec3, 3>;
  using TexelCorners = std::array<glm::dvec2, 3>;
  enum class Shape : std::uint8_t {
    Triangle,
    Parallelogram, // the first corner and its two neighbours
  };

  const Projection& view;
  PolygonPool& polygons;
  ScreenPolygon screen;
  std::vector<Patch>& patches;

  /// `modelLight` is how far the light at each corner is above the ambient.
  void project(const Patch& base, Shape shape, const Corners& corners, const TexelCorners& texels,
               const glm::dvec3& modelLight = glm::dvec3{0}) const;
  /// Adds the faces that are turned towards the eye, from back to front.
  void addModel(const PlacedModel& placed, const ModelTemplates& templateFor,
                const LampLight& lamp = {}) const;
};

} // namespace adjoin
