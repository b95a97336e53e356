#pragma once

#include "renderer/gl/handles.hpp"
#include "retro/common/drawing/canvas.hpp"

namespace adjoin::retro {

/// How a canvas fills an area of the screen.
struct CanvasFit {
  /// Chooses the largest scale at which the canvas is at least `minimum`. A whole number is
  /// sharper, and is taken when it is nearly as large.
  CanvasFit(Point minimum, Box area);

  double scale = 1;
  Point size;   // of the canvas
  Point corner; // of the canvas, on the screen
};

/// Puts a canvas on the current OpenGL target, with black round it.
class CanvasPresenter {
public:
  CanvasPresenter();

  void show(const Canvas& canvas, const CanvasFit& fit, int targetHeight);

private:
  gl::Texture texture_;
  gl::Program program_;
  gl::VertexArray noVertices_;
  Point size_{0};
};

} // namespace adjoin::retro
