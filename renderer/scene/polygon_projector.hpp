#pragma once

#include "renderer/scene/draw_list.hpp"

#include <functional>

namespace adjoin {

/// A patch with its picture and light chosen, and that picture's size in texels.
struct PatchTemplate {
  Patch patch;
  glm::dvec2 size{0};
};

struct PlacedModel {
  const Model& model;
  const LevelDialect& dialect;
  glm::dvec3 position{0};
  glm::dmat3 rotation{1};
  MapPoint floorOffset{0}; // of the floor texture, which PLANE faces follow
  /// For one of the model's textures, or with "none" for a row of the palette's 256 colours.
  std::function<PatchTemplate(ModelTextureIndex, ImageUse)> templateFor;
};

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
  void addModel(const PlacedModel& placed) const;
};

} // namespace adjoin
