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

bool isBarrier(Tile tile) { return isWall(tile) || isSolidSlant(tile) || isClosedDoor(tile); }

bool isGround(Tile tile) {
  return tile == Tile::Floor || (isSlant(tile) && !isSolidSlant(tile)) ||
         (tile >= Tile::Dirt && tile < Tile::Water) ||
         (tile >= Tile::Highland && tile < Tile::OpenThinDoorEastWest);
}

/// Moves whatever is in a door or a solid wall to an open neighbouring cell.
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

/// Of each eight Amiga walls, four cut off a corner and two are solid. The last two, which no known
/// scenario has, stay as walls of the port.
void slantWalls(const AmigaScenario& scenario, Terrain& terrain) {
  constexpr int firstAmigaWall = 18;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const int wall = scenario.map[slot] - firstAmigaWall;
    if (wall < 0 || wall >= 16 || wall % 8 >= 6) continue;
    constexpr std::array families{Tile::HeavySlant, Tile::HeavySolidSlant, Tile::ThinSlant,
                                  Tile::ThinSolidSlant};
    terrain.tiles[slot] = static_cast<Tile>(numberOf(families.at(wall / 4)) + wall % 4);
  }
}

} // namespace

void rebuildWalls(const AmigaScenario& scenario, Level& level, const FileReport& report) {
  placeDoors(scenario, level.terrain);
  slantWalls(scenario, level.terrain);
  moveOutOfWalls(level, report);
  joinWalls(level.terrain);
  if (const auto cells = level.terrain.cellsWhere(isSlant); !cells.empty()) {
    report.note(codes::leftOut, {},
                "the port has no tiles for the Amiga's slanting walls, in {}; --exact makes none",
                counted(cells.size(), "wall cell"));
  }
}

} // namespace adjoin::retro::breach
