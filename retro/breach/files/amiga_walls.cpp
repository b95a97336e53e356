#include "retro/breach/files/amiga_convert.hpp"

#include <algorithm>
#include <bitset>
#include <deque>
#include <utility>

namespace adjoin::retro::breach {
namespace {

/// Inferred from nearby walls. No known scenario has doors 48 to 53, so thin is a guess for them.
constexpr int lastHeavyDoor = 39;

void placeDoors(const AmigaScenario& scenario, Terrain& terrain) {
  std::vector<Cell> cells;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const int amiga = scenario.map[slot];
    if (amiga < firstAmigaDoor || amiga > lastAmigaDoor) continue;
    terrain.set(cells.emplace_back(Cell::atSlot(slot)),
                amiga <= lastHeavyDoor ? Tile::HeavyDoorEastWest : Tile::ThinDoorEastWest);
  }
  for (const Cell cell : cells) terrain.set(cell, fittedDoor(terrain, cell, terrain.at(cell)));
}

std::bitset<cellCount> reservedCells(const Level& level) {
  std::bitset<cellCount> needed;
  const auto keep = [&](std::optional<Cell> cell) {
    if (cell) needed.set(cell->slot());
  };
  for (const Record& record : level.records) keep(record.cell());
  for (const Transporter& link : level.transporters) {
    keep(link.from.cell());
    keep(link.used() ? link.to.cell() : std::nullopt);
  }
  const auto isSpecial = [](Tile tile) { return tile >= Tile::Entry && tile <= Tile::LiftUp; };
  std::ranges::for_each(level.terrain.cellsWhere(isSpecial), keep);
  return needed;
}

bool isBarrier(Tile tile) { return isWall(tile) || isClosedDoor(tile); }

bool isGround(Tile tile) {
  return tile == Tile::Floor || (tile >= Tile::Dirt && tile < Tile::Water) ||
         (tile >= Tile::Highland && tile < Tile::OpenThinDoorEastWest);
}

bool isLooseEnd(const Terrain& terrain, Cell cell) {
  const auto hasBarrier = [&](Cell each) { return isBarrier(terrain.at(each)); };
  return hasBarrier(cell) && std::ranges::count_if(orthogonalNeighbours(cell), hasBarrier) < 2;
}

/// Nothing stops a diagonal step between the ends of two walls that touch only at a corner, so one
/// of the two cells beside that corner becomes wall. Whole walls that touch so are the sides of a
/// slanting corridor, which stays open.
void closeCorners(Level& level, const FileReport& report) {
  const Terrain before = level.terrain;
  const auto needed = reservedCells(level);
  const auto isOpen = [&](Cell cell) {
    return !isBarrier(level.terrain.at(cell)) && level.terrain.at(cell) != Tile::Blank;
  };
  LossCounter left;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const Cell upper = Cell::atSlot(slot);
    for (const int dx : {-1, 1}) {
      const Cell lower = upper.moved(dx, 1);
      const std::array ends{before.at(upper), before.at(lower)};
      const std::array gap{upper.moved(dx, 0), upper.moved(0, 1)};
      if (!isLooseEnd(before, upper) || !isLooseEnd(before, lower)) continue;
      if (!std::ranges::all_of(gap, isOpen)) continue;
      const auto* spare = std::ranges::find_if(gap, [&](Cell c) { return !needed[c.slot()]; });
      const auto* wall = std::ranges::find_if(ends, isWall);
      if (spare == gap.end()) {
        left.add("corner");
      } else {
        level.terrain.set(*spare, wall == ends.end() ? Tile::ThinWall : *wall);
      }
    }
  }
  left.warn(report, "left open to a diagonal step, since something stands on both sides");
}

/// Moves whatever is inside a wall to an open neighbouring cell, on its own side of the wall.
void moveOutOfWalls(Level& level, const FileReport& report) {
  LossCounter moved;
  LossCounter stuck;
  const auto moveOut = [&](StoredCell& place, std::string_view noun, bool stacks) {
    const Cell cell = *place.cell();
    if (!isBarrier(level.terrain.at(cell))) return;
    const auto needed = reservedCells(level);
    const auto sides = orthogonalNeighbours(cell);
    const auto* open = std::ranges::find_if(sides, [&](Cell side) {
      return isGround(level.terrain.at(side)) && (stacks || !needed[side.slot()]);
    });
    (open == sides.end() ? stuck : moved).add(noun);
    if (open != sides.end()) place = StoredCell::of(*open);
  };
  for (Record& record : level.records) {
    const bool stacks = isItem(record.kind);
    if (record.cell()) moveOut(record.place, stacks ? "object" : "opponent", stacks);
  }
  for (Transporter& link : level.transporters) {
    if (link.used()) moveOut(link.to, "transporter end", false);
  }
  moved.warn(report, "moved one cell, out of a wall or door");
  stuck.warn(report, "left inside walls, which here fill whole cells");
}

