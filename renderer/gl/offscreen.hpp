#pragma once

#include "formats/image/image.hpp"
#include "renderer/gl/handles.hpp"
#include "renderer/scene/camera.hpp"

namespace adjoin {

/// A framebuffer, which is bound on construction.
class OffscreenTarget {
public:
  /// Throws std::runtime_error when the driver cannot make one of this size.
  explicit OffscreenTarget(ScreenSize size);

private:
  gl::Framebuffer framebuffer_;
  gl::Renderbuffer colour_;
  gl::Renderbuffer depth_;
};

/// What has been drawn into the current target. `corner` is the lower left one of the part to read.
[[nodiscard]] RgbImage readPixels(ScreenSize size, glm::ivec2 corner = {0, 0});

} // namespace adjoin
