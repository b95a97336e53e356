#include "retro/breach/rules/check.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "retro/breach/files/codes.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/sight.hpp"

#include <algorithm>
#include <bitset>
#include <set>

namespace adjoin::retro::breach {
namespace {

using Findings = std::vector<Finding>;
using enum Severity;

std::vector<Cell> cellsWith(const Terrain& terrain, Tile wanted) {
  return terrain.cellsWhere([&](Tile tile) { return tile == wanted; });
}

bool canBeStoodOn(const Terrain& terrain, Cell cell) {
  return terrainRule(terrain.at(cell)).passable();
}

void checkEntry(const Terrain& terrain, Findings& found) {
  const auto entries = cellsWith(terrain, Tile::Entry);
  if (entries.empty()) {
    found.push_back({Error, codes::noEntry, "there is no entry square for the squad to arrive on"});
  } else if (entries.size() > 1) {
    found.push_back({Warning, codes::extraEntry,
                     fmt::format("there are {} entry squares, and only the one at {} is used",
                                 entries.size(), describe(entries.back())),
                     entries.front()});
  }
}

void checkTerrain(const Terrain& terrain, Findings& found) {
  for (const Tile lift : {Tile::LiftDown, Tile::LiftUp}) {
    for (const Cell cell : cellsWith(terrain, lift)) {
      const Cell end = *terrain.liftEnd(cell);
      if (canBeStoodOn(terrain, end)) continue;
      found.push_back({Warning, codes::deadLift,
                       fmt::format("the {} at {} leads {}", terrainRule(lift).name, describe(cell),
                                   end.onMap() ? "to a cell where nobody can stand"
                                               : "to a floor that does not exist"),
                       cell});
    }
  }
  const auto unknown = terrain.cellsWhere(
      [](Tile tile) { return !std::ranges::binary_search(knownTiles(), withoutJoins(tile)); });
  if (unknown.empty()) return;
  found.push_back({Note, codes::unknownTile,
                   fmt::format("unknown tiles act as blank: {}, starting with tile {} at {}",
                               counted(unknown.size(), "cell"),
                               numberOf(terrain.at(unknown.front())), describe(unknown.front())),
                   unknown.front()});
}

void checkTransporters(const Level& level, Findings& found) {
  for (std::size_t slot = 0; slot < transporterCount; ++slot) {
    const Transporter& link = level.transporters[slot];
    const auto works = [&](StoredCell end) {
      return end.cell() && canBeStoodOn(level.terrain, *end.cell());
    };
    if (!link.used() || (works(link.from) && works(link.to))) continue;
    const auto cell = (works(link.from) ? link.to : link.from).cell();
    found.push_back(
        {Warning, codes::deadTransporter,
         fmt::format("transporter {} {} {}", slot + 1, works(link.from) ? "ends" : "starts",
                     cell ? "where nobody can stand, at " + describe(*cell) : "beyond the map"),
         cell});
  }
}

void checkRecords(const Level& level, Findings& found) {
  std::multiset<Owner> ids;
  for (const Record& record : level.records) {
    if (record.used() && isFigure(record.kind)) ids.insert(record.owner);
  }
  std::map<Kind, std::size_t> unknown;
  for (std::size_t slot = 0; slot < recordCount; ++slot) {
    const Record& record = level.records[slot];
    if (!record.used() || record.kind == Kind::Commando) continue;
    const auto stray = [&](Severity severity, const std::string& fault) {
      found.push_back({severity, codes::strayRecord,
                       fmt::format("the {} in record {} {}", nameOf(record.kind), slot + 1, fault),
                       record.cell()});
    };
    if (!isItem(record.kind) && !isEnemy(record.kind)) {
      ++unknown[record.kind];
    } else if (isItem(record.kind) && record.owner != Owner::Ground) {
      if (!ids.contains(record.owner)) stray(Warning, "is left out: its carrier does not exist");
    } else if (!record.cell()) {
      stray(Warning, "is left out: it is beyond the map");
    } else if (isEnemy(record.kind) && !canBeStoodOn(level.terrain, *record.cell())) {
      stray(Note, "is where nobody can stand, at " + describe(*record.cell()));
    }
  }
  for (const auto& [kind, count] : unknown) {
    found.push_back({Note, codes::unknownKind,
                     fmt::format("play ignores {} of the unknown kind {}", counted(count, "record"),
                                 numberOf(kind))});
  }
}

enum class TravelMode : std::uint8_t {
  Dry,       // with doors, lifts and transporters
  Wading,    // also through shallow water
  Equipment, // also through blastable terrain or over water, if the level has the items
};

/// Where the squad can get to from the entry square.
class ReachableCells {
public:
  ReachableCells(const Battle& battle, TravelMode mode);