/// Whether a marine can cross a side of a cell, numbered as in `orthogonalNeighbours`. Which part
/// of a wall's cell is open is inferred from how real scenarios fit the tiles together.
bool isOpenOnAmiga(int amiga, std::size_t side) {
  constexpr int firstWall = 18;
  constexpr int lastWall = 33;
  constexpr std::array<std::bitset<4>, 8> openSides{0b1001, 0b0110, 0b0011, 0b1100,
                                                    0b0010, 0b1000, 0,      0};
  return amiga < firstWall || amiga > lastWall || openSides.at((amiga - firstWall) % 8)[side];
}

/// Where a marine could go next on the Amiga.
std::vector<Cell> stepsFrom(Cell cell, const AmigaScenario& scenario, const Level& level) {
  const Terrain& terrain = level.terrain;
  std::vector<Cell> steps;
  const auto sides = orthogonalNeighbours(cell);
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (sides[side].onMap() && isOpenOnAmiga(scenario.map[cell.slot()], side) &&
        isOpenOnAmiga(scenario.map[sides[side].slot()], (side + 2) % 4)) {
      steps.push_back(sides[side]);
    }
    const Cell corner = orthogonalNeighbours(sides[side])[(side + 1) % 4];
    if (!isWall(terrain.at(cell)) && !isWall(terrain.at(corner))) steps.push_back(corner);
  }
  if (const auto end = terrain.liftEnd(cell)) steps.push_back(*end);
  for (const Transporter& link : level.transporters) {
    if (link.from.cell() == cell) steps.push_back(*link.to.cell());
  }
  std::erase_if(steps, [&](Cell step) {
    const Tile tile = terrain.at(step);
    return tile == Tile::Blank || isWater(tile) || (tile >= Tile::FuelTank && tile < Tile::Entry);
  });
  return steps;
}

/// Each cell's predecessor on the path from `entry` that enters the fewest wall cells.
std::vector<std::optional<Cell>> predecessorsFrom(Cell entry, const AmigaScenario& scenario,
                                                  const Level& level) {
  std::vector<std::optional<Cell>> before(cellCount);
  before[entry.slot()] = entry;
  for (std::deque queue{entry}; !queue.empty();) {
    const Cell cell = queue.front();
    queue.pop_front();
    for (const Cell step : stepsFrom(cell, scenario, level)) {
      if (before[step.slot()]) continue;
      before[step.slot()] = cell;
      queue.insert(isWall(level.terrain.at(step)) ? queue.end() : queue.begin(), step);
    }
  }
  return before;
}

bool isDeepInWalls(Cell cell, const Terrain& terrain) {
  return isWall(terrain.at(cell)) &&
         std::ranges::all_of(orthogonalNeighbours(cell),
                             [&](Cell side) { return isBarrier(terrain.at(side)); });
}

/// An Amiga passage may consist only of the open parts of wall cells. Where such a passage is the
/// only way to an objective, its cells become doors.
void openPassages(const AmigaScenario& scenario, Level& level, const FileReport& report) {
  const auto entry = level.terrain.entry();
  if (!entry) return;
  std::vector<Cell> goals;
  for (const Record& record : level.records) {
    if (isObjective(record.kind) && record.cell()) goals.push_back(*record.cell());
  }
  const auto isGoal = [](Tile tile) { return tile == Tile::Exit || tile == Tile::Occupation; };
  for (const Cell cell : level.terrain.cellsWhere(isGoal)) goals.push_back(cell);
  auto before = predecessorsFrom(*entry, scenario, level);
  const auto reached = before;
  LossCounter opened;
  for (Cell cell : goals) {
    // Clearing each predecessor keeps a shared path from being walked twice.
    for (; before[cell.slot()]; cell = *std::exchange(before[cell.slot()], std::nullopt)) {
      const Tile wall = withoutJoins(level.terrain.at(cell));
      if (!isWall(wall)) continue;
      const Tile door = wall == Tile::ThinWall ? Tile::ThinDoorEastWest : Tile::HeavyDoorEastWest;
      level.terrain.set(cell, fittedDoor(level.terrain, cell, door));
      opened.add("wall cell");
    }
  }
  opened.warn(report, "turned into doors, to keep a narrow way to an objective");

  LossCounter filled;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    if (reached[slot] && isDeepInWalls(Cell::atSlot(slot), level.terrain)) filled.add("cell");
  }
  filled.warn(report, "passages between walls are solid, since walls here fill whole cells");
}

} // namespace

void rebuildWalls(const AmigaScenario& scenario, Level& level, const FileReport& report) {
  placeDoors(scenario, level.terrain);
  closeCorners(level, report);
  moveOutOfWalls(level, report);
  openPassages(scenario, level, report);
  joinWalls(level.terrain);
}

} // namespace adjoin::retro::breach
