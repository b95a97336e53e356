#include "formats/image/decode.hpp"

#include "formats/core/byte_reader.hpp"
#include "formats/core/limits.hpp"

#include <gif_lib.h>
#include <stb_image.h>

#include <memory>

namespace adjoin {
namespace {

constexpr std::size_t maxFrames = 1024;
/// The limit for all frames together. Flat colour compresses too well for a limit by file size.
constexpr std::size_t maxPixels = std::size_t{16} << 20;

/// Throws unless `frames` pictures of this size are within the limits.
void requireWithinLimits(const File& file, int width, int height, std::size_t frames) {
  if (std::min(width, height) >= 1 && std::max(width, height) <= limits::imageSide &&
      frames <= maxFrames && frames * width * height <= maxPixels) {
    return;
  }
  throw InputError{codes::overLimit, file.name,
                   fmt::format("is {}x{}; the limits are 1 to {} a side, {} frames and {} pixels "
                               "in all",
                               width, height, limits::imageSide, maxFrames, maxPixels)};
}

RgbaImage blankImage(int width, int height) {
  return {width, height, std::vector<RgbaImage::Pixel>(static_cast<std::size_t>(width) * height)};
}

RgbaImage decodePng(const File& file) {
  requireReadableSize(file.name, file.bytes.size(), limits::wordFileBytes);
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.bytes.data());
  const auto size = static_cast<int>(file.bytes.size());
  int width = 0;
  int height = 0;
  std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{nullptr, stbi_image_free};
  if (stbi_info_from_memory(bytes, size, &width, &height, nullptr) != 0) {
    requireWithinLimits(file, width, height, 1);
    pixels.reset(stbi_load_from_memory(bytes, size, &width, &height, nullptr, STBI_rgb_alpha));
  }
  if (!pixels) throw InputError{codes::unreadable, file.name, "is a damaged or unfinished PNG"};
  RgbaImage image = blankImage(width, height);
  std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof image.pixels[0]);
  return image;
}

/// Reads frame by frame, so that each is checked against the limits before it takes memory.
class GifReader {
public:
  explicit GifReader(const File& file)
      : file_{file}, rest_{file.bytes}, gif_{DGifOpen(&rest_, readCallback, nullptr), close} {
    check(gif_ != nullptr);
    requireWithinLimits(file, gif_->SWidth, gif_->SHeight, 1);
    screen_ = blankImage(gif_->SWidth, gif_->SHeight);
  }

  std::vector<AnimationFrame> frames(std::size_t wanted) {
    std::vector<AnimationFrame> all;
    for (GifRecordType record{}; all.size() < wanted && !rest_.empty();) {
      check(DGifGetRecordType(gif_.get(), &record) == GIF_OK);
      if (record == TERMINATE_RECORD_TYPE) break;
      if (record == EXTENSION_RECORD_TYPE) {
        readExtension();
      } else {
        requireWithinLimits(file_, screen_.width, screen_.height, all.size() + 1);
        all.push_back(readFrame());
      }
    }
    check(!all.empty());
    return all;
  }

private:
  static constexpr GraphicsControlBlock defaultControl{.TransparentColor = NO_TRANSPARENT_COLOR};

  static int readCallback(GifFileType* gif, GifByteType* target, int wanted) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(target), wanted);
    rest.remove_prefix(count);
    return static_cast<int>(count);
  }
  static void close(GifFileType* gif) { DGifCloseFile(gif, nullptr); }

  void check(bool isValid) const {
    if (!isValid) throw InputError{codes::unreadable, file_.name, "is a damaged or unfinished GIF"};
  }

  void readExtension() {
    int code = 0;
    GifByteType* block = nullptr; // its length, then its bytes
    check(DGifGetExtension(gif_.get(), &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
      DGifExtensionToGCB(block[0], block + 1, &control_);
    }
    while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block) == GIF_OK);
  }

  static std::vector<int> rowOrder(const GifImageDesc& part) {
    using Pass = std::pair<int, int>; // the first row, and the gap
    const auto passes = part.Interlace ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                       : std::vector<Pass>{{0, 1}};
    std::vector<int> rows;
    for (const auto& [first, gap] : passes) {
      for (int row = first; row < part.Height; row += gap) rows.push_back(part.Top + row);
    }
    return rows;
  }

  AnimationFrame readFrame() {
    check(DGifGetImageHeader(gif_.get()) == GIF_OK);
    const GifImageDesc& part = gif_->Image;
    const ColorMapObject* colours = part.ColorMap != nullptr ? part.ColorMap : gif_->SColorMap;
    check(colours != nullptr && part.Width > 0 && part.Height > 0 &&
          part.Left + part.Width <= screen_.width && part.Top + part.Height <= screen_.height);

    AnimationFrame frame{screen_, std::chrono::milliseconds{10} * control_.DelayTime};
    std::vector<GifPixelType> line(part.Width);
    for (const int row : rowOrder(part)) {
      check(DGifGetLine(gif_.get(), line.data(), part.Width) == GIF_OK);
      std::size_t at = static_cast<std::size_t>(row) * screen_.width + part.Left;
      for (const int index : line) {
        if (index != control_.TransparentColor && index < colours->ColorCount) {
          const GifColorType colour = colours->Colors[index];
          frame.image.pixels[at] = {colour.Red, colour.Green, colour.Blue, 255};
        }
        if (control_.DisposalMode == DISPOSE_BACKGROUND) screen_.pixels[at] = {};
        ++at;
      }
    }
    if (control_.DisposalMode <= DISPOSE_DO_NOT) screen_ = frame.image;
    control_ = defaultControl;
    return frame;
  }

  const File& file_;
  std::string_view rest_;
  std::unique_ptr<GifFileType, decltype(&close)> gif_;
  RgbaImage screen_; // what the next frame is drawn over
  GraphicsControlBlock control_ = defaultControl;
};

std::vector<AnimationFrame> decodeFrames(const File& file, std::size_t wanted) {
  if (file.bytes.starts_with("GIF8")) return GifReader{file}.frames(wanted);
  if (file.bytes.starts_with("\x89PNG")) return {{decodePng(file)}};
  throw InputError{codes::unreadable, file.name, "is neither a PNG nor a GIF"};
}

} // namespace

RgbaImage decodePicture(const File& file) { return std::move(decodeFrames(file, 1).front().image); }

std::vector<AnimationFrame> decodeAnimation(const File& file) {
  return decodeFrames(file, SIZE_MAX);
}

} // namespace adjoin
