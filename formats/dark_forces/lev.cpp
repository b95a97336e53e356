#include "formats/dark_forces/lev.hpp"

#include "formats/level/level_builder.hpp"
#include "formats/text/record_grammar.hpp"

namespace adjoin {
namespace {

using List = LevelBuilder::List;

enum class LevTag : std::uint8_t {
  Header,
  LevelName,
  Palette,
  Music,
  Parallax,
  Textures,
  Texture,
  Sectors,
  Sector,
  Name,
  Ambient,
  FloorTexture,
  FloorAltitude,
  CeilingTexture,
  CeilingAltitude,
  SecondAltitude,
  Flags,
  Layer,
  Vertices,
  Vertex,
  Walls,
  Wall,
};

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
    "FLOOR TEXTURE i f f",
    "FLOOR ALTITUDE f",
    "CEILING TEXTURE i f f",
    "CEILING ALTITUDE f",
    "SECOND ALTITUDE f",
    "FLAGS u u u",
    "LAYER i",
    "VERTICES i",
    "X: f Z: f",
    "WALLS i",
    ("WALL LEFT: i RIGHT: i MID: i f f _ TOP: i f f _ BOT: i f f _ SIGN: i f f "
     "ADJOIN: i MIRROR: i WALK: _ FLAGS: u u u LIGHT: i"),
});
static_assert(levLines.size() == static_cast<std::size_t>(LevTag::Wall) + 1);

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
  switch (static_cast<LevTag>(line.tag)) {
  case LevTag::Header: build.header(); break;
  case LevTag::LevelName:
  case LevTag::Music: break; // the game reads neither
  case LevTag::Palette: level.palettes = {upperCase(fromLatin1(line.word(0)))}; break;
  case LevTag::Parallax: level.parallax = {line.number(0), line.number(1)}; break;
  case LevTag::Textures: build.declare(List::Textures, line); break;
  case LevTag::Texture: build.addTexture(line.count == 0 ? "DEFAULT.BM" : line.word(0)); break;
  case LevTag::Sectors: build.declare(List::Sectors, line); break;
  case LevTag::Sector: build.addSector(line); break;
  case LevTag::Name: build.info(line).name = fromLatin1(line.word(0)); break;
  case LevTag::Ambient: build.sector(line).light = line.integer(0, 0); break;
  case LevTag::FloorTexture: build.sector(line).floor.mapping = readMapping(line, 0); break;
  case LevTag::FloorAltitude: build.sector(line).floor.height = heightWithYUp(line); break;
  case LevTag::CeilingTexture: build.sector(line).ceiling.mapping = readMapping(line, 0); break;
  case LevTag::CeilingAltitude: build.sector(line).ceiling.height = heightWithYUp(line); break;
  case LevTag::SecondAltitude:
    build.sector(line).secondAltitude = toFixedPoint(line.number(0));
    break;
  case LevTag::Flags:
    build.sector(line).flags = {{{line.bits(0)}, {line.bits(1)}, {line.bits(2)}}};
    break;
  case LevTag::Layer: build.info(line).layer = static_cast<float>(line.integer(0, 0)); break;
  case LevTag::Vertices: build.declare(List::Vertices, line); break;
  case LevTag::Vertex: build.addVertex(line); break;
  case LevTag::Walls: build.declare(List::Walls, line); break;
  case LevTag::Wall: readWall(line, build.addWall(line)); break;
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
