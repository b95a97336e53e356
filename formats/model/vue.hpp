#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <glm/mat4x4.hpp>

namespace adjoin {

/// Dark Forces' recorded paths. One file can hold the paths of several objects.
struct Vue {
  /// The default for an object with no FRAME_RATE.
  static constexpr double framesPerSecond = 16;

  struct Frame {
    std::string id;          // upper case
    glm::dmat4 transform{1}; // from a Model's space to the world, both Y up; it may scale
  };
  std::vector<Frame> frames;
  std::vector<glm::dmat4> camera; // +Z is the view direction

  /// The path that an object's `VUE: FILE "id"` follows. `*` takes every frame but the camera's.
  [[nodiscard]] std::vector<glm::dmat4> path(std::string_view id) const;
};

/// A damaged frame is reported and left out.
[[nodiscard]] Vue readVue(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
