#pragma once

#include "formats/image/image.hpp"
#include "renderer/surfaces/materials.hpp"

#include <map>
#include <span>

namespace adjoin {

struct MeshMaterial {
  std::string name;
  std::string png;
  glm::dvec2 size{0}; // in texels
  Transparency transparency = Transparency::None;
  bool repeats = true;
  bool isTwoSided = false;
};
using MeshMaterialIndex = Index<MeshMaterial>;

struct MeshCorner {
  glm::dvec3 position{0}; // in the world
  glm::dvec2 texel{0};    // from the picture's bottom left
  glm::vec3 light{1};     // multiplies the picture's colours as they are displayed
};

/// All that one node draws with one material.
struct MeshPart {
  std::vector<MeshCorner> corners;
  std::vector<std::uint32_t> triangles; // three corners each, clockwise; empty for dots
};

struct MeshNode {
  std::string name;
  glm::dvec3 origin{0};
  double yaw = 0; // degrees
  std::map<MeshMaterialIndex, MeshPart> parts;
};
using MeshNodeIndex = Index<MeshNode>;

/// Named, textured meshes in world space, ready for a model format. Whatever adds to it throws
/// InputError past a limit.
class MeshScene {
public:
  /// `file` is what the scene is made from, for errors.
  explicit MeshScene(std::string file) : file_{std::move(file)} {}

  MeshNodeIndex addNode(MeshNode node) { return nodes_.add(std::move(node)); }
  /// Fills in the material's `png` and `size`.
  MeshMaterialIndex addMaterial(MeshMaterial material, const RgbaImage& picture);
  /// A convex polygon whose corners run clockwise seen from its front, or else a single dot. A node
  /// cannot have both in one material.
  void addPolygon(MeshNodeIndex node, MeshMaterialIndex material,
                  std::span<const MeshCorner> corners);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const IndexedVector<MeshNodeIndex, MeshNode>& nodes() const { return nodes_; }
  [[nodiscard]] const IndexedVector<MeshMaterialIndex, MeshMaterial>& materials() const {
    return materials_;
  }

private:
  std::string file_;
  IndexedVector<MeshNodeIndex, MeshNode> nodes_;
  IndexedVector<MeshMaterialIndex, MeshMaterial> materials_;
  std::size_t corners_ = 0;
  std::size_t texels_ = 0;
};

} // namespace adjoin
