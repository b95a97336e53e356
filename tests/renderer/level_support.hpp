#pragma once

#include "renderer/scene/scene.hpp"
#include "tests/support/files.hpp"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

namespace adjoin::test {

/// An Outlaws yard, 40 units square with its floor at 2 and ceiling at 30. Its north wall, number
/// 1, opens into a loft (18 to 26) above a cellar (4 to 10). Each member is a piece of the LVT.
struct Yard {
  std::string floor = "2 0 0 0 0";
  std::string ceiling = "30 0 0 0 0";
  std::string floorOverlay = "-1 0 0 0";
  std::string flags = "0 0";
  std::string loftFlags = "0 0";
  std::string westPaint = "MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0";
  std::string westFlags = "0 0 LIGHT: 0";
  std::string northPaint = "MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0";
  std::string northFlags = "0 0 LIGHT: 0";
  int ambient = 31;
  std::string objects;
  std::string script;
  std::vector<File> extras;

  [[nodiscard]] std::string text() const {
    const auto wall = [](int from, std::string_view mapping, std::string_view adjoins,
                         std::string_view wallFlags) {
      return fmt::format("WALL: {0} V1: {0} V2: {1} {2} {3} FLAGS: {4}\n", from, (from + 1) % 4,
                         mapping, adjoins, wallFlags);
    };
    const std::string plain = "MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: -1 0 0";
    const std::string solid = "ADJOIN: -1 MIRROR: -1 DADJOIN: -1 DMIRROR: -1";
    const std::string none = "0 0 LIGHT: 0";
    const auto beyond = [&](int id, std::string_view name, int low, int high,
                            std::string_view sectorFlags) {
      return fmt::format("SECTOR {}\nNAME {}\nAMBIENT 31\nFLOOR Y {} 0 0 0 0\nCEILING Y {} 0 0 0 "
                         "0\nFLAGS {}\n"
                         "VERTICES 4\nX: 0 Z: 40\nX: 0 Z: 60\nX: 40 Z: 60\nX: 40 Z: 40\nWALLS 4\n",
                         id, name, low, high, sectorFlags) +
             wall(0, plain, solid, none) + wall(1, plain, solid, none) +
             wall(2, plain, solid, none) +
             wall(3, plain, "ADJOIN: 0 MIRROR: 1 DADJOIN: -1 DMIRROR: -1", none);
    };
    return fmt::format(
               "LVT 1.1\nPALETTE: COLOURS\nCMAP: COLOURS\nPARALLAX 1024 1024\nSHADE: 1 0 0 0 50 G\n"
               "TEXTURE: PLAIN.PCX\nTEXTURE: OTHER.PCX\n"
               "SECTOR 0\nNAME YARD\nAMBIENT {}\nFLOOR Y {}\nCEILING Y {}\nF_OVERLAY {}\nFLAGS {}\n"
               "VERTICES 4\nX: 0 Z: 0\nX: 0 Z: 40\nX: 40 Z: 40\nX: 40 Z: 0\nWALLS 4\n",
               ambient, floor, ceiling, floorOverlay, flags) +
           wall(0, westPaint, solid, westFlags) +
           wall(1, northPaint, "ADJOIN: 1 MIRROR: 3 DADJOIN: 2 DMIRROR: 3", northFlags) +
           wall(2, plain, solid, none) + wall(3, plain, solid, none) +
           beyond(1, "LOFT", 18, 26, loftFlags) + beyond(2, "CELLAR", 4, 10, "0 0");
  }

