#include "formats/core/text.hpp"
#include "formats/retro/breach/amiga.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

namespace adjoin::breach {
namespace {

using Object = AmigaScenario::Object;
using Marine = AmigaScenario::Marine;

struct TileRun {
  int first;
  int last;
  int tile;
  bool rises = false; // one tile further for each Amiga tile
};

/// The port's converter makes floor of every other tile.
constexpr auto tileRuns = std::to_array<TileRun>({
    {18, 25, 128},      {26, 33, 160}, {34, 34, 33}, {35, 35, 32},       {54, 54, 46},
    {57, 57, 43},       {59, 59, 50},  {60, 60, 42}, {61, 61, 49},       {64, 66, 26, true},
    {67, 67, 48},       {68, 68, 40},  {69, 69, 47}, {70, 70, 127},      {73, 78, 16, true},
    {79, 82, 36, true}, {83, 83, 35},  {84, 84, 7},  {85, 85, 9},        {87, 87, 5},
    {88, 88, 11},       {89, 89, 12},  {90, 90, 14}, {91, 93, 29, true},
});

struct LostTiles {
  int first;
  int last;
  std::string_view noun;
};

constexpr LostTiles doors{36, 53, "door cell"};
constexpr auto lostTiles = std::to_array<LostTiles>({{55, 56, "chair"},
                                                     {58, 58, "dresser"},
                                                     {62, 62, "stun field"},
                                                     {86, 86, "foxhole"},
                                                     {94, 255, "unknown tile"}});
/// Going by the walls that they stand in. No known scenario has 48 to 53: thin is a guess.
constexpr int lastHeavyDoor = 39;

constexpr std::uint8_t seekerType = 10;
/// What the port's converter finds beyond its tables for a seeker, and for object type 0. That
/// other bad types give the same is a guess.
constexpr Kind junkFigure{130};
constexpr Kind junkItem{249};

Tile exactTile(int amiga) {
  const auto* run = std::ranges::find_if(
      tileRuns, [&](const TileRun& r) { return amiga >= r.first && amiga <= r.last; });
  if (run == tileRuns.end()) return Tile::Floor;
  return static_cast<Tile>(run->tile + (run->rises ? amiga - run->first : 0));
}

std::optional<Kind> itemKind(int type) {
  if (type < 9 || type > 49 || type % 2 == 0) return std::nullopt;
  const int place = (type - 9) / 2;
  if (place == 3) return Kind::SmokeBomb;
  return static_cast<Kind>(place < 3 ? place : place - 1);
}

std::optional<Kind> enemyKind(int type) {
  if (type == 1) return Kind::Beast;
  if (type == 2) return Kind::Marauder;
  if (type < 3 || type > 9) return std::nullopt;
  return static_cast<Kind>(numberOf(Kind::Commando) + type);
}

/// What an inventory holds, with nothing for each entry that is junk.
std::vector<std::optional<Kind>> kitOf(const Marine& marine, const AmigaScenario& scenario) {
  std::vector<std::optional<Kind>> kit;
  for (const std::size_t entry : marine.inventory) {
    if (entry == 0) continue;
    kit.push_back(entry <= scenario.objects.size() ? itemKind(scenario.objects[entry - 1].type)
                                                   : std::nullopt);
  }
  return kit;
}

Record commando(std::size_t slot, Owner id) {
  return {{static_cast<std::uint8_t>(slot), 0, 0}, id, Kind::Commando};
}
Record carried(Kind kind, Owner carrier) { return {{0, 0, -1}, carrier, kind}; }
Owner nextId(Owner& last) { return last = static_cast<Owner>(static_cast<int>(last) + 1); }

/// Counts things by noun, and reports them in one line.
class Tally {
public:
  void add(std::string_view noun, std::ptrdiff_t count = 1) {
    if (count > 0) counts_[noun] += static_cast<std::size_t>(count);
  }
  void add(const LostTiles& lost, const AmigaScenario& scenario) {
    add(lost.noun, std::ranges::count_if(scenario.map, [&](int tile) {
          return tile >= lost.first && tile <= lost.last;
        }));
  }
  void warn(const FileReport& report, std::string_view what) const {
    std::vector<std::string> parts;
    parts.reserve(counts_.size());
    for (const auto& [noun, count] : counts_) parts.push_back(counted(count, noun));
    if (parts.empty()) return;
    report.warn(codes::leftOut, {}, "{}: {}", what, fmt::format("{}", fmt::join(parts, ", ")));
  }

private:
  std::map<std::string_view, std::size_t> counts_;
};

/// All that both conversions do alike.
Level withoutRecords(const AmigaScenario& scenario, const FileReport& report, Tally flattened) {
  Level level = blankLevel();
  std::ranges::transform(scenario.map, level.terrain.tiles.begin(), exactTile);
  std::ranges::transform(scenario.transporters, level.transporters.begin(), [](const auto& link) {
    return Transporter{StoredCell::of(link.from), StoredCell::of(link.to)};
  });
  level.briefing = scenario.briefing;
  level.victory = scenario.victory;

  for (const LostTiles& lost : lostTiles) flattened.add(lost, scenario);
  flattened.warn(report, "turned into plain floor");
  report.note(codes::leftOut, {},
              "a level has no room for the title ('{}'), difficulty, signs, names or statistics",
              scenario.title);
  if (!scenario.next.empty()) {
    report.note(codes::leftOut, {}, "the link to the next scenario, '{}', is lost", scenario.next);
  }
  return level;
}

void store(std::vector<Record> records, Level& level, const FileReport& report) {
  if (records.size() > recordCount) {
    report.warn(codes::leftOut, {},
                "it makes {} records and a level holds {}: the last {} are lost", records.size(),
                recordCount, records.size() - recordCount);
  }
  records.resize(recordCount);
  std::ranges::copy(records, level.records.begin());
}

void placeDoors(const AmigaScenario& scenario, Terrain& terrain) {
  std::vector<Cell> cells;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const int amiga = scenario.map[slot];
    if (amiga < doors.first || amiga > doors.last) continue;
    terrain.set(cells.emplace_back(Cell::atSlot(slot)),
                amiga <= lastHeavyDoor ? Tile::HeavyDoorEastWest : Tile::ThinDoorEastWest);
  }
  for (const Cell cell : cells) terrain.set(cell, fittedDoor(terrain, cell, terrain.at(cell)));
}

std::bitset<cellCount> cellsThatPlayNeeds(const Level& level) {
  std::bitset<cellCount> needed;
  const auto keep = [&](std::optional<Cell> cell) {
    if (cell) needed.set(cell->slot());
  };
  for (const Record& record : level.records) keep(record.cell());
  for (const Transporter& link : level.transporters) {
    keep(link.from.cell());
    keep(link.used() ? link.to.cell() : std::nullopt);
  }
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const Tile tile = level.terrain.tiles[slot];
    if (tile >= Tile::Entry && tile <= Tile::LiftUp) needed.set(slot);
  }
  return needed;
}

