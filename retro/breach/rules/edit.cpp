#include "retro/breach/rules/edit.hpp"

#include "formats/core/diagnostics.hpp"

#include <algorithm>
#include <bitset>

namespace adjoin::retro::breach::edit {
namespace {

[[noreturn]] void refuse(std::string reason) {
  throw InputError{codes::usage, {}, std::move(reason)};
}

std::vector<RecordIndex> recordsWhere(const Level& level, const auto& wanted) {
  std::vector<RecordIndex> found;
  for (const RecordIndex index : indicesBelow<RecordIndex>(recordCount)) {
    const Record& record = level.records[index.slot()];
    if (record.used() && wanted(record)) found.push_back(index);
  }
  return found;
}

std::vector<RecordIndex> enemiesAt(const Level& level, Cell cell) {
  return recordsWhere(level, [&](const Record& r) { return isEnemy(r.kind) && r.cell() == cell; });
}

std::vector<RecordIndex> itemsAt(const Level& level, Cell cell) {
  return recordsWhere(level, [&](const Record& r) { return isItem(r.kind) && r.cell() == cell; });
}

void add(Level& level, const Record& record) {
  auto* const slot = std::ranges::find(level.records, false, &Record::used);
  if (slot == level.records.end()) {
    refuse(fmt::format("A level holds {} items and figures. Remove one first.", recordCount));
  }
  *slot = record;
}

/// An unused owner id. The ids on orphaned items count as used, or a new figure would inherit them.
Owner freeId(const Level& level) {
  std::bitset<256> taken;
  for (const Record& record : level.records) {
    if (record.used()) taken.set(static_cast<std::size_t>(record.owner));
  }
  std::size_t id = 1;
  while (taken[id]) ++id;
  return static_cast<Owner>(id);
}

Transporter* transporterAt(Level& level, Cell cell) {
  auto* const found = std::ranges::find(level.transporters, std::optional{cell},
                                        [](const Transporter& link) { return link.from.cell(); });
  return found == level.transporters.end() ? nullptr : found;
}

/// Replaces each entry square with the dirt beside it, or else with floor.
void removeEntries(Terrain& terrain) {
  const auto isDirt = [](Tile tile) { return tile >= Tile::Dirt && tile < Tile::SparseTrees; };
  for (const Cell entry : terrain.cellsWhere([](Tile tile) { return tile == Tile::Entry; })) {
    terrain.set(entry, Tile::Floor);
    for (const Cell cell : orthogonalNeighbours(entry)) {
      if (isDirt(terrain.at(cell))) terrain.set(entry, terrain.at(cell));
    }
  }
}

} // namespace

std::vector<Cell> lineBetween(Cell from, Cell to) {
  const int width = std::abs(to.x - from.x);
  const int height = std::abs(to.y - from.y);
  std::vector<Cell> cells{from};
  for (int across = 0, down = 0; across < width || down < height;) {
    const bool sideways = (2 * across + 1) * height < (2 * down + 1) * width;
    ++(sideways ? across : down);
    cells.push_back(from.moved(to.x < from.x ? -across : across, to.y < from.y ? -down : down));
  }
  return cells;
}

std::vector<Cell> boxBetween(Cell corner, Cell opposite, Inside inside) {
  const auto [left, right] = std::minmax(corner.x, opposite.x);
  const auto [top, bottom] = std::minmax(corner.y, opposite.y);
  std::vector<Cell> cells;
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const bool onEdge = x == left || x == right || y == top || y == bottom;
      if (onEdge || inside == Inside::Filled) cells.push_back({x, y, corner.floor});
    }
  }
  return cells;
}

std::vector<Cell> areaAround(const Terrain& terrain, Cell start) {
  const Tile family = withoutJoins(terrain.at(start));
  std::bitset<cellCount> seen;
  seen.set(start.slot());
  std::vector<Cell> cells{start};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Cell cell : orthogonalNeighbours(cells[next])) {
      if (!cell.onMap() || seen[cell.slot()] || withoutJoins(terrain.at(cell)) != family) continue;
      seen.set(cell.slot());
      cells.push_back(cell);
    }
  }
  return cells;
}