  [[nodiscard]] bool canStandOn(Cell cell) const { return cell.onMap() && cells_[cell.slot()]; }
  [[nodiscard]] bool canTakeFrom(Cell cell) const;
  [[nodiscard]] bool canAimAt(Cell cell) const;

private:
  const Battle* battle_;
  std::bitset<cellCount> cells_;
};

ReachableCells::ReachableCells(const Battle& battle, TravelMode mode) : battle_{&battle} {
  const auto has = [&](Kind kind) {
    return mode == TravelMode::Equipment && std::ranges::count(battle.items, kind, &Item::kind) > 0;
  };
  const bool blasts = has(Kind::Grenade) || (has(Kind::Rocket) && has(Kind::Launcher));
  const bool floats = has(Kind::GravShoes);
  std::vector<Cell> frontier{battle.entry};
  cells_.set(battle.entry.slot());

  const auto stepOn = [&](Cell cell) {
    const Tile tile = battle.terrain.at(cell);
    const TerrainRule& rule = terrainRule(tile);
    const bool yields =
        isClosedDoor(tile) || (blasts && rule.blastable) || (floats && isWater(tile));
    if (mode == TravelMode::Dry && isWater(tile)) return;
    if (!(rule.passable() || yields) || cells_[cell.slot()]) return;
    cells_.set(cell.slot());
    frontier.push_back(cell);
  };
  const auto arriveAt = [&](std::optional<Cell> cell) {
    if (cell && canBeStoodOn(battle.terrain, *cell)) stepOn(*cell);
  };
  while (!frontier.empty()) {
    const Cell cell = frontier.back();
    frontier.pop_back();
    const bool breaksOut = blasts && terrainRule(battle.terrain.at(cell)).blastable;
    for (const Cell next : cellsAround(cell)) {
      if (breaksOut || !battle.terrain.separates(cell, next)) stepOn(next);
    }
    arriveAt(battle.terrain.liftEnd(cell));
    arriveAt(battle.transporterTarget(cell));
  }
}

bool ReachableCells::canTakeFrom(Cell cell) const {
  return std::ranges::any_of(cellsAround(cell), [&](Cell near) { return canStandOn(near); });
}

bool ReachableCells::canAimAt(Cell cell) const {
  if (canTakeFrom(cell)) return true;
  for (int dy = -aimRows; dy <= aimRows; ++dy) {
    for (int dx = -aimColumns; dx <= aimColumns; ++dx) {
      const Cell shooter = cell.moved(dx, dy);
      if (canStandOn(shooter) && inSight(*battle_, shooter, cell)) return true;
    }
  }
  return false;
}

class GoalCheck {
public:
  GoalCheck(const Battle& battle, Findings& found)
      : battle_{battle}, hasEntry_{battle.terrain.entry().has_value()}, found_{&found} {}

  void run() {
    const auto goals = progressOf(battle_);
    if (goals.empty()) {
      add(Warning, codes::noGoal, "there is no victory condition, so the mission is won at once");
    }
    for (const GoalProgress& progress : goals) {
      if (progress.needed > 0) {
        check(progress.goal, static_cast<std::size_t>(progress.needed));
      } else {
        add(Warning, codes::emptyGoal,
            fmt::format("'{}' is met from the start, with nothing to do",
                        descriptionOf(progress.goal)));
      }
    }
  }

private:
  using Test = bool (ReachableCells::*)(Cell) const;

  void add(Severity severity, Code code, std::string message, std::optional<Cell> cell = {}) {
    found_->push_back({severity, code, std::move(message), cell});
  }
  void impossible(std::string message, std::optional<Cell> cell = {}) {
    add(Error, codes::impossibleGoal, std::move(message), cell);
  }

  void check(Goal goal, std::size_t needed) {
    switch (goal) {
    case Goal::RescueHostages: checkCollecting(Kind::Hostage); break;
    case Goal::RecoverPacks: checkCollecting(Kind::DataPack); break;
    case Goal::Exit: checkSquares(Tile::Exit, 1); break;
    case Goal::Kill: checkKilling(needed); break;
    case Goal::DestroyPacks: checkDestroying(); break;
    case Goal::Occupy: checkOccupying(needed); break;
    }
  }

