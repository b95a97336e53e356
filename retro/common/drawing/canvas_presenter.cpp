#include "retro/common/drawing/canvas_presenter.hpp"

#include <glm/common.hpp>

namespace adjoin::retro {
namespace {

constexpr const char* vertexShader = R"(#version 330 core
out vec2 place;
void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
)";

constexpr const char* fragmentShader = R"(#version 330 core
uniform sampler2D canvas;
in vec2 place;
out vec4 colour;
void main() { colour = texture(canvas, place); }
)";

} // namespace

CanvasFit::CanvasFit(Point minimum, Box area)
    : scale{std::max(std::min(area.size.x / minimum.x, area.size.y / minimum.y), 1)},
      size{glm::max(area.size / scale, 1)}, corner{area.corner + (area.size - size * scale) / 2} {}

// A draw call, because a blit into a window fails when the user's driver forces multisampling.
CanvasPresenter::CanvasPresenter() : program_{gl::linkProgram(vertexShader, fragmentShader)} {}

void CanvasPresenter::show(const Canvas& canvas, const CanvasFit& fit, int targetHeight) {
  gl::bindTexture(texture_, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  if (std::exchange(size_, canvas.size()) != canvas.size()) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  canvas.image().pixels.data());

  for (const GLenum capability : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_BLEND}) glDisable(capability);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  const Point shown = size_ * fit.scale;
  glViewport(fit.corner.x, targetHeight - fit.corner.y - shown.y, shown.x, shown.y);
  glUseProgram(program_.get());
  glBindVertexArray(noVertices_.get());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace adjoin::retro
