#include "formats/image/image.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <new>

namespace adjoin {
namespace {

thread_local std::size_t pixelsAllocated = 0;

template <typename TrueColour> std::string pngOf(const TrueColour& image) {
  // Trying each filter on each row is slow, and pictures from a palette pack as well with none.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  std::string png;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.width, image.height, sizeof image.pixels[0],
                             image.pixels.data(), 0) == 0) {
    throw std::bad_alloc{}; // stb fails for no other reason
  }
  return png;
}

} // namespace

PixelCounter::PixelCounter() : start_{pixelsAllocated} {}

std::size_t PixelCounter::pixels() const { return pixelsAllocated - start_; }

ImageBudget::ImageBudget(std::string file)
    : file_{std::move(file)}, maxPixels_{limits::pixelsPerFile} {}

ImageBudget::ImageBudget(const File& file)
    : file_{file.name}, maxPixels_{std::clamp(file.bytes.size() * limits::pixelsPerByte,
                                              limits::pixelsAtAnyRatio, limits::pixelsPerFile)} {}

Image ImageBudget::blank(int width, int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > limits::imageSide) {
    throw InputError{codes::overLimit, file_,
                     fmt::format("has a picture of {}x{}; each side must be from 1 to {}", width,
                                 height, limits::imageSide)};
  }
  pixels_ += static_cast<std::size_t>(width) * height;
  if (pixels_ > maxPixels_) {
    throw InputError{codes::overLimit, file_,
                     fmt::format("has more than {} pixels in all{}", maxPixels_,
                                 maxPixels_ < limits::pixelsPerFile
                                     ? ", which is too many for its size; is it cut short?"
                                     : "")};
  }
  pixelsAllocated += static_cast<std::size_t>(width) * height;
  return {width, height};
}

std::string encodePng(const RgbImage& image) { return pngOf(image); }
std::string encodePng(const RgbaImage& image) { return pngOf(image); }

} // namespace adjoin
