#include "retro/breach/files/level.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/level_parts.hpp"

#include <span>

namespace adjoin::retro::breach {
namespace {

auto tilesOf(auto& terrain, int floor) {
  return std::span{terrain.tiles}.subspan(Cell{0, 0, floor}.slot(), cellsPerFloor);
}

StoredCell readCell(ByteReader& in) { return {in.u8(), in.u8(), bigI16(in)}; }

void writeCell(ByteWriter& out, StoredCell cell) {
  out.write(cell.x);
  out.write(cell.y);
  writeBig16(out, cell.floorStart);
}

void joinWall(Terrain& terrain, Cell cell) {
  const Tile family = withoutJoins(terrain.at(cell));
  if (!isWall(family)) return;
  int number = numberOf(family);
  const auto sides = orthogonalNeighbours(cell);
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const Tile neighbour = terrain.at(sides[side]);
    if (withoutJoins(neighbour) == family || isClosedDoor(neighbour)) number |= 1 << side;
  }
  terrain.set(cell, static_cast<Tile>(number));
}

std::string_view withoutEndingSpaces(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Appends one line as whole rows, padded with spaces.
void appendRows(std::string& rows, std::string_view line) {
  line = withoutEndingSpaces(line);
  do {
    std::size_t length = line.size();
    if (length > briefingColumns) {
      const std::size_t space = line.rfind(' ', briefingColumns);
      length = space == std::string_view::npos || space == 0 ? briefingColumns : space;
    }
    rows.append(line.substr(0, length)).append(briefingColumns - length, ' ');
    line.remove_prefix(std::min(line.find_first_not_of(' ', length), line.size()));
  } while (!line.empty());
}

} // namespace

StoredCell StoredCell::of(Cell cell) {
  return {static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y),
          static_cast<std::int16_t>(cell.floor * cellsPerFloor)};
}

std::optional<Cell> StoredCell::cell() const {
  const Cell found{x, y, floorStart / cellsPerFloor};
  if (floorStart % cellsPerFloor != 0 || !found.onMap()) return std::nullopt;
  return found;
}

std::optional<Cell> Record::cell() const {
  if (isEnemy(kind) || (isItem(kind) && owner == Owner::Ground)) return place.cell();
  return std::nullopt;
}

void Victory::set(Goal goal, bool wanted) {
  const int bit = 1 << static_cast<int>(goal);
  bits = static_cast<std::uint8_t>(wanted ? bits | bit : bits & ~bit);
}

void Terrain::fillFloor(int floor, Tile tile) { std::ranges::fill(tilesOf(*this, floor), tile); }

bool Terrain::usesFloor(int floor) const {
  const auto all = tilesOf(*this, floor);
  return std::ranges::adjacent_find(all, std::not_equal_to{}) != all.end();
}

bool Terrain::separates(Cell from, Cell to) const {
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  const auto towardsCorner = [&](Cell cell) {
    const Cell corner = cornerOf(at(cell));
    return corner.x * dx + corner.y * dy;
  };
  if (towardsCorner(from) > 0 && !isSolidSlant(at(from))) return true;
  return dx != 0 && dy != 0 &&
         (towardsCorner(from.moved(dx, 0)) != 0 || towardsCorner(from.moved(0, dy)) != 0);
}

std::optional<Cell> Terrain::entry() const {
  for (std::size_t slot = cellCount; slot-- > 0;) {
    if (tiles[slot] == Tile::Entry) return Cell::atSlot(slot);
  }
  return std::nullopt;
}

std::optional<Cell> Terrain::liftEnd(Cell cell) const {
  const Tile tile = at(cell);
  if (tile != Tile::LiftUp && tile != Tile::LiftDown) return std::nullopt;
  return cell.moved(0, 0, tile == Tile::LiftUp ? 1 : -1);
}

Record readRecord(ByteReader& in) {
  Record record{{in.u8(), in.u8()}, in.read<Owner>(), in.read<Kind>()};
  record.place.floorStart = bigI16(in);
  return record;
}

void writeRecord(ByteWriter& out, const Record& record) {
  out.write(record.place.x);
  out.write(record.place.y);
  out.write(record.owner);
  out.write(record.kind);
  writeBig16(out, record.place.floorStart);
}

void readTransporters(ByteReader& in, Level& level) {
  for (Transporter& link : level.transporters) link = {readCell(in), readCell(in)};
}

void writeTransporters(ByteWriter& out, const Level& level) {
  for (const Transporter& link : level.transporters) {
    writeCell(out, link.from);
    writeCell(out, link.to);
  }
}

