#include "retro/breach/files/art_packer.hpp"

#include "formats/core/text.hpp"
#include "formats/image/decode.hpp"
#include "formats/text/common_rules.hpp"
#include "retro/breach/files/big_endian.hpp"
#include "retro/breach/files/pictures.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace adjoin::retro::breach {
namespace {

constexpr int packedTileSide = 8;
constexpr std::size_t packedColours = 16;
/// For the number of resources, and for a resource's columns and rows of tiles.
constexpr std::size_t maxListNumber = 255;

struct Resource {
  Position at;
  std::string sheet;
  int columns = 0;
  int rows = 0;
};

/// The fields of each line that has any, by the line's number.
std::map<std::uint32_t, std::vector<std::string>> fieldsOf(const File& list) {
  std::map<std::uint32_t, std::vector<std::string>> lines;
  std::istringstream text{std::string{grammar::textOf(list)}};
  std::uint32_t number = 1;
  for (std::string line; std::getline(text, line); ++number) {
    std::istringstream fields{line};
    for (std::string field; std::getline(fields >> std::ws, field, ',');)
      lines[number].push_back(field.substr(0, field.find_last_not_of(" \t\r") + 1));
  }
  return lines;
}

/// The resources in the order of their numbers.
std::vector<Resource> readList(const File& list, const FileReport& report) {
  const auto lines = fieldsOf(list);
  if (lines.empty()) report.fail(codes::unreadable, {}, "is empty");
  const auto numberIn = [&](const std::string& field, Position at, std::string_view what,
                            std::size_t minimum, std::size_t maximum) {
    const auto ordinal = field == "0" ? std::nullopt : parseOrdinal(field, maximum);
    if (ordinal || (minimum == 0 && field == "0")) return ordinal ? *ordinal + 1 : 0;
    report.fail(codes::unreadable, at,
                fmt::format("expected {} from {} to {}, found '{}'", what, minimum, maximum,
                            printable(field)));
  };
  const Position first{lines.begin()->first};
  std::vector<Resource> resources(
      numberIn(lines.begin()->second[0], first, "the number of resources", 1, maxListNumber));
  for (const auto& [line, fields] : lines | std::views::drop(1)) {
    const Position at{line};
    if (fields.size() != 4 || fields[1].empty())
      report.fail(codes::unreadable, at, "expected NUMBER,FILE,COLUMNS,ROWS");
    Resource& resource =
        resources[numberIn(fields[0], at, "a resource's number", 0, resources.size() - 1)];
    if (!resource.sheet.empty())
      report.fail(codes::unreadable, at, fmt::format("resource {} is given twice", fields[0]));
    resource = {at, fields[1],
                static_cast<int>(numberIn(fields[2], at, "columns", 1, maxListNumber)),
                static_cast<int>(numberIn(fields[3], at, "rows", 1, maxListNumber))};
  }
  const auto missing = std::ranges::find(resources, "", &Resource::sheet);
  if (missing == resources.end()) return resources;
  report.fail(codes::unreadable, first,
              fmt::format("counts {}, and has no line for number {}",
                          counted(resources.size(), "resource"), missing - resources.begin()));
}

/// Moves a paletted PNG's colours to `palette`, and makes each colour's red its index, which the
/// decoder would otherwise lose. Returns false for any other PNG.
bool exposeIndices(File& png, Palette& palette) {
  constexpr std::size_t colourTypeOffset = 25;
  constexpr std::uint8_t paletted = 3;
  if (ByteReader{png, colourTypeOffset}.u8() != paletted) return false;
  ByteReader in{png, 8};
  std::size_t length = bigU32(in);
  for (; in.bytes(4) != "PLTE"; length = bigU32(in)) in = in.at(in.position() + length + 4);
  for (std::size_t i = 0; i < std::min(length / 3, palette.size()); ++i) {
    palette[i] = {in.u8(), in.u8(), in.u8()};
    png.bytes[in.position() - 3] = static_cast<char>(i);
  }
  return true;
}

/// A PNG with no palette has its colours numbered as they come. Colour 0, which the game shows as
/// clear, is for its clear pixels, or else its top left one.
Picture readPngSheet(File png, const Resource& resource) {
  Palette palette{};
  const bool hasIndices = exposeIndices(png, palette);
  const RgbaImage image = decodePicture(png);
  const auto isClear = [](RgbaImage::Pixel pixel) { return pixel[3] < 128; };
  const int width = std::min(image.width, resource.columns * packedTileSide);
  const int height = std::min(image.height, resource.rows * packedTileSide);
  std::vector<RgbaImage::Pixel> colours;
  if (std::ranges::any_of(image.pixels, isClear)) colours.emplace_back();
  Picture picture{Image{width, height}, palette};
  for (int place = 0; place < width * height; ++place) {
    const auto [x, y] = std::pair{place % width, place / width};
    auto pixel = image.pixels[static_cast<std::size_t>(y) * image.width + x];
    std::uint8_t& index = picture.image.at(x, height - 1 - y) = pixel[0];
    if (hasIndices) continue;
    if (isClear(pixel)) pixel = {};
    for (std::uint8_t& channel : pixel) channel &= 0xF0;
    const auto known = std::ranges::find(colours, pixel);
    index = static_cast<std::uint8_t>(known - colours.begin());
    picture.palette[index] = {pixel[0], pixel[1], pixel[2]};
    if (known == colours.end() && colours.size() < packedColours) colours.push_back(pixel);
  }
  return picture;
}

Picture readSheet(const Resource& resource, const FileStack& files, const FileReport& report) {
  for (const char* extension : {"", ".png", ".iff", ".ilbm", ".lbm"}) {
    auto file = files.read(resource.sheet + extension);
    if (!file) continue;
    return file->bytes.starts_with("\x89PNG") ? readPngSheet(std::move(*file), resource)
                                              : readIlbm(*file);
  }
  report.fail(codes::missingFiles, resource.at,
              fmt::format("there is no sheet '{}' beside the list or in a --with path",
                          printable(resource.sheet)));
}

std::string packTile(const Picture& picture, int place, const Resource& resource,
                     const FileReport& report) {
  std::string tile;
  for (int i = 0; i < packedTileSide * packedTileSide; ++i) {
    const int x = place % resource.columns * packedTileSide + i % packedTileSide;
    const int y = place / resource.columns * packedTileSide + i / packedTileSide;
    const std::uint8_t colour = picture.at(x, y);
    if (colour >= packedColours) {
      report.fail(codes::overLimit, resource.at,
                  fmt::format("'{}' goes beyond the first {} colours, at pixel ({}, {})",
                              printable(resource.sheet), packedColours, x, y));
    }
    if (i % 2 == 0) tile += '\0';
    tile.back() = static_cast<char>(tile.back() << 4 | colour);
  }
  return tile;
}

std::string packResource(const Picture& picture, const Resource& resource,
                         const FileReport& report) {
  const int width = resource.columns * packedTileSide;
  const int height = resource.rows * packedTileSide;
  if (picture.image.width < width || picture.image.height < height) {
    report.fail(codes::unreadable, resource.at,
                fmt::format("'{}' is smaller than the {} x {} pixels that this line takes from it",
                            printable(resource.sheet), width, height));
  }
  std::map<std::string, std::size_t> numbers;
  ByteWriter tileMap;
  std::string tiles;
  for (int place = 0; place < resource.columns * resource.rows; ++place) {
    const auto [tile, isNew] =
        numbers.emplace(packTile(picture, place, resource, report), numbers.size());
    if (isNew) tiles += tile->first;
    writeBig16(tileMap, static_cast<std::uint16_t>(tile->second));
  }
  ByteWriter out;
  writeBig16(out, static_cast<std::uint16_t>(numbers.size()));
  writeBig16(out, static_cast<std::uint16_t>(resource.columns << 8 | resource.rows));
  for (const auto [red, green, blue] : picture.palette | std::views::take(packedColours))
    writeBig16(out, static_cast<std::uint16_t>((blue & 0xF0) << 4 | (green & 0xF0) | red >> 4));
  return out.bytes + tileMap.bytes + tiles;
}

} // namespace

std::string packArt(const File& list, const FileStack& files, Diagnostics& diagnostics) {
  const FileReport report{list.name, diagnostics};
  const auto resources = readList(list, report);
  ByteWriter offsets;
  std::string packed;
  for (const Resource& resource : resources) {
    const std::size_t offset = 4 * resources.size() + packed.size();
    writeBig16(offsets, static_cast<std::uint16_t>(offset >> 16));
    writeBig16(offsets, static_cast<std::uint16_t>(offset));
    packed += packResource(readSheet(resource, files, report), resource, report);
  }
  return offsets.bytes + packed;
}

} // namespace adjoin::retro::breach
