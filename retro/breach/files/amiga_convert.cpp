#include "retro/breach/files/amiga_convert.hpp"

#include <algorithm>
#include <map>

namespace adjoin::retro::breach {
namespace {

using Object = AmigaScenario::Object;
using Marine = AmigaScenario::Marine;

struct TileRun {
  int first;
  int last;
  int tile;
  bool sequential = false; // consecutive Amiga tiles map to consecutive tiles
};

/// Amiga tiles to the port's tiles. The port's converter turns any tile not listed into floor.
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

constexpr auto lostTiles = std::to_array<LostTiles>({{55, 56, "chair"},
                                                     {58, 58, "dresser"},
                                                     {62, 62, "stun field"},
                                                     {86, 86, "foxhole"},
                                                     {94, 255, "unknown tile"}});

constexpr std::uint8_t seekerType = 10;
/// The kinds that the port's converter reads past the end of its tables, for a seeker and for
/// object type 0. That other bad types give the same kinds is a guess.
constexpr Kind junkFigure{130};
constexpr Kind junkItem{249};

Tile exactTile(int amiga) {
  const auto* run = std::ranges::find_if(
      tileRuns, [&](const TileRun& r) { return amiga >= r.first && amiga <= r.last; });
  if (run == tileRuns.end()) return Tile::Floor;
  return static_cast<Tile>(run->tile + (run->sequential ? amiga - run->first : 0));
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

/// A marine's items, with nullopt for each junk entry.
std::vector<std::optional<Kind>> inventoryOf(const Marine& marine, const AmigaScenario& scenario) {
  std::vector<std::optional<Kind>> inventory;
  for (const std::size_t entry : marine.inventory) {
    if (entry == 0) continue;
    inventory.push_back(entry <= scenario.objects.size()
                            ? itemKind(scenario.objects[entry - 1].type)
                            : std::nullopt);
  }
  return inventory;
}

Record commando(std::size_t slot, Owner id) {
  return {{static_cast<std::uint8_t>(slot), 0, 0}, id, Kind::Commando};
}
Record carried(Kind kind, Owner carrier) { return {{0, 0, -1}, carrier, kind}; }
Owner nextId(Owner& last) { return last = static_cast<Owner>(static_cast<int>(last) + 1); }

void count(const LostTiles& lost, const AmigaScenario& scenario, LossCounter& counter) {
  const auto isLost = [&](int tile) { return tile >= lost.first && tile <= lost.last; };
  counter.add(lost.noun, std::ranges::count_if(scenario.map, isLost));
}

/// The part of the level that both conversions share.
Level withoutRecords(const AmigaScenario& scenario, const FileReport& report,
                     LossCounter flattened) {
  Level level = blankLevel();
  std::ranges::transform(scenario.map, level.terrain.tiles.begin(), exactTile);
  std::ranges::transform(scenario.transporters, level.transporters.begin(), [](const auto& link) {
    return Transporter{StoredCell::of(link.from), StoredCell::of(link.to)};
  });
  level.briefing = scenario.briefing;
  level.victory = scenario.victory;

  for (const LostTiles& lost : lostTiles) count(lost, scenario, flattened);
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

void addSquad(const AmigaScenario& scenario, Owner& lastId, std::vector<Record>& records,
              LossCounter& skipped) {
  // The commandos come first, so that only items are lost when there are too many records. Items
  // are dropped from the fullest inventories first, and guns and objectives last.
  std::multimap<std::size_t, Record> items;
  for (std::size_t slot = 0; slot < scenario.marines.size(); ++slot) {
    const Marine& marine = scenario.marines[slot];
    records.push_back(commando(slot, nextId(lastId)));
    const auto inventory = inventoryOf(marine, scenario);
    // The port always has nine commandos. An absent marine's slot holds either old memory, or the
    // kit of the squad that the scenario before hands on.
    const bool trusted = marine.present || std::ranges::all_of(inventory, [](auto kind) {
                           return kind && !isObjective(*kind);
                         });
    std::size_t depth = 0;
    for (const auto kind : inventory) {
      if (kind && trusted) {
        const bool isVital =
            isObjective(*kind) || *kind == Kind::LaserPistol || *kind == Kind::LaserRifle;
        items.emplace(isVital ? 0 : ++depth, carried(*kind, lastId));
      } else {
        skipped.add("inventory slot");
      }
    }
  }
  std::ranges::copy(items | std::views::values, std::back_inserter(records));
}

std::vector<Record> playableRecords(const AmigaScenario& scenario, const FileReport& report) {
  std::vector<Record> records;
  LossCounter skipped;
  LossCounter robots;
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
    for (const auto kind : inventoryOf(scenario.marines[slot], scenario)) {
      records.push_back(carried(kind.value_or(junkItem), lastId));
    }
  }
  return records;
}

Level convertExactly(const AmigaScenario& scenario, const FileReport& report) {
  LossCounter flattened;
  count({firstAmigaDoor, lastAmigaDoor, "door cell"}, scenario, flattened);
  Level level = withoutRecords(scenario, report, flattened);
  store(exactRecords(scenario), level, report);

  LossCounter junk;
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

  LossCounter dropped;
  for (std::size_t i = 0; i < transporterCount; ++i) {
    const auto& [from, to] = scenario.transporters[i];
    if (from.onMap() && to.onMap()) continue;
    if (from.floor >= 0) dropped.add("misplaced transporter");
    if (level.transporters[i].used()) level.transporters[i] = {};
  }
  if (scenario.leader.present) {
    dropped.add("leader's item", std::ssize(inventoryOf(scenario.leader, scenario)));
  }
  dropped.warn(report, "dropped");

  rebuildWalls(scenario, level, report);
  return level;
}

} // namespace adjoin::retro::breach
