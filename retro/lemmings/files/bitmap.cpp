#include "formats/core/byte_writer.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/spectrum.hpp"

namespace adjoin::retro::lemmings {
namespace {

constexpr std::size_t rowBytes = bitmapSize.x / 8;
constexpr std::uint32_t os2HeaderBytes = 12; // the oldest header, whose sizes have 16 bits

constexpr int bitOf(int x) { return 0x80 >> x % 8; }
constexpr int yOf(int row, RowOrder order) {
  return order == RowOrder::TopFirst ? row : bitmapSize.y - 1 - row;
}

} // namespace

Grid readPixels(ByteReader in, RowOrder order, TerrainBit terrain) {
  Grid grid{bitmapSize};
  for (int row = 0; row < bitmapSize.y; ++row) {
    const auto bits = in.bytes(rowBytes);
    for (int x = 0; x < bitmapSize.x; ++x) {
      const bool isSet = (bits[x / 8] & bitOf(x)) != 0;
      if (isSet == (terrain == TerrainBit::One)) grid.set({x, yOf(row, order)}, Cell::Earth);
    }
  }
  return grid;
}

std::string writePixels(const Grid& grid, RowOrder order) {
  ByteWriter out;
  for (int row = 0; row < bitmapSize.y; ++row) {
    std::array<std::uint8_t, rowBytes> bits{};
    for (int x = 0; x < bitmapSize.x; ++x) {
      if (isSolid(grid.at({x, yOf(row, order)}))) bits[x / 8] |= bitOf(x);
    }
    out.write(bits);
  }
  return out.bytes;
}

Grid readBitmap(const File& file, TerrainBit terrain) {
  ByteReader in{file, 10};
  if (!file.bytes.starts_with("BM")) in.fail("is not a Windows BMP", codes::badBitmap);
  const ByteReader pixels = in.at(in.u32());
  const bool isOs2 = in.u32() == os2HeaderBytes;
  const int width = isOs2 ? in.u16() : in.i32();
  const int height = isOs2 ? in.u16() : in.i32();
  in.u16(); // planes
  const int depth = in.u16();
  if (width != bitmapSize.x || (height != bitmapSize.y && height != -bitmapSize.y)) {
    in.fail(fmt::format("is {}x{}; it must be {}x{}", width, std::abs(std::int64_t{height}),
                        bitmapSize.x, bitmapSize.y),
            codes::badBitmap);
  }
  if (depth != 1) {
    in.fail(fmt::format("has {} bits a pixel; save it as a two-colour (1 bit) BMP", depth),
            codes::badBitmap);
  }
  if (!isOs2 && in.u32() != 0) in.fail("is compressed; save it uncompressed", codes::badBitmap);
  return readPixels(pixels, height < 0 ? RowOrder::TopFirst : RowOrder::BottomFirst, terrain);
}

std::string writeBitmap(const Grid& grid) {
  constexpr std::uint32_t headerBytes = 40;
  constexpr std::uint32_t pixelsAt = 62;
  constexpr std::uint32_t pixelBytes = rowBytes * bitmapSize.y;
  constexpr std::uint32_t pixelsPerMetre = 2835;
  constexpr std::uint32_t onePlaneOfOneBit = 0x00010001;
  constexpr std::uint32_t black = 0;
  constexpr std::uint32_t white = 0xFFFFFF;
  ByteWriter out{"BM"};
  for (const std::uint32_t word : std::initializer_list<std::uint32_t>{
           pixelsAt + pixelBytes, 0, pixelsAt, headerBytes, bitmapSize.x, bitmapSize.y,
           onePlaneOfOneBit, 0, pixelBytes, pixelsPerMetre, pixelsPerMetre, 2, 2, black, white}) {
    out.u32(word);
  }
  return out.bytes + writePixels(grid, RowOrder::BottomFirst);
}

} // namespace adjoin::retro::lemmings