  /// Reports when fewer than `needed` of `cells` pass `test`. A target that cannot be aimed at is
  /// only a warning, since it may move into view or be caught by a blast.
  void requireReach(std::string_view noun, const std::vector<Cell>& cells, std::size_t needed,
                    Test test) {
    if (!hasEntry_) return;
    for (const ReachableCells* reach : {&equipped_, &wading_, &dry_}) {
      std::vector<Cell> missed = cells;
      std::erase_if(missed, [&](Cell cell) { return (reach->*test)(cell); });
      if (cells.size() - missed.size() >= needed) continue;
      const bool atAll = reach == &equipped_;
      const auto* without = reach == &dry_ ? " without wading, which the port's rules forbid"
                                           : " without explosives or grav shoes";
      std::string message =
          fmt::format("the {} at {} cannot be reached{}", noun, describe(missed.front()),
                      atAll ? " from the entry" : without);
      if (cells.size() > 1) {
        message += fmt::format("; {} of {} can, and the mission needs {}",
                               cells.size() - missed.size(), cells.size(), needed);
      }
      const Severity worst = test == &ReachableCells::canAimAt ? Warning : Error;
      add(atAll ? worst : Note, codes::unreachableGoal, std::move(message), missed.front());
      return;
    }
  }

  void checkCollecting(Kind kind) {
    for (const Item& item : battle_.items) {
      if (item.kind != kind || battle_.isCommando(item.carrier)) continue;
      if (item.onGround()) {
        requireReach(nameOf(kind), {item.cell}, 1, &ReachableCells::canTakeFrom);
        continue;
      }
      const Figure& enemy = battle_.figures[item.carrier];
      impossible(fmt::format("the {} at {} carries a {}, which its death destroys",
                             nameOf(enemy.kind), describe(enemy.cell), nameOf(kind)),
                 enemy.cell);
    }
  }

  void checkDestroying() {
    if (battle_.victory.has(Goal::RecoverPacks)) {
      impossible("the data packs must be both recovered and destroyed");
    }
    for (const Item& item : battle_.items) {
      if (item.kind != Kind::DataPack || battle_.isCommando(item.carrier)) continue;
      const Cell cell = item.onGround() ? item.cell : battle_.figures[item.carrier].cell;
      requireReach(nameOf(item.kind), {cell}, 1, &ReachableCells::canAimAt);
    }
  }

  void checkKilling(std::size_t needed) {
    const auto cells = transformed(battle_.enemies(), &Figure::cell);
    if (needed > cells.size()) {
      impossible(fmt::format("{}% of the enemies must be killed", battle_.victory.killPercent));
    } else {
      requireReach("enemy", cells, needed, &ReachableCells::canAimAt);
    }
  }

  void checkSquares(Tile tile, std::size_t needed) {
    const auto cells = cellsWith(battle_.terrain, tile);
    if (cells.size() < needed) {
      impossible(fmt::format("the mission needs {} and has {}",
                             counted(needed, terrainRule(tile).name), cells.size()));
    } else {
      requireReach(terrainRule(tile).name, cells, needed, &ReachableCells::canStandOn);
    }
  }

  void checkOccupying(std::size_t needed) {
    if (battle_.victory.has(Goal::Exit)) {
      impossible("the squad must hold squares and have beamed out at the same moment");
    }
    if (needed > battle_.squadSize) {
      impossible(fmt::format("{} must be held by a squad of {}", counted(needed, "square"),
                             battle_.squadSize));
    }
    checkSquares(Tile::Occupation, needed);
  }

  const Battle& battle_;
  bool hasEntry_;
  Findings* found_;
  ReachableCells dry_{battle_, TravelMode::Dry};
  ReachableCells wading_{battle_, TravelMode::Wading};
  ReachableCells equipped_{battle_, TravelMode::Equipment};
};

} // namespace

std::string describe(Cell cell) {
  return fmt::format("({}, {}) on floor {}", cell.x, cell.y, cell.floor);
}

std::vector<Finding> checkLevel(const Level& level) {
  Findings found;
  checkEntry(level.terrain, found);
  GoalCheck{startBattle(level), found}.run();
  checkTerrain(level.terrain, found);
  checkTransporters(level, found);
  checkRecords(level, found);
  std::ranges::stable_sort(found, std::greater{}, &Finding::severity);
  return found;
}

} // namespace adjoin::retro::breach
