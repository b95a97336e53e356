#include "renderer/gl/offscreen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace adjoin {

OffscreenTarget::OffscreenTarget(ScreenSize size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
  const auto attach = [&](const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
    glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
  };
  attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error{
        fmt::format("the graphics driver cannot make a picture of {}x{}", size.width, size.height)};
  }
}

RgbImage readPixels(ScreenSize size, glm::ivec2 corner) {
  RgbImage image{size.width, size.height,
                 std::vector<Rgb>(static_cast<std::size_t>(size.width) * size.height)};
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  if constexpr (gl::isWebGl) { // which reads only RGBA
    std::vector<std::array<std::uint8_t, 4>> wide(image.pixels.size());
    glReadPixels(corner.x, corner.y, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                 wide.data());
    std::ranges::transform(wide, image.pixels.begin(), [](const auto& pixel) {
      return Rgb{pixel[0], pixel[1], pixel[2]};
    });
  } else {
    glReadPixels(corner.x, corner.y, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE,
                 image.pixels.data());
  }
  const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * size.width; };
  for (int y = 0; y < size.height / 2; ++y)
    std::swap_ranges(row(y), row(y + 1), row(size.height - 1 - y));
  return image;
}

} // namespace adjoin
