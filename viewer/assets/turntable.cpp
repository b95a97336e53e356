#include "viewer/assets/turntable.hpp"

#include "formats/core/text.hpp"
#include "formats/level/level.hpp"
#include "formats/model/three_do.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace adjoin {
namespace {

constexpr Rgb grey{170, 170, 170};
constexpr Rgb white{255, 255, 255};

Rgb dimmed(Rgb colour, float light) {
  const glm::vec3 lit = glm::vec3{colour.r, colour.g, colour.b} * light;
  return {static_cast<std::uint8_t>(lit.x), static_cast<std::uint8_t>(lit.y),
          static_cast<std::uint8_t>(lit.z)};
}

glm::vec2 onScreen(glm::vec3 point) { return {point.x, -point.y}; }

Turntable::Facet dotAt(glm::vec3 point, Rgb colour) {
  constexpr float side = 0.03F;
  const glm::vec2 at = onScreen(point) * (1 - side);
  return {.corners = {at, at + glm::vec2{side, 0}, at + glm::vec2{0, side}},
          .uv = {},
          .tint = colour,
          .depth = point.z};
}

/// Both games have 3DOs, so its textures tell whose it is, or else the open level or the files do.
Game gameOfModel(const Model& model, const AssetFiles& files) {
  for (const std::string& texture : model.textures) {
    if (extensionOf(texture) == "BM") return Game::DarkForces;
    if (extensionOf(texture) == "PCX") return Game::Outlaws;
  }
  const bool hasItems = !files.stack().namesWith("ITM").empty();
  return files.levelGame().value_or(hasItems ? Game::Outlaws : Game::DarkForces);
}

} // namespace

Turntable::Turntable(AssetFiles& files, const std::string& name, Diagnostics& diagnostics)
    : model_{read3do(files.read(name), diagnostics)} {
  const auto reporting = [&](auto load) {
    try {
      load();
    } catch (const InputError& error) {
      Diagnostic finding = error.diagnostic();
      finding.severity = Severity::Warning;
      diagnostics.add(std::move(finding));
    }
  };
  palette_.fill(grey);
  reporting([&] {
    const FoundPalette palette = files.paletteOf(gameOfModel(model_, files), name);
    palette.report(name, diagnostics);
    palette_ = palette.colours;
  });
  textures_.resize(model_.textures.size());
  for (const ModelTextureIndex texture : textures_.indices())
    reporting([&] { textures_[texture] = files.still(model_.textures[texture]); });

  glm::vec3 low = model_.vertices.front();
  glm::vec3 high = low;
  for (const glm::vec3& vertex : model_.vertices) {
    low = glm::min(low, vertex);
    high = glm::max(high, vertex);
  }
  middle_ = (low + high) / 2.0F;
  size_ = high - low;
  for (const glm::vec3& vertex : model_.vertices)
    radius_ = std::max(radius_, glm::distance(vertex, middle_));
  if (radius_ == 0) radius_ = 1;
}

Turntable::Facet Turntable::painted(const ModelFace& face,
                                    const std::array<ModelCorner, 3>& corners, float light) const {
  if (!face.texture || face.shading < ModelShading::Texture)
    return {.tint = dimmed(palette_[face.colour], light)};
  const auto& picture = textures_[face.texture];
  if (!picture) return {.tint = dimmed(grey, light)};

  Facet facet{.texture = face.texture, .tint = dimmed(white, light)};
  const glm::vec2 repeatsPerUnit =
      static_cast<float>(texelsPerUnit) / glm::vec2{picture->width, picture->height};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const glm::vec3 vertex = model_.vertices[corners[i].vertex];
    const glm::vec2 uv = face.shading == ModelShading::Plane
                             ? glm::vec2{-vertex.x, vertex.z} * repeatsPerUnit
                             : corners[i].uv;
    facet.uv[i] = {uv.x, 1 - uv.y};
  }
  return facet;
}

std::vector<Turntable::Facet> Turntable::facets(Orbit orbit) const {
  const glm::mat3 turn{modelRotation({orbit.tilt, 0, 0}) * modelRotation({0, orbit.yaw, 0})};
  const glm::vec3 toLamp = glm::normalize(glm::vec3{-1, 2, -3});
  IndexedVector<ModelVertexIndex, glm::vec3> points;
  for (const glm::vec3& vertex : model_.vertices) points.add(turn * (vertex - middle_) / radius_);

  std::vector<Facet> facets;
  for (const ModelFace& face : model_.faces) {
    if (face.shading == ModelShading::Dots) {
      for (const glm::vec3& point : points) facets.push_back(dotAt(point, palette_[face.colour]));
      break;
    }
    // The games sort whole faces by their middles, and so does this.
    float depth = 0;
    for (const ModelCorner& corner : face.corners) depth += points[corner.vertex].z;
    for (std::size_t last = 2; last < face.corners.size(); ++last) {
      const std::array corners{face.corners[0], face.corners[last - 1], face.corners[last]};
      const auto [a, b, c] = std::array{points[corners[0].vertex], points[corners[1].vertex],
                                        points[corners[2].vertex]};
      const glm::vec3 outwards = glm::cross(b - a, c - a);
      constexpr float edgeOn = -1e-9F;
      if (outwards.z > edgeOn) continue;
      const float facing = std::clamp(glm::dot(glm::normalize(outwards), toLamp), 0.0F, 1.0F);
      Facet facet = painted(face, corners, glm::mix(0.55F, 1.0F, facing));
      facet.corners = {onScreen(a), onScreen(b), onScreen(c)};
      facet.depth = depth / static_cast<float>(face.corners.size());
      facets.push_back(facet);
    }
  }
  std::ranges::stable_sort(facets, std::greater{}, &Facet::depth);
  return facets;
}

} // namespace adjoin
