#include "renderer/gl/driver.hpp"

#include "renderer/art/mipmap.hpp"
#include "renderer/gl/offscreen.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace adjoin::gl {
namespace {

bool drawsInSoftware() {
  const std::string_view renderer{reinterpret_cast<const char*>(glGetString(GL_RENDERER))};
  return std::ranges::any_of(
      std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver"},
      [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

bool hasAnisotropy() {
#ifdef __EMSCRIPTEN__
  const std::string_view extensions{reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS))};
  return extensions.find("EXT_texture_filter_anisotropic") != std::string_view::npos;
#else
  return GLAD_GL_EXT_texture_filter_anisotropic != 0;
#endif
}

/// Draws a triangle that reaches 1/256 of a pixel from a pixel's centre. A coarser grid rounds it
/// to nothing.
bool hasFineGrid() {
  const Program program = linkProgram(
      "void main() { gl_Position = vec4(gl_VertexID - 1, gl_VertexID == 1 ? 1 : -1, 0, 128); }",
      "out vec4 colour; void main() { colour = vec4(1); }");
  const int previous = integerOf(GL_FRAMEBUFFER_BINDING);
  const OffscreenTarget target{{1, 1}}; // which WebGL makes black
  glViewport(0, 0, 1, 1);
  glUseProgram(program.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  const bool isDrawn = readPixels({1, 1}).pixels.front().r != 0;
  glUseProgram(0);
  glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(previous));
  return isDrawn;
}

int findSubPixelBits() {
  const int stated = integerOf(GL_SUBPIXEL_BITS);
  // Chromium may state 4, the least allowed, for a driver that has 8.
  return isWebGl && stated < 8 && hasFineGrid() ? 8 : stated;
}

} // namespace

int integerOf(unsigned name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

Driver::Driver() : subPixelBits{findSubPixelBits()}, isSoftware{drawsInSoftware()} {
  // In software, the extra samples would make a frame take more than twice as long.
  if (hasAnisotropy() && !isSoftware) glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy);
}

void uploadTexture(const RgbaImage& image, TextureLevels levels) {
  const int maxSide = integerOf(GL_MAX_TEXTURE_SIZE);
  RgbaImage smaller{std::min(image.width, maxSide), std::min(image.height, maxSide)};
  const RgbaImage* next = &image;
  if (smaller.width != image.width || smaller.height != image.height) {
    for (int y = 0; y < smaller.height; ++y) {
      for (int x = 0; x < smaller.width; ++x)
        smaller.pixels.push_back(image.pixels[y * image.height / smaller.height * image.width +
                                              x * image.width / smaller.width]);
    }
    next = &smaller;
  }
  // Mesa's software driver compiles a shader for glGenerateMipmap in every run, which takes 70 ms.
  for (int level = 0;; ++level) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, next->width, next->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, next->pixels.data());
    if (levels == TextureLevels::First || next->pixels.size() <= 1) break;
    smaller = nextMipmap(*next);
    next = &smaller;
  }
  checkMemory();
}

void checkMemory() {
  if (glGetError() == GL_OUT_OF_MEMORY)
    throw std::runtime_error{"the graphics driver has run out of memory"};
}

} // namespace adjoin::gl
