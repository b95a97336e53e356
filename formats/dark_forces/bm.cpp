#include "formats/dark_forces/bm.hpp"

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"

#include <span>

namespace adjoin {
namespace {

constexpr std::size_t headerSize = 32;
constexpr std::uint8_t transparentBit = 8;

void readColumn(ByteReader& in, ColumnPacking packing, int column, Image& image) {
  constexpr int runMark = 128;
  // A byte that is written may alias `image`, whose members would be read again for each pixel.
  const std::span pixels{image.pixels};
  const auto put = [pixels, column, width = static_cast<std::size_t>(image.width)](
                       int row, std::uint8_t colour) { pixels[row * width + column] = colour; };
  // Columns may share bytes, so endless empty runs would be read once for each of them.
  int runsLeft = 2 * image.height + 1;
  for (int row = 0; row < image.height; --runsLeft) {
    if (runsLeft == 0)
      in.fail(fmt::format("has a column that never ends at byte {}", in.position()));
    const int control = packing == ColumnPacking::Raw ? image.height : in.u8();
    if (packing == ColumnPacking::Raw || control < runMark) {
      for (const char colour : in.bytes(std::min(control, image.height - row))) {
        put(row++, static_cast<std::uint8_t>(colour));
      }
    } else {
      const std::uint8_t colour = packing == ColumnPacking::Runs ? in.u8() : 0;
      const int end = std::min(row + control - runMark, image.height);
      while (row < end) put(row++, colour);
    }
  }
}

Bm readSingle(const File& file) {
  const ByteReader in{file};
  Image image = ImageBudget{file}.blank(in.at(4).u16(), in.at(6).u16());
  const unsigned method = in.at(14).u16();
  if (method > 2) in.fail(fmt::format("is packed by method {}; only 0 to 2 exist", method));
  const auto packing = static_cast<ColumnPacking>(method);
  const std::uint32_t offsetsStart = in.at(16).u32();
  readColumns(in.at(headerSize), packing == ColumnPacking::Raw ? 0 : offsetsStart, packing, image);
  return {.frames = {std::move(image)}, .transparent = (in.at(12).u8() & transparentBit) != 0};
}

Bm readMultiple(const File& file, Diagnostics& diagnostics) {
  constexpr std::size_t frameHeaderSize = 28;
  constexpr std::size_t tableStart = headerSize + 2;
  const ByteReader in{file};
  Bm bm{.multiFrame = true, .framesPerSecond = in.at(headerSize).u8()};
  const int count = in.at(10).i16();
  if (count < 1) in.fail("is animated but has no frames");

  ByteReader starts = in.at(tableStart);
  ImageBudget images{file};
  for (int frame = 0; frame < count; ++frame) {
    const std::size_t start = tableStart + starts.u32();
    Image image = images.blank(in.at(start).u16(), in.at(start + 2).u16());
    if (frame == 0) bm.transparent = (in.at(start + 24).u8() & transparentBit) != 0;
    const std::size_t first = std::min(start + frameHeaderSize, file.bytes.size());
    File columns{file.name, file.bytes.substr(first, image.pixels.size())};
    if (const std::size_t missing = image.pixels.size() - columns.bytes.size(); missing != 0) {
      FileReport{file.name, diagnostics}.warn(codes::shortFrame, {},
                                              "frame {} lacks its last {}; colour 0 stands in",
                                              frame, counted(missing, "pixel"));
      columns.bytes.resize(image.pixels.size());
    }
    readColumns(ByteReader{columns}, 0, ColumnPacking::Raw, image);
    bm.frames.push_back(std::move(image));
  }
  return bm;
}

} // namespace

void readColumns(ByteReader base, std::size_t start, ColumnPacking packing, Image& image) {
  ByteReader data = base.at(base.position() + start);
  ByteReader offsets = data;
  for (int column = 0; column < image.width; ++column) {
    if (packing != ColumnPacking::Raw) data = base.at(base.position() + offsets.u32());
    readColumn(data, packing, column, image);
  }
}

Bm readBm(const File& file, Diagnostics& diagnostics) {
  ByteReader in{file};
  if (in.bytes(3) != "BM ") in.fail("is not a Dark Forces BM picture");
  const bool multiple = in.at(4).u16() == 1 && in.at(6).u16() != 1 && in.at(8).i16() == -2;
  return multiple ? readMultiple(file, diagnostics) : readSingle(file);
}

} // namespace adjoin
