#include "renderer/gl/patch_mesh.hpp"

#include <algorithm>
#include <cmath>

namespace adjoin {
namespace {

/// OpenGL takes an offset into a buffer as a pointer.
const void* bufferOffset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

PatchMesh::PatchMesh(int subPixelBits)
    : margin_{std::max(std::ldexp(1.25, -std::max(subPixelBits, 4)), usualMargin)} {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.get());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.get());
  constexpr GLsizei stride = sizeof(Vertex);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, stride, bufferOffset(offsetof(Vertex, position)));
  glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride,
                        bufferOffset(offsetof(Vertex, coordinates)));
  glVertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, stride,
                        bufferOffset(offsetof(Vertex, constants.shading)));
  glVertexAttribIPointer(3, 4, GL_INT, stride, bufferOffset(offsetof(Vertex, constants.source)));
  for (GLuint attribute = 0; attribute < 4; ++attribute) glEnableVertexAttribArray(attribute);
}

void PatchMesh::begin(ScreenSize size) {
  toClip_ = 2.0 / ScreenPoint{size.width, size.height};
  vertices_.clear();
  indices_.clear();
}

/// A corner of one patch often lies partway along the edge of another. The rasteriser rounds
/// corners to its sub-pixel grid, which would open pinholes there, so every edge moves out by more
/// than a step of that grid.
void PatchMesh::forEachExpanded(std::span<const ScreenPoint> corners, const auto& emit) {
  // The cosine of a turn whose mitre would be a seventh of a pixel long, or else of a right angle.
  const double sharpest = std::min(100 * margin_ * margin_ - 1, 0.0);
  edges_.clear();
  ScreenPoint from = corners.back();
  for (const ScreenPoint to : corners) {
    const double length = glm::distance(from, to);
    if (length > minEdgeLength) edges_.emplace_back(from, (to - from) / length);
    from = to;
  }

  if (edges_.empty()) return;
  ScreenPoint arriving = edges_.back().second;
  for (const auto& [corner, leaving] : edges_) {
    if (const double turn = glm::dot(arriving, leaving); turn > sharpest) {
      emit(corner + rightOf(arriving + leaving) * (margin_ / (1 + turn)), corner);
    } else {
      emit(corner + (rightOf(arriving) + arriving) * margin_, corner);
      emit(corner + (rightOf(leaving) - leaving) * margin_, corner);
    }
    arriving = leaving;
  }
}

void PatchMesh::add(const Patch& patch, std::span<const ScreenPoint> corners, glm::dvec2 scale,
                    const PatchConstants& constants, bool expand) {
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  const auto emit = [&](ScreenPoint corner, ScreenPoint exact) {
    // Over a wide margin the picture is stretched, or else its far side would show at the edge.
    // A coarse grid often puts a pixel right on that edge, so it is sampled from just inside.
    const ScreenPoint at = isCoarse() ? exact + (exact - corner) / 8.0 : corner;
    vertices_.push_back({corner * toClip_,
                         {patch.u.at(at) * scale.x, patch.v.at(at) * scale.y,
                          patch.inverseDepth.at(at), patch.modelLight.at(at)},
                         constants});
  };
  if (expand) {
    forEachExpanded(corners, emit);
  } else {
    for (const ScreenPoint corner : corners) emit(corner, corner);
  }
  for (std::uint32_t corner = 2; first + corner < vertices_.size(); ++corner) {
    indices_.insert(indices_.end(), {first, first + corner - 1, first + corner});
  }
}

void PatchMesh::upload() const {
  const auto send = [](GLenum target, const auto& items) {
    glBufferData(target, static_cast<GLsizeiptr>(std::span{items}.size_bytes()), items.data(),
                 GL_STREAM_DRAW);
  };
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.get());
  send(GL_ARRAY_BUFFER, vertices_);
  send(GL_ELEMENT_ARRAY_BUFFER, indices_);
}

void PatchMesh::draw(std::size_t firstIndex, std::size_t count) {
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                 bufferOffset(firstIndex * sizeof(std::uint32_t)));
}

} // namespace adjoin
