#pragma once

#include "formats/core/file.hpp"
#include "formats/core/strong_types.hpp"

#include <array>
#include <optional>

namespace adjoin::retro::breach {

inline constexpr int mapSide = 50;
inline constexpr int floorCount = 5;
inline constexpr int cellsPerFloor = mapSide * mapSide;
inline constexpr std::size_t cellCount = std::size_t{floorCount} * cellsPerFloor;
inline constexpr std::size_t recordCount = 150;
inline constexpr std::size_t transporterCount = 10;
inline constexpr std::size_t briefingRows = 15;
inline constexpr std::size_t briefingColumns = 36;
inline constexpr std::size_t levelBytes = 14'056;

/// A map position, which may lie beyond the map. x runs right and y down.
struct Cell {
  int x = 0;
  int y = 0;
  int floor = 0;

  [[nodiscard]] constexpr bool onMap() const {
    return x >= 0 && x < mapSide && y >= 0 && y < mapSide && floor >= 0 && floor < floorCount;
  }
  /// The cell's index in the file's order. The cell must be on the map.
  [[nodiscard]] constexpr std::size_t slot() const {
    const int place = floor * cellsPerFloor + y * mapSide + x;
    return static_cast<std::size_t>(place);
  }
  [[nodiscard]] static constexpr Cell atSlot(std::size_t slot) {
    const int place = static_cast<int>(slot);
    return {place % mapSide, place % cellsPerFloor / mapSide, place / cellsPerFloor};
  }
  [[nodiscard]] constexpr Cell moved(int dx, int dy, int floors = 0) const {
    return {x + dx, y + dy, floor + floors};
  }
  bool operator==(const Cell&) const = default;
};

/// The cells north, east, south and west of `cell`, which is the order of a wall's join bits.
[[nodiscard]] constexpr std::array<Cell, 4> orthogonalNeighbours(Cell cell) {
  return {cell.moved(0, -1), cell.moved(1, 0), cell.moved(0, 1), cell.moved(-1, 0)};
}

/// A terrain tile. Any byte may occur. Each name is the first of its family: Dirt covers 5 to 8.
enum class Tile : std::uint8_t {
  Floor = 0,
  ThinDoorEastWest = 1, // closed, in a wall that runs that way
  ThinDoorNorthSouth = 2,
  HeavyDoorEastWest = 3,
  HeavyDoorNorthSouth = 4,
  Dirt = 5, // rubble too
  SparseTrees = 9,
  Trees = 11,
  BigTrees = 13,
  DenseTrees = 14,
  Water = 16,
  ShallowWater = 17,
  DiagonalCoast = 18,
  StraightCoast = 22,
  FuelTank = 26,
  Entry = 29,
  Exit = 30,
  Occupation = 31,
  LiftDown = 32, // to floor - 1
  LiftUp = 33,
  Rapids = 34,
  Highland = 35,
  Slope = 36,
  Worker = 40,
  Furniture = 41,
  OpenThinDoorEastWest = 51,
  OpenThinDoorNorthSouth = 52,
  OpenHeavyDoorEastWest = 53,
  OpenHeavyDoorNorthSouth = 54,
  Blank = 127,
  HeavyWall = 128, // for each wall, add the sides it joins: north 1, east 2, south 4, west 8
  MediumWall = 144,
  ThinWall = 160,
  Pipe = 176,
  // Amiga walls, which the port lacks. Each cuts off one corner of its cell: see `cornerOf`.
  HeavySlant = 192,
  ThinSlant = 196,
  // Amiga walls that fill their cells. The first of each two runs north-east, the second
  // south-east.
  HeavySolidSlant = 200,
  ThinSolidSlant = 202,
};

[[nodiscard]] constexpr int numberOf(Tile tile) { return static_cast<int>(tile); }
[[nodiscard]] constexpr bool isWall(Tile tile) {
  return tile >= Tile::HeavyWall && numberOf(tile) < numberOf(Tile::Pipe) + 16;
}
[[nodiscard]] constexpr bool isSlant(Tile tile) {
  return tile >= Tile::HeavySlant && numberOf(tile) < numberOf(Tile::ThinSolidSlant) + 2;
}
[[nodiscard]] constexpr bool isSolidSlant(Tile tile) {
  return isSlant(tile) && tile >= Tile::HeavySolidSlant;
}
/// The step towards the corner that a slanting wall cuts off, or across a solid one. No step for
/// another tile.
[[nodiscard]] constexpr Cell cornerOf(Tile tile) {
  constexpr std::array<Cell, 4> corners{{{1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};
  if (isSolidSlant(tile)) return numberOf(tile) % 2 == 0 ? corners[0] : corners[2];
  return isSlant(tile) ? corners.at(numberOf(tile) % 4) : Cell{};
}
[[nodiscard]] constexpr bool isClosedDoor(Tile tile) {
  return tile >= Tile::ThinDoorEastWest && tile <= Tile::HeavyDoorNorthSouth;
}
[[nodiscard]] constexpr bool isOpenDoor(Tile tile) {
  return tile >= Tile::OpenThinDoorEastWest && tile <= Tile::OpenHeavyDoorNorthSouth;
}
[[nodiscard]] constexpr bool isDoor(Tile tile) { return isClosedDoor(tile) || isOpenDoor(tile); }
/// Still water, which grav shoes and rockets cross. Rapids are not.
[[nodiscard]] constexpr bool isWater(Tile tile) {
  return tile >= Tile::Water && tile < Tile::DiagonalCoast;
}
/// A wall without its joins, and any other tile as it is.
[[nodiscard]] constexpr Tile withoutJoins(Tile tile) {
  return isWall(tile) ? static_cast<Tile>(numberOf(tile) & 0xF0) : tile;
}

/// The kind of item or figure in a record. Any byte may occur.
enum class Kind : std::uint8_t {
  DataPack = 0,
  Hostage,
  Launcher,
  Shield,
  GravShoes,
  NeutronBomb,
  CamoSuit,
  LaserPistol,
  LaserRifle,
  StunPistol,
  CrackUnit,
  Detector,
  Medkit,
  AmmoPack,
  ProximityCharge,
  Tablet,
  FoxholeMaker,
  Rocket,
  Grenade,
  RemoteCharge,
  OtherRemoteCharge,
  SmokeBomb,
  Commando = 30,
  Marauder,
  Beast,
  Alien,
  Terradon,
  Gun,
  Wadgel,
  Tank,
  Robot,
  Biped,
};

[[nodiscard]] constexpr int numberOf(Kind kind) { return static_cast<int>(kind); }
[[nodiscard]] constexpr bool isObjective(Kind kind) {
  return kind == Kind::DataPack || kind == Kind::Hostage;
}
[[nodiscard]] constexpr bool isItem(Kind kind) { return kind <= Kind::SmokeBomb; }
[[nodiscard]] constexpr bool isEnemy(Kind kind) {
  return kind >= Kind::Marauder && kind <= Kind::Biped;
}
[[nodiscard]] constexpr bool isFigure(Kind kind) { return kind == Kind::Commando || isEnemy(kind); }

/// A figure's own id, or that of an item's carrier.
enum class Owner : std::uint8_t { Ground = 0 };

/// A cell as stored in a file. An unused cell holds junk, which is preserved.
struct StoredCell {
  std::uint8_t x = 0;
  std::uint8_t y = 0;
  std::int16_t floorStart = 0; // the floor times `cellsPerFloor`

  /// For a cell beyond the map, each coordinate is truncated to its low bits.
  [[nodiscard]] static StoredCell of(Cell cell);
  /// Nothing when the stored cell is not on the map.
  [[nodiscard]] std::optional<Cell> cell() const;
  bool operator==(const StoredCell&) const = default;
};

/// An item or a figure. The default is a free slot.
struct Record {
  StoredCell place{0xFF, 0xFF, -1}; // means nothing for a commando or a carried item
  Owner owner{0xFF};
  Kind kind{0xFF};

  [[nodiscard]] bool used() const { return place.x < 0x80; }
  /// Where an enemy stands or an item lies. Nothing for any other record, or one off the map.
  [[nodiscard]] std::optional<Cell> cell() const;
  bool operator==(const Record&) const = default;
};
using RecordIndex = Index<Record>;

/// Where a transporter starts and ends.
struct Link {
  Cell from;
  Cell to;
  bool operator==(const Link&) const = default;
};

/// A one-way `Link` as stored in a file. The default is a free slot.
struct Transporter {
  StoredCell from{0, 0, -cellsPerFloor};
  StoredCell to{0, 0, -cellsPerFloor};

  [[nodiscard]] bool used() const { return from.floorStart >= 0; }
  bool operator==(const Transporter&) const = default;
};

/// A victory condition, numbered by its bit in the file.
enum class Goal : std::uint8_t { RescueHostages, RecoverPacks, Exit, Kill, DestroyPacks, Occupy };
inline constexpr std::array allGoals{Goal::RescueHostages, Goal::RecoverPacks, Goal::Exit,
                                     Goal::Kill,           Goal::DestroyPacks, Goal::Occupy};

struct Victory {
  std::uint8_t bits = 0;
  std::uint8_t killPercent = 0;
  std::uint16_t timeLimitSeconds = 0;
  std::uint8_t squaresToOccupy = 0;
  std::uint8_t spare = 0;

  [[nodiscard]] bool has(Goal goal) const { return (bits >> static_cast<int>(goal) & 1) != 0; }
  void set(Goal goal, bool wanted);
  bool operator==(const Victory&) const = default;
};

struct Terrain {
  std::array<Tile, cellCount> tiles{};

  /// Blank beyond the map.
  [[nodiscard]] Tile at(Cell cell) const { return cell.onMap() ? tiles[cell.slot()] : Tile::Blank; }
  /// Does nothing beyond the map.
  void set(Cell cell, Tile tile) {
    if (cell.onMap()) tiles[cell.slot()] = tile;
  }
  void fillFloor(int floor, Tile tile);
  /// Whether the floor has at least two different tiles.
  [[nodiscard]] bool usesFloor(int floor) const;
  /// The cells whose tile satisfies `wanted`, in the file's order.
  [[nodiscard]] std::vector<Cell> cellsWhere(const auto& wanted) const {
    std::vector<Cell> cells;
    for (std::size_t slot = 0; slot < cellCount; ++slot) {
      if (wanted(tiles[slot])) cells.push_back(Cell::atSlot(slot));
    }
    return cells;
  }
  /// Whether a slanting wall stops a step to a neighbour. As on the Amiga, the corner that a wall
  /// cuts off stops only steps out of its cell, and the wall's other half stops those into it.
  [[nodiscard]] bool separates(Cell from, Cell to) const;
  /// The last entry square in the file's order.
  [[nodiscard]] std::optional<Cell> entry() const;
  /// Where a lift on this cell goes, which may be beyond the map. Nothing for another tile.
  [[nodiscard]] std::optional<Cell> liftEnd(Cell cell) const;
  bool operator==(const Terrain&) const = default;
};

/// A level of the Sega port, with every byte of its file.
struct Level {
  Terrain terrain;
  std::array<std::uint8_t, 30> editorState{}; // the original editor's; play ignores it
  std::array<Record, recordCount> records{};
  std::array<Transporter, transporterCount> transporters{};
  std::array<char, briefingRows * briefingColumns> briefing{};
  Victory victory;

  bool operator==(const Level&) const = default;
};

/// Throws InputError unless the file has `levelBytes` bytes.
[[nodiscard]] Level readLevel(const File& file);
[[nodiscard]] std::string writeLevel(const Level& level);

/// Dirt on floor 0 and nothing on the others, with no records, goals or briefing.
[[nodiscard]] Level blankLevel();

/// The briefing's rows as UTF-8, without trailing spaces or trailing empty rows.
[[nodiscard]] std::vector<std::string> briefingLines(const Level& level);
/// Wraps UTF-8 `text` into the briefing's rows. If the text is too long or is not ASCII, returns
/// the reason and changes nothing.
[[nodiscard]] std::optional<std::string> setBriefing(Level& level, std::string_view text);

/// Makes the walls on and beside `cell` join closed doors and walls of their own family.
void joinWallsAround(Terrain& terrain, Cell cell);
/// Updates the joins of every wall, as `joinWallsAround` does.
void joinWalls(Terrain& terrain);
/// `door`, open or closed, turned to fit the walls beside `cell`.
[[nodiscard]] Tile fittedDoor(const Terrain& terrain, Cell cell, Tile door);

} // namespace adjoin::retro::breach