/// Nothing stops a diagonal step between two walls that touch only at a corner, so one of the two
/// cells beside that corner becomes wall. Only the walls of `before` are mended, so it never
/// spreads.
void closeCorners(Level& level, const FileReport& report) {
  const Terrain before = level.terrain;
  const auto needed = cellsThatPlayNeeds(level);
  const auto bars = [](Tile tile) { return isWall(tile) || isClosedDoor(tile); };
  const auto isOpen = [&](Cell cell) {
    return !bars(level.terrain.at(cell)) && level.terrain.at(cell) != Tile::Blank;
  };
  Tally left;
  for (std::size_t slot = 0; slot < cellCount; ++slot) {
    const Cell upper = Cell::atSlot(slot);
    for (const int dx : {-1, 1}) {
      const std::array ends{before.at(upper), before.at(upper.moved(dx, 1))};
      const std::array gap{upper.moved(dx, 0), upper.moved(0, 1)};
      if (!std::ranges::all_of(ends, bars) || !std::ranges::all_of(gap, isOpen)) continue;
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

void addSquad(const AmigaScenario& scenario, Owner& lastId, std::vector<Record>& records,
              Tally& skipped) {
  // The commandos come first, so that only items are lost when there are too many records.
  std::vector<Record> items;
  for (std::size_t slot = 0; slot < scenario.marines.size(); ++slot) {
    const Marine& marine = scenario.marines[slot];
    records.push_back(commando(slot, nextId(lastId)));
    const auto kit = kitOf(marine, scenario);
    // The port always has nine commandos. An absent marine's slot holds either old memory, or the
    // kit of the squad that the scenario before hands on.
    const bool trusted = marine.present || std::ranges::all_of(kit, [](auto kind) {
                           return kind && *kind > Kind::Hostage;
                         });
    for (const auto kind : kit) {
      if (kind && trusted) {
        items.push_back(carried(*kind, lastId));
      } else {
        skipped.add("inventory slot");
      }
    }
  }
  records.insert(records.end(), items.begin(), items.end());
}

std::vector<Record> playableRecords(const AmigaScenario& scenario, const FileReport& report) {
  std::vector<Record> records;
  Tally skipped;
  Tally robots;
  for (const Object& object : scenario.objects) {
    if (object.held || object.cell.floor >= floorCount) continue;
    if (const auto kind = itemKind(object.type); kind && object.cell.onMap()) {
      records.push_back({StoredCell::of(object.cell), Owner::Ground, *kind});
    } else {
      skipped.add("object");
    }
  }
  Owner lastId{};
  for (const auto& [type, cell] : scenario.opponents) {
    const auto kind = type == seekerType ? Kind::Robot : enemyKind(type);
    if (kind && cell.onMap()) {
      records.push_back({StoredCell::of(cell), nextId(lastId), *kind});
      if (type == seekerType) robots.add("seeker");
    } else if (type != 0) {
      skipped.add("opponent");
    }
  }
  addSquad(scenario, lastId, records, skipped);
  skipped.warn(report, "skipped as junk");
  robots.warn(report, "turned into robots");
  return records;
}

} // namespace

std::vector<Record> exactRecords(const AmigaScenario& scenario) {
  std::vector<Record> records;
  for (const Object& object : scenario.objects) {
    if (object.held) continue;
    const StoredCell nowhere{0xFF, static_cast<std::uint8_t>(object.cell.y), 0};
    records.push_back({object.cell.floor < floorCount ? StoredCell::of(object.cell) : nowhere,
                       Owner::Ground, itemKind(object.type).value_or(junkItem)});
  }
  Owner lastId{};
  for (const auto& [type, cell] : scenario.opponents) {
    if (type == 0) continue;
    records.push_back({StoredCell::of(cell), nextId(lastId), enemyKind(type).value_or(junkFigure)});
  }
  for (std::size_t slot = 0; slot < scenario.marines.size(); ++slot) {
    records.push_back(commando(slot, nextId(lastId)));
    for (const auto kind : kitOf(scenario.marines[slot], scenario)) {
      records.push_back(carried(kind.value_or(junkItem), lastId));
    }
  }
  return records;
}

Level convertExactly(const AmigaScenario& scenario, const FileReport& report) {
  Tally flattened;
  flattened.add(doors, scenario);
  Level level = withoutRecords(scenario, report, flattened);
  store(exactRecords(scenario), level, report);

  Tally junk;
  for (const Record& record : level.records) {
    if (record.used() && record.kind == junkFigure) junk.add("opponent");
    if (record.used() && record.kind == junkItem) junk.add("item");
  }
  junk.warn(report, "given a meaningless kind");
  return level;
}

Level convertForPlay(const AmigaScenario& scenario, const FileReport& report) {
  Level level = withoutRecords(scenario, report, {});
  store(playableRecords(scenario, report), level, report);

  Tally dropped;
  for (std::size_t i = 0; i < transporterCount; ++i) {
    const auto& [from, to] = scenario.transporters[i];
    if (from.onMap() && to.onMap()) continue;
    if (from.floor >= 0) dropped.add("misplaced transporter");
    if (level.transporters[i].used()) level.transporters[i] = {};
  }
  if (scenario.leader.present) {
    dropped.add("leader's item", std::ssize(kitOf(scenario.leader, scenario)));
  }
  dropped.warn(report, "dropped");

  placeDoors(scenario, level.terrain);
  closeCorners(level, report);
  joinWalls(level.terrain);
  return level;
}

} // namespace adjoin::breach
