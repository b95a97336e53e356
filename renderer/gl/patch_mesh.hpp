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
  /// `subPixelBits` is the driver's.
  explicit PatchMesh(int subPixelBits);

  void begin(ScreenSize size);
  /// The part of a patch within `corners`. `scale` multiplies its u and v. With `expand`, the patch
  /// grows by a fraction of a pixel, to close cracks.
  void add(const Patch& patch, std::span<const ScreenPoint> corners, glm::dvec2 scale,
           const PatchConstants& constants, bool expand);
  /// Whether the driver has fewer than the usual 8 sub-pixel bits.
  [[nodiscard]] bool isCoarse() const { return margin_ > usualMargin; }
  /// The number of indices so far.
  [[nodiscard]] std::size_t size() const { return indices_.size(); }
  void upload() const;
  static void draw(std::size_t firstIndex, std::size_t count);

private:
  struct Vertex {
    glm::vec2 position;
    glm::vec4 coordinates;
    PatchConstants constants;
  };

  static constexpr double usualMargin = 1.0 / 100; // in pixels

  /// Calls `emit` with each corner of the larger polygon, and the corner that it comes from.
  void forEachExpanded(std::span<const ScreenPoint> corners, const auto& emit);

  double margin_;
  ScreenPoint toClip_{1};
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> indices_;
  std::vector<std::pair<ScreenPoint, ScreenPoint>> edges_; // start and direction
  gl::VertexArray layout_;
  gl::Buffer vertexBuffer_;
  gl::Buffer indexBuffer_;
};

} // namespace adjoin