  [[nodiscard]] std::shared_ptr<const LoadedLevel> load() const {
    std::vector<File> files = extras;
    files.insert(files.end(), {{"YARD.LVT", text()},
                               {"YARD.OBT", "OBT 1.0\n" + objects},
                               {"YARD.INF", "INF 1.0\nITEMS 9\n" + script}});
    Diagnostics ignored;
    return loadLevel(loadAssets({stackOf(files), {.name = "YARD"}}, {}, ignored), ignored);
  }
};

inline Pose lookingAt(const glm::dvec3& point, const glm::dvec3& eye) {
  const glm::dvec3 way = glm::normalize(point - eye);
  return {eye, glm::degrees(std::atan2(way.x, way.z)), glm::degrees(std::asin(way.y))};
}

inline glm::dvec2 texelAt(const Patch& patch, ScreenPoint point) {
  return glm::dvec2{patch.u.at(point), patch.v.at(point)} / patch.inverseDepth.at(point);
}

/// A PCX whose pixel (x, y from the top) is `pixel(x, y)`, and whose colour i is the grey i.
template <typename Pixel> File greyPcx(std::string name, int width, int height, Pixel pixel) {
  std::string bytes =
      "\x0A\x05\x01\x08" + bytesOf(std::uint32_t{0}, static_cast<std::uint16_t>(width - 1),
                                   static_cast<std::uint16_t>(height - 1));
  bytes.resize(65);
  bytes += "\x01" + bytesOf(static_cast<std::uint16_t>(width));
  bytes.resize(128);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) bytes += {'\xC1', static_cast<char>(pixel(x, y))};
  }
  for (int colour = 0; colour < 256; ++colour) bytes.append(3, static_cast<char>(colour));
  return {std::move(name), bytes};
}

/// A BM whose pixel (column, row from the bottom) is `pixel(column, row)`.
template <typename Pixel>
File bmFile(std::string name, std::uint16_t width, std::uint16_t height, Pixel pixel) {
  std::string bytes = "BM \x1E" + bytesOf(width, height, width, height);
  bytes.resize(32);
  for (int column = 0; std::cmp_less(column, width); ++column) {
    for (int row = 0; std::cmp_less(row, height); ++row)
      bytes += static_cast<char>(pixel(column, row));
  }
  return {std::move(name), bytes};
}

/// A PAL whose colour i, up to 63, is the grey 4 i or a little more.
inline File greyPal() {
  std::string bytes;
  for (int colour = 0; colour < 256; ++colour) bytes.append(3, static_cast<char>(colour % 64));
  return {"DEFAULT.PAL", bytes};
}

/// An NWX that is 2 units wide and 4 high, with one colour on each side.
inline File postNwx(std::string name, std::uint8_t left, std::uint8_t right, bool tinted = false) {
  constexpr int width = 28;
  constexpr int height = 56;
  std::string columns;
  for (int column = 0; column < width; ++column)
    columns += bytesOf(4 * width + (column < width / 2 ? 0 : 2));
  constexpr std::uint8_t wholeColumn = 2 * height - 1;
  columns += bytesOf(wholeColumn, left, wholeColumn, right);
  const auto sizeOf = [](const std::string& bytes) { return static_cast<int>(bytes.size()); };
  const std::string cells =
      "CELT" + bytesOf(1, 0, 0, sizeOf(columns), width, height, tinted ? 0x21 : 1) + columns;
  const std::string frames = "FRMT" + bytesOf(1, 0, 0, 0, 0, 0, 0, 1, 0, -width / 2, -height, 0);
  return {std::move(name),
          "WAXF" + bytesOf(2, 1, 1.F, 1.F, 32, 32 + sizeOf(cells), 32 + sizeOf(cells + frames)) +
              cells + frames + "CHOT" + bytesOf(0, 0)};
}

/// A line of an OBT. Bit 3 of `flags` makes it a model.
inline std::string objectLine(std::string_view name, int sector, const glm::dvec3& at,
                              int flags = 0, int yaw = 0) {
  return fmt::format(
      "NAME: {} ID: 9 SECTOR: {} X: {} Y: {} Z: {} PCH: 0 YAW: {} ROL: 0 FLAGS: {} 4026531840\n",
      name, sector, at.x, at.y, at.z, yaw, flags);
}

/// The level called TEST.
inline std::shared_ptr<const LoadedLevel> loadedLevelIn(const FileStack& files, Game game) {
  Diagnostics ignored;
  return loadLevel(LevelFiles{files, {.name = "TEST", .game = game}}, {}, ignored);
}

inline std::shared_ptr<const LoadedLevel> loadedLevelAt(const std::filesystem::path& path) {
  Diagnostics ignored;
  const Library library{{{path}}, ignored};
  return loadLevel(loadAssets({library, library.choose("")}, {}, ignored), ignored);
}

} // namespace adjoin::test
