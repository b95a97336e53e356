#include "retro/breach/files/amiga_convert.hpp"

#include <algorithm>
#include <bitset>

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
  return tile == Tile::Floor || isSlant(tile) || (tile >= Tile::Dirt && tile < Tile::Water) ||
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
    const Tile tile = level.terrain.at(cell);
    return !isBarrier(tile) && !isSlant(tile) && tile != Tile::Blank;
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

constexpr int firstAmigaWall = 18;
constexpr int lastAmigaWall = 33;

bool isAmigaBarrier(int amiga) {
  return (amiga >= firstAmigaWall && amiga <= lastAmigaWall) ||
         (amiga >= firstAmigaDoor && amiga <= lastAmigaDoor);
}

std::vector<Cell> cellsBeside(Cell centre) {
  std::vector<Cell> cells;
  for (int i = 0; i < 9; ++i) {
    if (const Cell cell = centre.moved(i % 3 - 1, i / 3 - 1); cell.onMap()) cells.push_back(cell);
  }
  return cells;
}

/// Of each eight Amiga walls, the first four slant and the rest fill their cells.
void slant(const AmigaScenario& scenario, Cell cell, Terrain& terrain) {
  const int wall = scenario.map[cell.slot()] - firstAmigaWall;
  if (wall < 0 || wall > lastAmigaWall - firstAmigaWall || wall % 8 >= 4) return;
  const Tile family = wall < 8 ? Tile::HeavySlant : Tile::ThinSlant;
  terrain.set(cell, static_cast<Tile>(numberOf(family) + wall % 8));
}

/// Slants all the walls that are connected to those beside `start`. Slanting only some of them
/// would open gaps where the two kinds meet.
void slantBuilding(const AmigaScenario& scenario, Cell start, Terrain& terrain) {
  std::bitset<cellCount> seen;
  for (std::vector frontier{start}; !frontier.empty();) {
    const auto cells = cellsBeside(frontier.back());
    frontier.pop_back();
    for (const Cell cell : cells) {
      if (seen[cell.slot()] || !isAmigaBarrier(scenario.map[cell.slot()])) continue;
      seen.set(cell.slot());
      slant(scenario, cell, terrain);
      frontier.push_back(cell);
    }
  }
}

/// Where a commando can go next, opening any door.
std::vector<Cell> stepsFrom(Cell cell, const Level& level) {
  const Terrain& terrain = level.terrain;
  std::vector<Cell> steps = cellsBeside(cell);
  std::erase_if(steps, [&](Cell step) { return terrain.separates(cell, step); });
  if (const auto end = terrain.liftEnd(cell)) steps.push_back(*end);
  for (const Transporter& link : level.transporters) {
    if (link.from.cell() == cell) steps.push_back(*link.to.cell());
  }
  std::erase_if(steps, [&](Cell step) {
    const Tile tile = terrain.at(step);
    return tile == Tile::Blank || tile == Tile::Water || isWall(tile) ||
           (tile >= Tile::FuelTank && tile < Tile::Entry);
  });
  return steps;
}

struct Reach {
  std::vector<Cell> cells; // the nearest to the entry first
  std::bitset<cellCount> has;
};

Reach reachOf(const Level& level) {
  Reach reach;
  const auto add = [&](Cell cell) {
    if (!reach.has[cell.slot()]) reach.cells.push_back(cell);
    reach.has.set(cell.slot());
  };
  if (const auto entry = level.terrain.entry()) add(*entry);
  for (std::size_t next = 0; next < reach.cells.size(); ++next) // NOLINT(modernize-loop-convert)
    std::ranges::for_each(stepsFrom(reach.cells[next], level), add);
  return reach;
}

Level withSolidWalls(Level level, const FileReport& report) {
  closeCorners(level, report);
  moveOutOfWalls(level, report);
  return level;
}

/// The nearest place that a commando reaches in `amiga` and not in `converted`. The open part of a
/// wall's cell counts as reached when he can stand next to it, on its own side.
std::optional<Cell> firstLostCell(const Level& amiga, const Level& converted) {
  const Reach now = reachOf(converted);
  const auto isReached = [&](Cell cell) { return now.has[cell.slot()]; };
  for (const Cell cell : reachOf(amiga).cells) {
    if (isReached(cell)) continue;
    if (!isSlant(amiga.terrain.at(cell)) || std::ranges::none_of(stepsFrom(cell, amiga), isReached))
      return cell;
  }
  return std::nullopt;
}

/// Walls that fill their cells close narrow passages, so those buildings keep the Amiga's walls.
void keepPassages(const AmigaScenario& scenario, Level& level) {
  Level amiga = level;
  for (std::size_t slot = 0; slot < cellCount; ++slot)
    slant(scenario, Cell::atSlot(slot), amiga.terrain);
  // Each round searches the whole level, so a file with very many buildings slants them all.
  constexpr int maxRounds = 24;
  for (int round = 0; round < maxRounds; ++round) {
    Diagnostics ignored;
    const auto lost = firstLostCell(amiga, withSolidWalls(level, {"", ignored}));
    if (!lost) return;
    const Terrain before = level.terrain;
    slantBuilding(scenario, *lost, level.terrain);
    if (level.terrain == before) break;
  }
  level.terrain = amiga.terrain;
}

} // namespace

void rebuildWalls(const AmigaScenario& scenario, Level& level, const FileReport& report) {
  placeDoors(scenario, level.terrain);
  keepPassages(scenario, level);
  level = withSolidWalls(level, report);
  joinWalls(level.terrain);
  if (const auto cells = level.terrain.cellsWhere(isSlant); !cells.empty()) {
    report.note(codes::leftOut, {},
                "{} slant as on the Amiga, to keep passages open; the port has no such tiles",
                counted(cells.size(), "wall cell"));
  }
}

} // namespace adjoin::retro::breach
