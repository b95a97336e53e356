#include "retro/common/drawing/canvas_presenter.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace adjoin::retro {
namespace {

constexpr const char* vertexShader = R"(
out vec2 place;
void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
)";

constexpr const char* fragmentShader = R"(
uniform sampler2D canvas;
in vec2 place;
out vec4 colour;
void main() {
  // Blends two of the canvas's pixels only in the screen's pixel that holds their border.
  vec2 size = vec2(textureSize(canvas, 0));
  vec2 border = round(place * size);
  vec2 offset = (place * size - border) / min(fwidth(place * size), 1.0);
  colour = texture(canvas, (border + clamp(offset, -0.5, 0.5)) / size);
}
)";

double scaleFor(Point minimum, Point area) {
  constexpr double nearly = 0.85;
  constexpr double smallest = 0.25;
  const glm::dvec2 room = glm::dvec2{area} / glm::dvec2{minimum};
  const double exact = std::max(std::min(room.x, room.y), smallest);
  return std::floor(exact) >= nearly * exact ? std::floor(exact) : exact;
}

Point sizeOnScreen(Point canvas, double scale) { return glm::round(glm::dvec2{canvas} * scale); }

} // namespace

CanvasFit::CanvasFit(Point minimum, Box area)
    : scale{scaleFor(minimum, area.size)},
      size{glm::max(Point{glm::dvec2{area.size} / scale + 1e-6}, 1)}, // 1e-6 undoes rounding
      corner{area.corner + (area.size - sizeOnScreen(size, scale)) / 2} {}

// A draw call, because a blit into a window fails when the user's driver forces multisampling.
CanvasPresenter::CanvasPresenter() : program_{gl::linkProgram(vertexShader, fragmentShader)} {}

void CanvasPresenter::show(const Canvas& canvas, const CanvasFit& fit, int targetHeight) {
  const GLint filter = fit.scale == std::floor(fit.scale) ? GL_NEAREST : GL_LINEAR;
  gl::bindTexture(texture_, filter, filter, GL_CLAMP_TO_EDGE);
  if (std::exchange(size_, canvas.size()) != canvas.size()) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  canvas.image().pixels.data());

  for (const GLenum capability : {GL_SCISSOR_TEST, GL_DEPTH_TEST, GL_BLEND}) glDisable(capability);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  const Point shown = sizeOnScreen(size_, fit.scale);
  glViewport(fit.corner.x, targetHeight - fit.corner.y - shown.y, shown.x, shown.y);
  glUseProgram(program_.get());
  glBindVertexArray(noVertices_.get());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace adjoin::retro
