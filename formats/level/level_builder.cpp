#include "formats/level/level_builder.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/text/found_text.hpp"

#include <utility>

namespace adjoin {
namespace {

void requireBelowLimit(const FileReport& report, std::size_t count, std::size_t limit,
                       std::string_view what, Position at) {
  if (count < limit) return;
  report.fail(codes::overLimit, at, fmt::format("a level may have at most {} {}", limit, what));
}

void groupWalls(Level& level) {
  for (SectorInfo& info : level.info) {
    if (info.walls.count <= 2 * wallsPerGroup) continue;
    const auto vertices = info.vertices.of(level.vertices);
    info.wallGroups.first = static_cast<std::uint32_t>(level.wallGroups.size());
    for (std::size_t count = 0; const Wall& wall : info.walls.of(level.walls)) {
      if (count++ % wallsPerGroup == 0) {
        level.wallGroups.emplace_back();
        ++info.wallGroups.count;
      }
      for (const VertexIndex end : {wall.left, wall.right})
        level.wallGroups.back().include(vertices[end.slot()]);
    }
  }
}

} // namespace

LevelBuilder::LevelBuilder(const LevelDialect& dialect, const File& file, const FileReport& report)
    : report_{report} {
  level_.dialect = &dialect;
  level_.name = upperCase(stemOf(file.name));
  level_.file = file.name;
  // Reserve by the file's size, as its counts may be wrong. Untouched memory pages cost nothing.
  constexpr std::size_t bytesPerWall = 160;
  constexpr std::size_t bytesPerSector = 1200;
  level_.walls.reserve(file.bytes.size() / bytesPerWall);
  level_.vertices.reserve(file.bytes.size() / bytesPerWall);
  level_.sectors.reserve(file.bytes.size() / bytesPerSector);
  level_.info.reserve(file.bytes.size() / bytesPerSector);
}

void LevelBuilder::declare(List list, const Record& record) {
  if (record.count == 0) return;
  declared_.at(static_cast<std::size_t>(list)) = {record.integer(0), record.at};
}

void LevelBuilder::addPalette(std::string name) {
  requireBelowLimit(report_, level_.palettes.size(), limits::textures, "palettes", {});
  level_.palettes.add(truncatedName(std::move(name), {}, report_));
}

void LevelBuilder::addTexture(std::string_view name) {
  requireBelowLimit(report_, level_.textures.size(), limits::textures, "textures", {});
  const bool unused = sameIgnoringCase(name, "<NoTexture>");
  level_.textures.add(unused ? std::string{}
                             : truncatedName(upperCase(fromLatin1(name)), {}, report_));
}

void LevelBuilder::addSector(const Record& record) {
  requireBelowLimit(report_, level_.sectors.size(), limits::sectors, "sectors", record.at);
  closeSector();
  level_.sectors.emplace_back();
  level_.info.push_back({.id = Id{record.bits(0)},
                         .line = record.at.line,
                         .vertices = {static_cast<std::uint32_t>(level_.vertices.size()), 0},
                         .walls = {static_cast<std::uint32_t>(level_.walls.size()), 0}});
}

void LevelBuilder::addVertex(const Record& record) {
  SectorInfo& owner = info(record);
  requireBelowLimit(report_, owner.vertices.count++, limits::wallsPerSector,
                    "vertices in one sector", record.at);
  owner.bounds.include(level_.vertices.emplace_back(record.number(0), record.number(1)));
}

Wall& LevelBuilder::addWall(const Record& record) {
  requireBelowLimit(report_, info(record).walls.count++, limits::wallsPerSector,
                    "walls in one sector", record.at);
  Wall& wall = level_.walls.emplace_back();
  wall.line = record.at.line;
  return wall;
}

Sector& LevelBuilder::sector(const Record& record) {
  info(record);
  return level_.sectors.back();
}

SectorInfo& LevelBuilder::info(const Record& record) {
  if (level_.info.empty()) {
    report_.fail(codes::badLine, record.at,
                 "this line belongs to a sector, but no SECTOR has begun");
  }
  return level_.info.back();
}

void LevelBuilder::checkCount(List list, std::size_t found) {
  constexpr std::array keywords{"TEXTURES", "NUMSECTORS", "VERTICES", "WALLS"};
  const auto slot = static_cast<std::size_t>(list);
  const auto declared = std::exchange(declared_.at(slot), std::nullopt);
  if (declared && std::cmp_not_equal(declared->count, found)) {
    report_.error(codes::wrongCount, declared->at, "{} says {}, but the file has {}",
                  keywords.at(slot), declared->count, found);
  }
}

void LevelBuilder::closeSector() {
  if (level_.info.empty()) return;
  SectorInfo& last = level_.info.back();
  last.name = truncatedName(std::move(last.name), {last.line}, report_);
  if (last.walls.count == 0 && !declared_.at(static_cast<std::size_t>(List::Walls))) {
    report_.error(codes::wrongCount, {last.line}, "this sector ends before its WALLS");
  }
  checkCount(List::Vertices, last.vertices.count);
  checkCount(List::Walls, last.walls.count);
}

Level LevelBuilder::finish(std::string_view header) && {
  if (!hasHeader_ && level_.sectors.empty()) {
    report_.fail(codes::unreadable, {1}, fmt::format("is not a level: it has no {} line", header));
  }
  if (!hasHeader_)
    report_.error(codes::missingHeader, {1}, "the first line should be '{}'", header);
  closeSector();
  const auto& sectorCount = declared_.at(static_cast<std::size_t>(List::Sectors));
  const Position sectorsAt = sectorCount ? sectorCount->at : Position{1};
  checkCount(List::Textures, level_.textures.size());
  checkCount(List::Sectors, level_.sectors.size());
  repairLevel(level_, report_);
  if (level_.walls.empty() || level_.vertices.empty()) {
    report_.fail(codes::unreadable, sectorsAt, "the file ends before any sector with walls");
  }
  groupWalls(level_);
  return std::move(level_);
}

void addObject(std::vector<PlacedObject>& objects, PlacedObject object, const FileReport& report) {
  requireBelowLimit(report, objects.size(), limits::objects, "objects", {object.line});
  objects.push_back(std::move(object));
}

} // namespace adjoin
