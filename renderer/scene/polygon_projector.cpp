#include "renderer/scene/polygon_projector.hpp"

#include <algorithm>

namespace adjoin {
namespace {

void addTriangle(const PolygonProjector& projector, const PlacedModel& placed,
                 const ModelTemplates& templateFor, const LampLight& lamp, const ModelFace& face,
                 const std::array<ModelCorner, 3>& corners,
                 const PolygonProjector::Corners& points) {
  const glm::dvec3 outwards = glm::cross(points[1] - points[0], points[2] - points[0]);
  if (glm::dot(outwards, projector.view.eye() - points[0]) <= 0) return;

  const bool isPlane = face.shading == ModelShading::Plane;
  const ModelTextureIndex texture = shownTexture(face);
  auto [patch, size] = templateFor(texture, texture && isPlane ? ImageUse::Flat : ImageUse::Wall);
  PolygonProjector::TexelCorners texels{};
  for (std::size_t i = 0; i < texels.size(); ++i) {
    texels[i] =
        cornerTexel(placed.dialect, face, corners[i], onMap(points[i]) - placed.floorOffset, size);
  }
  patch.repeats = isPlane;
  glm::dvec3 raised{0};
  if (const double ambient = patch.lighting.ambient; !isPlane && ambient < fullLight) {
    for (int i = 0; i < 3; ++i) {
      const double depth = std::max(projector.view.depthOf(points[i]), 0.0);
      const glm::dvec3 normal = placed.rotation * glm::dvec3{corners[i].normal};
      const double level = modelLightLevel(placed.dialect, normal, ambient);
      // Distance does not dim a face that is lit as a whole and reaches full light without the
      // lamp.
      if (!face.isGouraud() && level >= fullLight) patch.lighting = {};
      // A corner stops at full light, but only after distance has dimmed it.
      const double highest = fullLight + depth * 3 / 32;
      raised[i] = std::clamp(level + (lamp ? lamp(depth) : 0), ambient, highest) - ambient;
    }
  }
  projector.project(patch, PolygonProjector::Shape::Triangle, points, texels, raised);
}

void addDots(const PolygonProjector& projector, const PlacedModel& placed,
             const ModelTemplates& templateFor, const ModelFace& face,
             std::span<const glm::dvec3> points) {
  constexpr double gamesFocalLength = 160; // a dot is one of the game's pixels
  Patch patch = templateFor({}, ImageUse::Wall).patch;
  patch.lighting = {};
  const glm::dvec2 texel = cornerTexel(placed.dialect, face, {}, {}, {});
  const glm::dvec3 right = atHeight(rightOf(projector.view.heading()), 0);
  for (const glm::dvec3& point : points) {
    const double side = projector.view.depthOf(point) / gamesFocalLength;
    projector.project(patch, PolygonProjector::Shape::Parallelogram,
                      {point, point + right * side, point + glm::dvec3{0, side, 0}},
                      {texel, texel, texel});
  }
}

} // namespace

void PolygonProjector::project(const Patch& base, Shape shape, const Corners& corners,
                               const TexelCorners& texels, const glm::dvec3& modelLight) const {
  const auto& [a, b, c] = corners;
  const double volume = glm::dot(a - view.eye(), glm::cross(b - view.eye(), c - view.eye()));
  if (volume == 0) return;
  // Each corner's barycentric weight at a pixel, divided by that pixel's depth.
  const std::array weights{view.leftOfLine(b, c) * (1 / volume),
                           view.leftOfLine(c, a) * (1 / volume),
                           view.leftOfLine(a, b) * (1 / volume)};
  ScreenPolygon polygon = polygons.clip(polygons.clip(screen, weights[1]), weights[2]);
  if (shape == Shape::Triangle) {
    polygon = polygons.clip(polygon, weights[0]);
  } else {
    polygon =
        polygons.clip(polygons.clip(polygon, weights[0] + weights[1]), weights[0] + weights[2]);
  }
  if (!polygon) return;
  Patch& patch = patches.emplace_back(base);
  patch.polygon = polygon;
  patch.inverseDepth = weights[0] + weights[1] + weights[2];
  patch.u = weights[0] * texels[0].x + weights[1] * texels[1].x + weights[2] * texels[2].x;
  patch.v = weights[0] * texels[0].y + weights[1] * texels[1].y + weights[2] * texels[2].y;
  patch.modelLight =
      weights[0] * modelLight[0] + weights[1] * modelLight[1] + weights[2] * modelLight[2];
}

void PolygonProjector::addModel(const PlacedModel& placed, const ModelTemplates& templateFor,
                                const LampLight& lamp) const {
  IndexedVector<ModelVertexIndex, glm::dvec3> points;
  for (const glm::vec3& vertex : placed.model.vertices)
    points.add(placed.position + placed.rotation * glm::dvec3{vertex});

  // Like the games, this sorts faces and does not test depth.
  std::vector<std::pair<double, const ModelFace*>> faces;
  for (const ModelFace& face : placed.model.faces) {
    if (face.shading == ModelShading::Dots)
      return addDots(*this, placed, templateFor, face, points);
    double depth = 0;
    for (const ModelCorner& corner : face.corners) depth += view.depthOf(points[corner.vertex]);
    faces.emplace_back(depth / static_cast<double>(face.corners.size()), &face);
  }
  std::ranges::sort(faces, std::greater{});
  for (const auto& [depth, face] : faces) {
    for (std::size_t last = 2; last < face->corners.size(); ++last) {
      const std::array corners{face->corners[0], face->corners[last - 1], face->corners[last]};
      addTriangle(
          *this, placed, templateFor, lamp, *face, corners,
          {points[corners[0].vertex], points[corners[1].vertex], points[corners[2].vertex]});
    }
  }
}

} // namespace adjoin