void paint(Level& level, std::span<const Cell> cells, Tile tile) {
  Terrain& terrain = level.terrain;
  if (tile == Tile::Entry && !cells.empty()) {
    removeEntries(terrain);
    cells = cells.last(1);
  }
  for (const Cell cell : cells) {
    terrain.set(cell, isDoor(tile) ? fittedDoor(terrain, cell, tile) : tile);
    joinWallsAround(terrain, cell);
  }
}

RecordIndex recordAt(const Level& level, Cell cell) {
  for (const auto& found : {enemiesAt(level, cell), itemsAt(level, cell)}) {
    if (!found.empty()) return found.back();
  }
  return {};
}

void place(Level& level, Cell cell, Kind kind) {
  const auto replaced = isEnemy(kind) ? enemiesAt(level, cell) : itemsAt(level, cell);
  if (replaced.size() == 1 && level.records[replaced.front().slot()].kind == kind) return;
  for (const RecordIndex record : replaced) remove(level, record);
  add(level, {StoredCell::of(cell), isEnemy(kind) ? freeId(level) : Owner::Ground, kind});
}

void move(Level& level, RecordIndex record, Cell to) {
  Record& moved = level.records[record.slot()];
  if (moved.cell() == to) return;
  if (isEnemy(moved.kind) && !enemiesAt(level, to).empty()) refuse("An enemy stands there.");
  moved.place = StoredCell::of(to);
}

void remove(Level& level, RecordIndex record) {
  for (const RecordIndex item : carriedBy(level, record)) level.records[item.slot()] = {};
  level.records[record.slot()] = {};
}

bool clear(Level& level, Cell cell) {
  if (const RecordIndex record = recordAt(level, cell)) {
    remove(level, record);
    return true;
  }
  Transporter* const transporter = transporterAt(level, cell);
  if (transporter != nullptr) *transporter = {};
  return transporter != nullptr;
}

std::vector<RecordIndex> commandos(const Level& level) {
  return recordsWhere(level, [](const Record& record) { return record.kind == Kind::Commando; });
}

void addCommando(Level& level) {
  const std::size_t count = commandos(level).size();
  if (count >= maxCommandos) refuse("The squad is full: nine commandos and their leader.");
  add(level, {{static_cast<std::uint8_t>(count), 0, 0}, freeId(level), Kind::Commando});
}

std::vector<RecordIndex> carriedBy(const Level& level, RecordIndex figure) {
  const Record& carrier = level.records[figure.slot()];
  if (!carrier.used() || !isFigure(carrier.kind) || carrier.owner == Owner::Ground) return {};
  return recordsWhere(level, [&](const Record& record) {
    return !isFigure(record.kind) && record.owner == carrier.owner;
  });
}

void give(Level& level, RecordIndex figure, Kind item) {
  Record carrier = level.records[figure.slot()];
  if (carrier.owner == Owner::Ground) carrier.owner = freeId(level); // 0 can own nothing
  add(level, {{0, 0, -1}, carrier.owner, item});
  level.records[figure.slot()] = carrier;
}

void link(Level& level, Cell from, Cell to) {
  if (from == to) refuse("A transporter must lead to another cell.");
  Transporter* slot = transporterAt(level, from);
  if (slot == nullptr) slot = std::ranges::find(level.transporters, false, &Transporter::used);
  if (slot == level.transporters.end()) {
    refuse(fmt::format("A level holds {} transporters. Remove one first.", transporterCount));
  }
  *slot = {StoredCell::of(from), StoredCell::of(to)};
}

Level newLevel() {
  Level level = blankLevel();
  constexpr Tile smoothDirt{7};
  level.terrain.fillFloor(0, smoothDirt);
  level.terrain.set({3, 3, 0}, Tile::Entry);
  level.terrain.set({12, 7, 0}, Tile::Exit);
  level.victory.set(Goal::Exit, true);
  level.victory.timeLimitSeconds = 3600;
  for (std::size_t count = 0; count < maxCommandos; ++count) {
    addCommando(level);
    give(level, commandos(level).back(), Kind::LaserRifle);
  }
  return level;
}

} // namespace adjoin::retro::breach::edit
