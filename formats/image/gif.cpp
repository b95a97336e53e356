#include "formats/image/gif.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"
#include "formats/image/flipbook.hpp"
#include "formats/image/quantise.hpp"

#include <gif_lib.h>
#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <memory>

namespace adjoin {
namespace {

using Hundredths = std::chrono::duration<std::int64_t, std::centi>;

constexpr int bitsPerPixel = 8;
constexpr Hundredths minDelay{2};

struct GifFrame {
  Flipbook::PageIndex page;
  Hundredths delay;
};

std::vector<GifFrame> framesOf(const Flipbook& book) {
  std::vector<GifFrame> frames;
  std::chrono::nanoseconds elapsed{};
  Hundredths written{};
  for (const auto& [page, duration] : book.frames) {
    elapsed += duration;
    const Hundredths delay = std::chrono::round<Hundredths>(elapsed) - written;
    if (delay < minDelay) continue;
    frames.push_back({page, delay});
    written += delay;
  }
  const Flipbook::PageIndex last = book.frames.back().page;
  if (frames.empty() || (!book.loops && frames.back().page != last)) {
    frames.push_back({last, minDelay});
  }
  return frames;
}

/// What a pixel of colour 0 shows.
enum class ColourZero : std::uint8_t { Itself, Background, FrameBefore };

class GifWriter {
public:
  /// `first` gives the size and the shared palette.
  GifWriter(const Flipbook::Page& first, ColourZero zero, std::string& bytes)
      : palette_{first.palette}, zero_{zero}, gif_{EGifOpen(&bytes, append, nullptr), close} {
    if (!gif_) throw std::bad_alloc{};
    const auto& [image, palette] = first;
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), image.width, image.height, bitsPerPixel, 0,
                            colourMapOf(palette).get()));
  }

  void loopForEver() {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), endless.size(), endless.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }

  /// `corner` is the page's top left, from the picture's.
  void add(const Flipbook::Page& page, Hundredths delay, glm::ivec2 corner = {0, 0}) {
    constexpr Hundredths maxDelay{0xFFFF};
    const GraphicsControlBlock control{
        .DisposalMode = zero_ == ColourZero::Background ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
        .DelayTime = static_cast<int>(std::min(delay, maxDelay).count()),
        .TransparentColor = zero_ == ColourZero::Itself ? NO_TRANSPARENT_COLOR : 0};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const auto& [image, palette] = page;
    const bool hasOwnColours = palette != palette_;
    // giflib leaks the last page's colours when this one has none of its own.
    GifFreeMapObject(gif_->Image.ColorMap);
    gif_->Image.ColorMap = nullptr;
    check(EGifPutImageDesc(gif_.get(), corner.x, corner.y, image.width, image.height, false,
                           hasOwnColours ? colourMapOf(palette).get() : nullptr));
    Image scratch = image; // giflib writes to the rows that it is given
    for (int row = image.height - 1; row >= 0; --row) {
      check(EGifPutLine(gif_.get(), &scratch.at(0, row), image.width));
    }
  }

private:
  static int append(GifFileType* gif, const GifByteType* data, int size) {
    static_cast<std::string*>(gif->UserData)->append(data, data + size);
    return size;
  }
  static void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

  static std::unique_ptr<ColorMapObject, decltype(&GifFreeMapObject)>
  colourMapOf(const Palette& palette) {
    const auto colours = std::bit_cast<std::array<GifColorType, 1 << bitsPerPixel>>(palette);
    return {GifMakeMapObject(colours.size(), colours.data()), GifFreeMapObject};
  }

  void check(int status) const {
    if (status == GIF_ERROR) throw std::runtime_error{GifErrorString(gif_->Error)};
  }

  Palette palette_;
  ColourZero zero_;
  std::unique_ptr<GifFileType, decltype(&close)> gif_;
};

