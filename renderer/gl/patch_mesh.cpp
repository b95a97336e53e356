#include "renderer/gl/patch_mesh.hpp"

namespace adjoin {
namespace {

/// OpenGL takes an offset into a buffer as a pointer.
const void* bufferOffset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

PatchMesh::PatchMesh() {
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.get());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.get());
  constexpr GLsizei stride = sizeof(Vertex);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, stride, bufferOffset(offsetof(Vertex, position)));
  glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride,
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
/// corners to 1/256 of a pixel, which would open pinholes there, so every edge moves out by more
/// than that.
std::span<const ScreenPoint> PatchMesh::expanded(std::span<const ScreenPoint> corners) {
  constexpr double margin = 1.0 / 100;
  constexpr double sharpest = -0.99; // the cosine of a turn whose mitre would be 14 margins long
  edges_.clear();
  ScreenPoint from = corners.back();
  for (const ScreenPoint to : corners) {
    const double length = glm::distance(from, to);
    if (length > minEdgeLength) edges_.emplace_back(from, (to - from) / length);
    from = to;
  }

  expanded_.clear();
  if (edges_.empty()) return expanded_;
  ScreenPoint arriving = edges_.back().second;
  for (const auto& [corner, leaving] : edges_) {
    if (const double turn = glm::dot(arriving, leaving); turn > sharpest) {
      expanded_.push_back(corner + rightOf(arriving + leaving) * (margin / (1 + turn)));
    } else {
      expanded_.push_back(corner + (rightOf(arriving) + arriving) * margin);
      expanded_.push_back(corner + (rightOf(leaving) - leaving) * margin);
    }
    arriving = leaving;
  }
  return expanded_;
}

void PatchMesh::add(const Patch& patch, std::span<const ScreenPoint> corners, glm::dvec2 scale,
                    const PatchConstants& constants, bool expand) {
  if (expand) corners = expanded(corners);
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  for (const ScreenPoint corner : corners) {
    vertices_.push_back({corner * toClip_,
                         {patch.u.at(corner) * scale.x, patch.v.at(corner) * scale.y,
                          patch.inverseDepth.at(corner)},
                         constants});
  }
  for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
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
