#include "retro/breach/files/pictures.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/big_endian.hpp"

#include <map>

namespace adjoin::retro::breach {
namespace {

constexpr int tileSide = 8;
constexpr std::size_t tileBytes = 32;

std::uint8_t& pixel(Picture& picture, int x, int y) {
  return picture.image.at(x, picture.image.height - 1 - y);
}

/// Scales four bits of `word` to an 8-bit colour channel.
std::uint8_t channel(unsigned word, int shift) {
  return static_cast<std::uint8_t>((word >> shift & 15) * 17);
}

/// Gathers pixel `x` from bit planes that lie `stride` bytes apart.
std::uint8_t fromPlanes(std::string_view bytes, int planes, std::size_t stride, int x) {
  unsigned colour = 0;
  for (int plane = 0; plane < planes; ++plane) {
    const auto byte = static_cast<std::uint8_t>(bytes[plane * stride + x / 8]);
    colour |= (byte >> (7 - x % 8) & 1U) << plane;
  }
  return static_cast<std::uint8_t>(colour);
}

/// Calls `colourAt(x, y)` for the pixels of one tile.
void paintTile(Picture& picture, int column, int row, const auto& colourAt) {
  for (int y = 0; y < tileSide; ++y) {
    for (int x = 0; x < tileSide; ++x) {
      pixel(picture, column * tileSide + x, row * tileSide + y) = colourAt(x, y);
    }
  }
}

std::string_view tileOf(std::string_view tiles, std::size_t number, const ByteReader& in) {
  if (number >= tiles.size() / tileBytes) {
    in.fail(fmt::format("uses tile {} and has only {}", number, tiles.size() / tileBytes));
  }
  return tiles.substr(number * tileBytes, tileBytes);
}

/// The chunks that a picture needs, by tag, each as a file of its own.
std::map<std::string_view, File> chunksOf(const File& file) {
  std::map<std::string_view, File> chunks;
  ByteReader in{file, 12};
  while (!in.atEnd() && !chunks.contains("BODY")) {
    const std::string_view tag = in.bytes(4);
    const std::string_view bytes = in.bytes(bigU32(in));
    if (tag == "BMHD" || tag == "CMAP" || tag == "CAMG" || tag == "BODY") {
      chunks[tag] = {fmt::format("{} ({} chunk)", file.name, tag), std::string{bytes}};
    }
    in = in.at(in.position() + bytes.size() % 2);
  }
  for (const std::string_view tag : {"BMHD", "CMAP", "BODY"}) {
    if (!chunks.contains(tag)) in.fail(fmt::format("has no {} chunk", tag));
  }
  return chunks;
}

Palette paletteOf(std::string_view cmap) {
  // The Amiga had four bits a channel, and its programs left the other four at zero.
  const bool nibbles = std::ranges::all_of(cmap, [](char byte) { return (byte & 15) == 0; });
  const auto level = [&](std::size_t place) {
    const auto byte = static_cast<std::uint8_t>(cmap[place]);
    return nibbles ? channel(byte, 4) : byte;
  };
  Palette palette{};
  for (std::size_t i = 0; i < std::min(cmap.size() / 3, palette.size()); ++i) {
    palette[i] = {level(i * 3), level(i * 3 + 1), level(i * 3 + 2)};
  }
  return palette;
}

std::string unpackRuns(ByteReader& in, std::size_t size) {
  std::string bytes;
  while (bytes.size() < size) {
    const std::size_t control = in.u8();
    if (control < 128) bytes += in.bytes(control + 1);
    if (control > 128) bytes.append(257 - control, in.read<char>());
  }
  return bytes;
}

Picture readGfxPicture(ByteReader in, ImageBudget& budget) {
  const std::size_t tileCount = bigU16(in);
  const int columns = in.u8();
  const int rows = in.u8();
  Picture picture{.image = budget.blank(columns * tileSide, rows * tileSide), .tiles = tileCount};
  for (std::size_t colour = 0; colour < 16; ++colour) {
    const unsigned word = bigU16(in);
    picture.palette[colour] = {channel(word, 0), channel(word, 4), channel(word, 8)};
  }
  const std::size_t mapBytes = std::size_t{2} * columns * rows;
  const std::string_view tiles = in.at(in.position() + mapBytes).bytes(tileCount * tileBytes);
  for (int place = 0; place < columns * rows; ++place) {
    const std::string_view tile = tileOf(tiles, bigU16(in), in);
    paintTile(picture, place % columns, place / columns, [&](int x, int y) {
      const auto pair = static_cast<std::uint8_t>(tile[(y * tileSide + x) / 2]);
      return static_cast<std::uint8_t>(x % 2 == 0 ? pair >> 4 : pair & 15);
    });
  }
  return picture;
}

constexpr int arraySide = 256; // in tiles
constexpr std::size_t arrayTilesOffset = 131'202;

} // namespace

bool isIlbm(std::string_view bytes) {
  return bytes.size() >= 12 && bytes.starts_with("FORM") && bytes.substr(8, 4) == "ILBM";
}

Picture readIlbm(const File& file) {
  const ByteReader whole{file};
  if (!isIlbm(file.bytes)) whole.fail("is not an IFF ILBM picture: it lacks 'FORM' and 'ILBM'");
  const auto chunks = chunksOf(file);
  ByteReader header{chunks.at("BMHD")};
  const int width = bigU16(header);
  const int height = bigU16(header);
  header = header.at(8);
  const int planes = header.u8();
  const bool masked = header.u8() == 1;
  const int compression = header.u8();
  if (planes < 1 || planes > 8) {
    whole.fail(fmt::format("has {} bit planes; from 1 to 8 can be read", planes));
  }
  if (compression > 1) {
    whole.fail(fmt::format("has compression {}; only 0 and 1 can be read", compression));
  }
  if (chunks.contains("CAMG") && planes > 4) {
    constexpr std::uint32_t holdAndModifyOrHalfBright = 0x880;
    ByteReader mode{chunks.at("CAMG")};
    if ((bigU32(mode) & holdAndModifyOrHalfBright) != 0) {
      whole.fail("is a HAM or half-bright picture; save it with a plain palette");
    }
  }

  Picture picture{ImageBudget{file}.blank(width, height), paletteOf(chunks.at("CMAP").bytes)};
  const std::size_t planeBytes = (static_cast<std::size_t>(width) + 15) / 16 * 2;
  const std::size_t rowBytes = planeBytes * (planes + (masked ? 1 : 0));
  ByteReader body{chunks.at("BODY")};
  const std::string rows = compression == 1 ? unpackRuns(body, rowBytes * height)
                                            : std::string{body.bytes(rowBytes * height)};
  for (int y = 0; y < height; ++y) {
    const auto row = std::string_view{rows}.substr(y * rowBytes);
    for (int x = 0; x < width; ++x) pixel(picture, x, y) = fromPlanes(row, planes, planeBytes, x);
  }
  return picture;
}

bool isGfx(std::string_view bytes) {
  // The first picture follows the ten offsets.
  return bytes.starts_with(std::string_view{"\0\0\0\x28\0", 5});
}

std::vector<Picture> readGfx(const File& file) {
  ByteReader offsets{file};
  ImageBudget budget{file};
  std::vector<Picture> pictures;
  while (pictures.size() < gfxPictureNames.size()) {
    pictures.push_back(readGfxPicture(offsets.at(bigU32(offsets)), budget));
  }
  return pictures;
}

bool isArray(std::string_view bytes) {
  if (bytes.size() < arrayTilesOffset) return false;
  const File count{"", std::string{bytes.substr(arrayTilesOffset - 2, 2)}};
  ByteReader in{count};
  return bytes.size() == arrayTilesOffset + bigU16(in) * tileBytes;
}

Picture readArray(const File& file) {
  ByteReader in{file};
  if (file.bytes.size() < arrayTilesOffset) {
    in.fail(fmt::format("is cut short: it has {}, and an array has {} before its tiles",
                        counted(file.bytes.size(), "byte"), arrayTilesOffset));
  }
  std::vector<std::uint16_t> map;
  int columns = 1;
  int rows = 1;
  for (int place = 0; place < arraySide * arraySide; ++place) {
    if (map.emplace_back(bigU16(in)) == 0) continue;
    columns = std::max(columns, place % arraySide + 1);
    rows = place / arraySide + 1;
  }
  Picture picture{Image{columns * tileSide, rows * tileSide}};
  for (std::size_t colour = 0; colour < 64; ++colour) {
    const unsigned word = bigU16(in);
    picture.palette[colour] = {channel(word, 8), channel(word, 4), channel(word, 0)};
  }
  picture.tiles = bigU16(in);
  const std::string_view tiles = in.bytes(picture.tiles * tileBytes);
  for (int place = 0; place < columns * rows; ++place) {
    const unsigned word = map[place / columns * arraySide + place % columns];
    const std::string_view tile = tileOf(tiles, word & 0xFFF, in);
    paintTile(picture, place % columns, place / columns, [&](int x, int y) {
      return static_cast<std::uint8_t>((word >> 14) * 16 +
                                       fromPlanes(tile.substr(y), 4, tileSide, x));
    });
  }
  return picture;
}

} // namespace adjoin::retro::breach
