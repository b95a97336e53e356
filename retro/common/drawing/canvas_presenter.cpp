#include "retro/common/drawing/canvas_presenter.hpp"

#include <glm/common.hpp>

namespace adjoin::retro {

CanvasFit::CanvasFit(Point minimum, Box area)
    : scale{std::max(std::min(area.size.x / minimum.x, area.size.y / minimum.y), 1)},
      size{glm::max(area.size / scale, 1)}, corner{area.corner + (area.size - size * scale) / 2} {}

void CanvasPresenter::show(const Canvas& canvas, const CanvasFit& fit, int targetHeight) {
  GLint target = 0;
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &target);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
  gl::bindTexture(texture_, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  if (std::exchange(size_, canvas.size()) != canvas.size()) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.get(),
                           0);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  canvas.image().pixels.data());

  glDisable(GL_SCISSOR_TEST);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  const Point end = fit.corner + size_ * fit.scale;
  glBlitFramebuffer(0, 0, size_.x, size_.y, fit.corner.x, targetHeight - fit.corner.y, end.x,
                    targetHeight - end.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
}

} // namespace adjoin::retro
