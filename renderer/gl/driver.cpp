#include "renderer/gl/driver.hpp"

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

} // namespace

int integerOf(unsigned name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

Driver::Driver() : subPixelBits{integerOf(GL_SUBPIXEL_BITS)}, isSoftware{drawsInSoftware()} {
  // In software, the extra samples would make a frame take more than twice as long.
  if (hasAnisotropy() && !isSoftware) glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy);
}

void uploadTexture(const RgbaImage& image) {
  const int maxSide = integerOf(GL_MAX_TEXTURE_SIZE);
  const int width = std::min(image.width, maxSide);
  const int height = std::min(image.height, maxSide);
  std::vector<RgbaImage::Pixel> fewer;
  if (width != image.width || height != image.height) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x)
        fewer.push_back(
            image.pixels[y * image.height / height * image.width + x * image.width / width]);
    }
  }
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               (fewer.empty() ? image.pixels : fewer).data());
  checkMemory();
}

void checkMemory() {
  if (glGetError() == GL_OUT_OF_MEMORY)
    throw std::runtime_error{"the graphics driver has run out of memory"};
}

} // namespace adjoin::gl
