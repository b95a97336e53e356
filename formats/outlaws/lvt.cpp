#include "formats/core/text.hpp"
#include "formats/level/level_builder.hpp"
#include "formats/level/readers.hpp"
#include "formats/outlaws/records.hpp"

namespace adjoin {
namespace {

using List = LevelBuilder::List;

/// Palettes and colour maps are PCX files, whatever path or extension the level gives them.
std::string pcxName(std::string_view word) { return upperCase(fromLatin1(stemOf(word))) + ".PCX"; }

void readShade(const Record& record, Level& level) {
  const auto letter = upperCase(record.word(5));
  const auto kind = letter == "G"   ? Shade::Kind::Darken
                    : letter == "T" ? Shade::Kind::Add
                                    : Shade::Kind::Blend;
  level.shades.push_back({static_cast<std::uint8_t>(record.bits(0)),
                          kind,
                          {record.number(1), record.number(2), record.number(3)},
                          static_cast<float>(record.number(4) / 100)});
}

void readFlat(const Record& record, Flat& flat) {
  flat.height = toFixedPoint(record.number(0));
  flat.mapping = readMapping(record, 1);
  flat.rotation = static_cast<float>(record.number(4));
}

void readOverlay(const Record& record, Flat& flat) {
  flat.overlay = readMapping(record, 0);
  flat.overlayRotation = static_cast<float>(record.number(3));
}

void readSlope(const Record& record, Flat& flat) {
  flat.hinge = readWallRef(record, 0);
  flat.slope = record.number(2) * 360 / angleUnitsPerTurn;
}

void readWall(const Record& record, Wall& wall) {
  wall.id = Id{record.bits(0)};
  wall.left = VertexIndex{record.integer(1, 0)};
  wall.right = VertexIndex{record.integer(2, 0)};
  wall.mappings = {readMapping(record, 3), readMapping(record, 6), readMapping(record, 9),
                   readMapping(record, 12)};
  wall.adjoin = readWallRef(record, 15);
  wall.lowerAdjoin = readWallRef(record, 17);
  wall.flags = {{{record.bits(19)}, {record.bits(20)}}};
  wall.light = readWallLight(record, 21);
}

void readLine(const Record& line, LevelBuilder& build) {
  Level& level = build.level();
  switch (line.tag) {
  case lvtTag("LVT"): build.header(); break;
  case lvtTag("PALETTE:"): build.addPalette(pcxName(line.word(0))); break;
  case lvtTag("CMAP:"):
    if (level.colourMap.empty()) level.colourMap = pcxName(line.word(0)); // the game loads only one
    break;
  case lvtTag("MUSIC"): level.music = upperCase(fromLatin1(line.word(0))); break;
  case lvtTag("PARALLAX"): level.parallax = {line.number(0), line.number(1)}; break;
  case lvtTag("SHADE:"): readShade(line, level); break;
  case lvtTag("TEXTURES"): build.declare(List::Textures, line); break;
  case lvtTag("TEXTURE:"): build.addTexture(line.word(0)); break;
  case lvtTag("NUMSECTORS"): build.declare(List::Sectors, line); break;
  case lvtTag("SECTOR"): build.addSector(line); break;
  case lvtTag("NAME"): build.info(line).name = fromLatin1(line.word(0)); break;
  case lvtTag("AMBIENT"): build.sector(line).light = line.integer(0, 0); break;
  case lvtTag("PALETTE"): build.info(line).palette = PaletteIndex{line.integer(0)}; break;
  case lvtTag("FRICTION"): build.sector(line).friction = line.number(0, 1); break;
  case lvtTag("GRAVITY"): build.info(line).gravity = static_cast<float>(line.number(0)); break;
  case lvtTag("VELOCITY"):
    build.sector(line).velocity = {line.number(0), line.number(1), line.number(2)};
    break;
  case lvtTag("VADJOIN"): build.info(line).verticalAdjoin = SectorIndex{line.integer(0)}; break;
  case lvtTag("FLOOR Y"): readFlat(line, build.sector(line).floor); break;
  case lvtTag("CEILING Y"): readFlat(line, build.sector(line).ceiling); break;
  case lvtTag("F_OVERLAY"): readOverlay(line, build.sector(line).floor); break;
  case lvtTag("C_OVERLAY"): readOverlay(line, build.sector(line).ceiling); break;
  case lvtTag("FLAGS"): build.sector(line).flags = {{{line.bits(0)}, {line.bits(1)}}}; break;
  case lvtTag("SLOPEDFLOOR"): readSlope(line, build.sector(line).floor); break;
  case lvtTag("SLOPEDCEILING"): readSlope(line, build.sector(line).ceiling); break;
  case lvtTag("LAYER"): build.info(line).layer = static_cast<float>(line.number(0)); break;
  case lvtTag("VERTICES"): build.declare(List::Vertices, line); break;
  case lvtTag("X:"): build.addVertex(line); break;
  case lvtTag("WALLS"): build.declare(List::Walls, line); break;
  case lvtTag("WALL:"): readWall(line, build.addWall(line)); break;
  default: break; // the rest has no effect on what is seen or scripted
  }
}

} // namespace

Level readLvt(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  LevelBuilder build{outlawsLevel, file, report};
  readLevelRecords(file, report, [&](const Record& line) { readLine(line, build); });
  return std::move(build).finish("LVT 1.1");
}

} // namespace adjoin