void readBriefingAndVictory(ByteReader& in, Level& level) {
  level.briefing = in.read<decltype(level.briefing)>();
  level.victory = {in.u8(), in.u8(), bigU16(in), in.u8(), in.u8()};
}

void writeBriefingAndVictory(ByteWriter& out, const Level& level) {
  out.write(level.briefing);
  out.write(level.victory.bits);
  out.write(level.victory.killPercent);
  writeBig16(out, level.victory.timeLimitSeconds);
  out.write(level.victory.squaresToOccupy);
  out.write(level.victory.spare);
}

void readFloor(ByteReader& in, Terrain& terrain, int floor) {
  std::memcpy(tilesOf(terrain, floor).data(), in.bytes(cellsPerFloor).data(), cellsPerFloor);
}

void writeFloor(ByteWriter& out, const Terrain& terrain, int floor) {
  for (const Tile tile : tilesOf(terrain, floor)) out.bytes += static_cast<char>(tile);
}

Level readLevel(const File& file) {
  ByteReader in{file};
  if (file.bytes.size() != levelBytes) {
    in.fail(fmt::format("has the wrong size: {}, where a Breach level has {}",
                        counted(file.bytes.size(), "byte"), levelBytes));
  }
  Level level;
  for (int floor = 0; floor < floorCount; ++floor) readFloor(in, level.terrain, floor);
  level.editorState = in.read<decltype(level.editorState)>();
  for (Record& record : level.records) record = readRecord(in);
  readTransporters(in, level);
  readBriefingAndVictory(in, level);
  return level;
}

std::string writeLevel(const Level& level) {
  ByteWriter out;
  for (int floor = 0; floor < floorCount; ++floor) writeFloor(out, level.terrain, floor);
  out.write(level.editorState);
  for (const Record& record : level.records) writeRecord(out, record);
  writeTransporters(out, level);
  writeBriefingAndVictory(out, level);
  return std::move(out.bytes);
}

Level blankLevel() {
  Level level;
  level.terrain.tiles.fill(Tile::Blank);
  level.terrain.fillFloor(0, Tile::Dirt);
  // The original editor's "no object and no figure chosen".
  std::ranges::fill(std::span{level.editorState}.subspan(10, 4), 0xFF);
  level.briefing.fill(' ');
  return level;
}

std::vector<std::string> briefingLines(const Level& level) {
  const std::string_view text = untilNul({level.briefing.data(), level.briefing.size()});
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size(); start += briefingColumns) {
    lines.push_back(fromLatin1(withoutEndingSpaces(text.substr(start, briefingColumns))));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::optional<std::string> setBriefing(Level& level, std::string_view text) {
  std::string plain{text};
  if (plain.find('\n') != std::string::npos) std::erase(plain, '\r');
  std::ranges::replace(plain, '\r', '\n');
  std::ranges::replace(plain, '\t', ' ');
  plain.erase(plain.find_last_not_of(" \n") + 1);
  if (!std::ranges::all_of(plain, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); })) {
    return "A briefing holds only ASCII, with no accents or curly quotes.";
  }
  std::string rows;
  for (const auto line : std::views::split(plain, '\n')) {
    appendRows(rows, {line.begin(), line.end()});
  }
  if (rows.size() > level.briefing.size()) {
    return fmt::format("The briefing takes {} rows of {} characters, and {} fit.",
                       rows.size() / briefingColumns, briefingColumns, briefingRows);
  }
  level.briefing.fill(' ');
  std::ranges::copy(rows, level.briefing.begin());
  return std::nullopt;
}

void joinWallsAround(Terrain& terrain, Cell cell) {
  joinWall(terrain, cell);
  for (const Cell neighbour : orthogonalNeighbours(cell)) joinWall(terrain, neighbour);
}

void joinWalls(Terrain& terrain) {
  for (std::size_t slot = 0; slot < cellCount; ++slot) joinWall(terrain, Cell::atSlot(slot));
}

Tile fittedDoor(const Terrain& terrain, Cell cell, Tile door) {
  const auto weight = [&](int dx, int dy) {
    const Tile tile = terrain.at(cell.moved(dx, dy));
    if (isDoor(tile)) return 3; // the two leaves of a door line up
    return isWall(tile) ? 2 : 0;
  };
  const int eastWest = weight(-1, 0) + weight(1, 0);
  const int northSouth = weight(0, -1) + weight(0, 1);
  if (eastWest == northSouth) return door;
  const int eastWestDoor = (numberOf(door) - 1) | 1; // the odd number of each pair
  return static_cast<Tile>(eastWest > northSouth ? eastWestDoor : eastWestDoor + 1);
}

} // namespace adjoin::retro::breach
