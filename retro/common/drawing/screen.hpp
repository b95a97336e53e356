#pragma once

#include "renderer/gl/handles.hpp"
#include "retro/common/drawing/canvas.hpp"

namespace adjoin::retro {

/// How a canvas fills an area of the screen, enlarged by a whole number.
struct Fit {
  /// Leaves the canvas at least `minimum`, unless the area itself is smaller.
  Fit(Point minimum, Box area);

  int scale = 1;
  Point size;   // of the canvas
  Point corner; // where it starts on the screen
};

/// Puts a canvas on the current OpenGL target, with black round it.
class Screen {
public:
  void show(const Canvas& canvas, const Fit& fit, int targetHeight);

private:
  gl::Texture texture_;
  gl::Framebuffer framebuffer_;
  Point size_{0};
};

} // namespace adjoin::retro
