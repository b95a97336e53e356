#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"
#include "formats/image/flipbook.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace adjoin {
namespace {

using Hundredths = std::chrono::duration<std::int64_t, std::centi>;

constexpr int bitsPerPixel = 8;

struct GifFrame {
  Flipbook::PageIndex page;
  Hundredths delay;
};

std::vector<GifFrame> framesOf(const Flipbook& book) {
  constexpr Hundredths minDelay{2};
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

class GifWriter {
public:
  GifWriter(const Flipbook& book, std::string& bytes)
      : book_{book}, gif_{EGifOpen(&bytes, append, nullptr), close} {
    if (!gif_) throw std::bad_alloc{};
    const auto& [image, palette] = book.pages.front();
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

  void add(const GifFrame& frame) {
    constexpr Hundredths maxDelay{0xFFFF};
    const GraphicsControlBlock control{
        .DisposalMode = book_.transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
        .DelayTime = static_cast<int>(std::min(frame.delay, maxDelay).count()),
        .TransparentColor = book_.transparent ? 0 : NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const auto& [image, palette] = book_.pages[frame.page];
    const bool hasOwnColours = palette != book_.pages.front().palette;
    check(EGifPutImageDesc(gif_.get(), 0, 0, image.width, image.height, false,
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

  const Flipbook& book_;
  std::unique_ptr<GifFileType, decltype(&close)> gif_;
};

} // namespace

std::string encodeGif(const Flipbook& book, const std::string& file) {
  const auto frames = framesOf(book);
  if (frames.size() * book.pages.front().image.pixels.size() > limits::fileBytes) {
    throw InputError{codes::overLimit, file,
                     fmt::format("would make a GIF of more than {} pixels", limits::fileBytes)};
  }
  std::string bytes;
  { // the writer's destructor writes the GIF trailer
    GifWriter writer{book, bytes};
    if (book.loops && frames.size() > 1) writer.loopForEver();
    for (const GifFrame& frame : frames) writer.add(frame);
  }
  return bytes;
}

} // namespace adjoin
