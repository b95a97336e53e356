#pragma once

#include "renderer/gl/handles.hpp"
#include "renderer/scene/draw_list.hpp"

#include <glm/vec4.hpp>

namespace adjoin {

/// The same for every corner of a patch. shaders.cpp says what each part means.
struct PatchConstants {
  glm::vec4 shading{0};
  glm::ivec4 source{0};
};

/// A frame's patches as triangles.
class PatchMesh {
public:
  PatchMesh();

  void begin(ScreenSize size);
  /// The part of a patch within `corners`. `scale` multiplies its u and v. With `expand`, the patch
  /// grows by a fraction of a pixel, to close cracks.
  void add(const Patch& patch, std::span<const ScreenPoint> corners, glm::dvec2 scale,
           const PatchConstants& constants, bool expand);
  /// The number of indices so far.
  [[nodiscard]] std::size_t size() const { return indices_.size(); }
  void upload() const;
  static void draw(std::size_t firstIndex, std::size_t count);

private:
  struct Vertex {
    glm::vec2 position;
    glm::vec3 coordinates;
    PatchConstants constants;
  };

  std::span<const ScreenPoint> expanded(std::span<const ScreenPoint> corners);

  ScreenPoint toClip_{1};
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> indices_;
  std::vector<ScreenPoint> expanded_;
  std::vector<std::pair<ScreenPoint, ScreenPoint>> edges_; // start and direction
  gl::VertexArray layout_;
  gl::Buffer vertexBuffer_;
  gl::Buffer indexBuffer_;
};

} // namespace adjoin
