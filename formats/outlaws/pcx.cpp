#include "formats/outlaws/pcx.hpp"

#include "formats/core/byte_reader.hpp"

#include <algorithm>
#include <optional>

namespace adjoin {
namespace {

constexpr std::size_t headerSize = 128;
constexpr std::uint8_t runMark = 0xC0;
constexpr char paletteMark = 12; // some files have another byte before the palette, or none

enum class LongRun : bool { EndsWithRow, CarriesOn };

/// Fills `image`, and returns how many bytes are left over. Nothing when there are too few.
std::optional<std::size_t> readRows(std::string_view bytes, bool packed, int bytesPerRow,
                                    LongRun longRun, Image& image) {
  std::size_t next = 0;
  int repeats = 0;
  std::uint8_t colour = 0;
  for (int row = image.height - 1; row >= 0; --row) {
    if (longRun == LongRun::EndsWithRow) repeats = 0;
    for (int column = 0; column < bytesPerRow; ++column, --repeats) {
      while (repeats == 0) {
        if (next == bytes.size()) return std::nullopt;
        colour = static_cast<std::uint8_t>(bytes[next++]);
        repeats = 1;
        if (!packed || colour < runMark) continue;
        if (next == bytes.size()) return std::nullopt;
        repeats = colour - runMark;
        colour = static_cast<std::uint8_t>(bytes[next++]);
      }
      if (column < image.width) image.at(column, row) = colour;
    }
  }
  return bytes.size() - next;
}

} // namespace

Pcx readPcx(const File& file) {
  ByteReader in{file};
  if (in.u8() != 10) in.fail("is not a PCX picture");
  const bool packed = in.at(2).u8() == 1;
  const int bitsPerPixel = in.at(3).u8() * in.at(65).u8();
  if (bitsPerPixel != 8) {
    in.fail(fmt::format("has {} bits a pixel; save it with 256 colours", bitsPerPixel));
  }
  if (file.bytes.size() < headerSize + sizeof(Palette)) in.fail("ends before its palette");

  Pcx pcx{ImageBudget{file}.blank(in.at(8).u16() - in.at(4).u16() + 1,
                                  in.at(10).u16() - in.at(6).u16() + 1),
          in.at(file.bytes.size() - sizeof(Palette)).read<Palette>()};
  const std::string_view rows =
      in.at(headerSize).bytes(file.bytes.size() - headerSize - sizeof(Palette));
  // The game ignores the header's row length. A file that fits only the standard is read by that.
  const auto readAsGame = [&] {
    return readRows(rows, packed, pcx.image.width, LongRun::EndsWithRow, pcx.image);
  };
  const auto endsAtPalette = [&](std::optional<std::size_t> left) {
    return left == 1U || (left == 0U && !rows.ends_with(paletteMark));
  };
  const auto leftByGame = readAsGame();
  if (endsAtPalette(leftByGame)) return pcx;
  const int bytesPerRow = std::max<int>(in.at(66).u16(), pcx.image.width);
  const auto left = readRows(rows, packed, bytesPerRow, LongRun::CarriesOn, pcx.image);
  if (!left && !leftByGame) in.fail("is cut short: it ends before its palette does");
  if (leftByGame && !endsAtPalette(left)) readAsGame();
  return pcx;
}

Image trimmed(Image image) {
  int width = 0;
  int emptyRows = image.height;
  for (int row = 0; row < image.height; ++row) {
    int used = image.width;
    while (used > 0 && image.at(used - 1, row) == 0) --used;
    if (used > 0) emptyRows = std::min(emptyRows, row);
    width = std::max(width, used);
  }
  if (width == 0 || (width == image.width && emptyRows == 0)) return image;

  Image result{width, image.height - emptyRows};
  for (int row = 0; row < result.height; ++row) {
    std::copy_n(&image.at(0, row + emptyRows), width, &result.at(0, row));
  }
  return result;
}

std::optional<ColourMap> colourMapOf(const Image& image) {
  if (image.width < 256 || image.height < lightLevels) return std::nullopt;
  ColourMap map;
  for (int level = 0; level < lightLevels; ++level) {
    const int row = image.height - lightLevels + level; // the brightest is on top
    for (int colour = 0; colour < 256; ++colour) map.levels[level][colour] = image.at(colour, row);
  }
  return map;
}

} // namespace adjoin
