#include "renderer/export/mesh_scene.hpp"

#include "formats/core/limits.hpp"

#include <algorithm>

namespace adjoin {
namespace {

constexpr std::size_t maxExportedCorners = 4'000'000;

/// A damaged VUE or 3DO can give numbers that no float holds.
bool fitsFloats(const MeshCorner& corner) {
  constexpr double largest = 1e30;
  return glm::length(corner.position) < largest && glm::length(corner.texel) < largest;
}

void requireExportable(std::size_t count, std::size_t limit, std::string_view noun,
                       const std::string& file) {
  if (count <= limit) return;
  throw InputError{codes::overLimit, file,
                   fmt::format("would make a model of more than {} {}", limit, noun)};
}

} // namespace

MeshMaterialIndex MeshScene::addMaterial(MeshMaterial material, const RgbaImage& picture) {
  texels_ += picture.pixels.size();
  requireExportable(texels_, limits::pixelsPerFile, "texels", file_);
  material.png = encodePng(picture);
  material.size = {picture.width, picture.height};
  return materials_.add(std::move(material));
}

void MeshScene::addPolygon(MeshNodeIndex node, MeshMaterialIndex material,
                           std::span<const MeshCorner> corners) {
  corners_ += corners.size();
  requireExportable(corners_, maxExportedCorners, "vertices", file_);
  if (!std::ranges::all_of(corners, fitsFloats)) return;

  // Whole repeats are dropped while still in double precision, so a day of scrolling stays exact.
  const glm::dvec2 size = materials_[material].size;
  const glm::dvec2 repeats =
      materials_[material].repeats ? glm::floor(corners.front().texel / size) : glm::dvec2{0};
  MeshPart& part = nodes_[node].parts[material];
  const auto first = static_cast<std::uint32_t>(part.corners.size());
  for (const MeshCorner& corner : corners)
    part.corners.emplace_back(corner).texel -= repeats * size;
  for (std::uint32_t last = first + 2; last < part.corners.size(); ++last)
    part.triangles.insert(part.triangles.end(), {first, last - 1, last});
}

} // namespace adjoin
