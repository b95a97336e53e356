#include "formats/level/level_builder.hpp"
#include "formats/level/readers.hpp"
#include "formats/text/record_grammar.hpp"

namespace adjoin {
namespace {

using List = LevelBuilder::List;

constexpr auto levLines = std::to_array<LinePattern>({
    "LEV v",
    "LEVELNAME ? s",
    "PALETTE ? s",
    "MUSIC ? s",
    "PARALLAX f f",
    "TEXTURES i",
    "TEXTURE: ? s",
    "NUMSECTORS i",
    "SECTOR i",
    "NAME ? n",
    "AMBIENT i",
    "FLOOR TEXTURE i o o",
    "FLOOR ALTITUDE f",
    "CEILING TEXTURE i o o",
    "CEILING ALTITUDE f",
    "SECOND ALTITUDE f",
    "FLAGS u u u",
    "LAYER i",
    "VERTICES i",
    "X: f Z: f",
    "WALLS i",
    ("WALL LEFT: i RIGHT: i MID: i o o _ TOP: i o o _ BOT: i o o _ SIGN: i o o "
     "ADJOIN: i MIRROR: i WALK: _ FLAGS: u u u LIGHT: i"),
});

consteval std::size_t levTag(std::string_view keywords) { return tagOf(levLines, keywords); }

double heightWithYUp(const Record& record) { return toFixedPoint(-record.number(0)); }

void readWall(const Record& record, Wall& wall) {
  wall.left = VertexIndex{record.integer(0, 0)};
  wall.right = VertexIndex{record.integer(1, 0)};
  wall.mappings = {readMapping(record, 2), readMapping(record, 5), readMapping(record, 8),
                   readMapping(record, 11)};
  wall.adjoin = readWallRef(record, 14);
  wall.flags = {{{record.bits(16)}, {record.bits(17)}, {record.bits(18)}}};
  wall.light = readWallLight(record, 19);
}

void readLine(const Record& line, LevelBuilder& build) {
  Level& level = build.level();
  switch (line.tag) {
  case levTag("LEV"): build.header(); break;
  case levTag("PALETTE"): level.palettes = {upperCase(fromLatin1(line.word(0)))}; break;
  case levTag("PARALLAX"): level.parallax = {line.number(0), line.number(1)}; break;
  case levTag("TEXTURES"): build.declare(List::Textures, line); break;
  case levTag("TEXTURE:"): build.addTexture(line.count == 0 ? "DEFAULT.BM" : line.word(0)); break;
  case levTag("NUMSECTORS"): build.declare(List::Sectors, line); break;
  case levTag("SECTOR"): build.addSector(line); break;
  case levTag("NAME"): build.info(line).name = fromLatin1(line.word(0)); break;
  case levTag("AMBIENT"): build.sector(line).light = line.integer(0, 0); break;
  case levTag("FLOOR TEXTURE"): build.sector(line).floor.mapping = readMapping(line, 0); break;
  case levTag("FLOOR ALTITUDE"): build.sector(line).floor.height = heightWithYUp(line); break;
  case levTag("CEILING TEXTURE"): build.sector(line).ceiling.mapping = readMapping(line, 0); break;
  case levTag("CEILING ALTITUDE"): build.sector(line).ceiling.height = heightWithYUp(line); break;
  case levTag("SECOND ALTITUDE"):
    build.sector(line).secondAltitude = toFixedPoint(line.number(0));
    break;
  case levTag("FLAGS"):
    build.sector(line).flags = {{{line.bits(0)}, {line.bits(1)}, {line.bits(2)}}};
    break;
  case levTag("LAYER"): build.info(line).layer = static_cast<float>(line.integer(0, 0)); break;
  case levTag("VERTICES"): build.declare(List::Vertices, line); break;
  case levTag("X:"): build.addVertex(line); break;
  case levTag("WALLS"): build.declare(List::Walls, line); break;
  case levTag("WALL"): readWall(line, build.addWall(line)); break;
  default: break; // the game reads neither LEVELNAME nor MUSIC
  }
}

} // namespace

Level readLev(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  LevelBuilder build{darkForcesLevel, file, report};
  build.level().colourMap = build.level().name + ".CMP";
  grammar::readRecords<levLines>(file, report, [&](const Record& line) { readLine(line, build); });
  return std::move(build).finish("LEV 2.1");
}

} // namespace adjoin
