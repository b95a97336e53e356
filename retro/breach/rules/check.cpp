#include "retro/breach/rules/check.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/codes.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/reachable_cells.hpp"

#include <algorithm>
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

class GoalCheck {
public:
  GoalCheck(const Level& level, Findings& found)
      : battle_{startBattle(level)}, hasEntry_{level.terrain.entry().has_value()}, found_{&found} {}
  GoalCheck(const GoalCheck&) = delete;
  GoalCheck& operator=(const GoalCheck&) = delete;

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
    for (const ReachableCells* reach : {&equipped_, &walking_}) {
      std::vector<Cell> missed = cells;
      std::erase_if(missed, [&](Cell cell) { return (reach->*test)(cell); });
      if (cells.size() - missed.size() >= needed) continue;
      const bool atAll = reach == &equipped_;
      std::string message =
          fmt::format("the {} at {} cannot be reached{}", noun, describe(missed.front()),
                      atAll ? " from the entry" : " without explosives or grav shoes");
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
    std::vector<Cell> cells;
    std::ranges::transform(battle_.enemies(), std::back_inserter(cells), &Figure::cell);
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

  Battle battle_;
  bool hasEntry_;
  Findings* found_;
  ReachableCells walking_{battle_, TravelMode::Walking};
  ReachableCells equipped_{battle_, TravelMode::Equipment};
};

} // namespace

std::string describe(Cell cell) {
  return fmt::format("({}, {}) on floor {}", cell.x, cell.y, cell.floor);
}

std::vector<Finding> checkLevel(const Level& level) {
  Findings found;
  checkEntry(level.terrain, found);
  GoalCheck{level, found}.run();
  checkTerrain(level.terrain, found);
  checkTransporters(level, found);
  checkRecords(level, found);
  std::ranges::stable_sort(found, std::greater{}, &Finding::severity);
  return found;
}

} // namespace adjoin::retro::breach