void requireGifWithinLimit(std::size_t frames, std::size_t pixelsEach, const std::string& file) {
  if (frames * pixelsEach <= limits::fileBytes) return;
  throw InputError{codes::overLimit, file,
                   fmt::format("would make a GIF of more than {} pixels", limits::fileBytes)};
}

/// A rectangle of pixels, with both corners inside it.
struct PixelBox {
  glm::ivec2 low;
  glm::ivec2 high;
};

/// One pixel when nothing has changed, since a frame cannot be empty.
PixelBox changedBox(const RgbImage& before, const RgbImage& after) {
  PixelBox box{{after.width - 1, after.height - 1}, {0, 0}};
  for (int y = 0; y < after.height; ++y) {
    for (int x = 0; x < after.width; ++x) {
      if (before.at(x, y) != after.at(x, y))
        box = {glm::min(box.low, {x, y}), glm::max(box.high, {x, y})};
    }
  }
  return {glm::min(box.low, box.high), box.high};
}

/// A pixel that is the same in `before` gets colour 0, which packs well. `before` may be empty.
Flipbook::Page changesIn(PixelBox box, const RgbImage& before, const RgbImage& after) {
  Flipbook::Page page{{box.high.x - box.low.x + 1, box.high.y - box.low.y + 1}};
  std::vector<Rgb> colours;
  for (int y = box.high.y; y >= box.low.y; --y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      if (!before.pixels.empty() && before.at(x, y) == after.at(x, y)) continue;
      colours.push_back(after.at(x, y));
      page.image.at(x - box.low.x, box.high.y - y) = 1;
    }
  }
  const QuantisedPixels quantised = quantise(colours);
  page.palette = quantised.palette;
  for (auto index = quantised.indices.begin(); std::uint8_t & pixel : page.image.pixels) {
    if (pixel != 0) pixel = *index++;
  }
  return page;
}

} // namespace

std::string encodeClip(std::chrono::nanoseconds length, const ClipSource& pictureAt,
                       const std::string& file) {
  constexpr Hundredths frameTime = std::chrono::round<Hundredths>(clipFrameTime);
  constexpr std::chrono::seconds maxLength{600};
  if (length > maxLength) {
    throw InputError{codes::overLimit, file,
                     fmt::format("would be a clip of more than {} seconds", maxLength.count())};
  }
  const Hundredths end = std::max(std::chrono::round<Hundredths>(length), minDelay);
  // The last frame takes what is left over, which is never less than `minDelay`.
  const std::int64_t last = (end - minDelay) / frameTime;
  const auto delayOf = [&](std::int64_t frame) {
    return frame == last ? end - last * frameTime : frameTime;
  };

  RgbImage shown = pictureAt({});
  requireGifWithinLimit(last + 1, shown.pixels.size(), file);
  const Flipbook::Page first = changesIn({{0, 0}, {shown.width - 1, shown.height - 1}}, {}, shown);
  std::string bytes;
  { // the writer's destructor writes the GIF trailer
    GifWriter writer{first, ColourZero::FrameBefore, bytes};
    writer.loopForEver();
    writer.add(first, delayOf(0));
    for (std::int64_t frame = 1; frame <= last; ++frame) {
      RgbImage next = pictureAt(frame * frameTime);
      const PixelBox box = changedBox(shown, next);
      writer.add(changesIn(box, shown, next), delayOf(frame), box.low);
      shown = std::move(next);
    }
  }
  return bytes;
}

std::string encodeGif(const Flipbook& book, const std::string& file) {
  const auto frames = framesOf(book);
  requireGifWithinLimit(frames.size(), book.pages.front().image.pixels.size(), file);
  std::string bytes;
  { // the writer's destructor writes the GIF trailer
    GifWriter writer{book.pages.front(),
                     book.transparent ? ColourZero::Background : ColourZero::Itself, bytes};
    if (book.loops && frames.size() > 1) writer.loopForEver();
    for (const GifFrame& frame : frames) writer.add(book.pages[frame.page], frame.delay);
  }
  return bytes;
}

} // namespace adjoin
