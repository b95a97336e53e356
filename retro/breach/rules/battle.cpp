#include "retro/breach/rules/battle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

namespace adjoin::retro::breach {
namespace {

constexpr std::array<std::string_view, 10> commandoNames{"Leader",  "Nichols", "Rudolph", "Harvey",
                                                         "Beamer",  "Ivanhoe", "Iceman",  "Aesop",
                                                         "Remirez", "Ripley"};

constexpr Figure freshCommando{
    .health = commandoHealth, .movePoints = commandoMovePoints, .ammo = commandoAmmo};

int sign(int value) { return std::clamp(value, -1, 1); }

template <typename I, typename T> I firstOf(const IndexedVector<I, T>& list, auto wanted) {
  const auto found = std::ranges::find_if(list, wanted);
  return found == list.end() ? I{} : I{found - list.begin()};
}

auto isCarried(FigureIndex who, Kind kind) {
  return [=](const Item& item) { return !item.gone && item.carrier == who && item.kind == kind; };
}

Cell entryOf(const Terrain& terrain) {
  if (const auto entry = terrain.entry()) return *entry;
  const auto* found = std::ranges::find_if(
      terrain.tiles, [](Tile tile) { return terrainRule(tile).passable() && !isWater(tile); });
  return found == terrain.tiles.end() ? Cell{} : Cell::atSlot(found - terrain.tiles.begin());
}

/// Returns the figure for each owner id.
std::map<Owner, FigureIndex> addFigures(Battle& battle, const Level& level) {
  std::map<Owner, FigureIndex> owners;
  battle.figures.add(freshCommando);
  for (const Record& record : level.records) {
    if (record.used() && record.kind == Kind::Commando) {
      owners.emplace(record.owner, battle.figures.add(freshCommando));
    }
  }
  battle.squadSize = battle.figures.size();
  for (const Record& record : level.records) {
    if (const auto cell = record.cell(); cell && isEnemy(record.kind)) {
      const Figure enemy{
          .kind = record.kind, .presence = Presence::Present, .cell = *cell, .health = enemyHealth};
      owners.emplace(record.owner, battle.figures.add(enemy));
    }
  }
  return owners;
}

} // namespace

int DamageRng::roll() {
  const std::uint32_t swapped = std::rotl(state, 16);
  state = swapped ^ (std::rotl(swapped, 3) & 0xFFFF);
  return static_cast<int>(state & 127);
}

int DamageRng::damage(int maximum) { return maximum - roll() * maximum / 256; }

FigureIndex Battle::figureAt(Cell cell) const {
  return firstOf(figures, [&](const Figure& one) { return one.isPresent() && one.cell == cell; });
}

int Battle::costOf(Cell cell) const {
  const Tile tile = terrain.at(cell);
  return rules == Rules::Port && tile == Tile::ShallowWater ? 0 : terrainRule(tile).cost;
}

void Battle::place(Figure& figure, Cell cell) {
  figure.cell = cell;
  waded |= rules == Rules::Full && !figure.floating && terrain.at(cell) == Tile::ShallowWater;
}

bool Battle::isFree(Cell cell) const { return costOf(cell) > 0 && !figureAt(cell); }

ItemIndex Battle::itemAt(Cell cell, std::optional<Kind> kind) const {
  return firstOf(items, [&](const Item& item) {
    return item.onGround() && item.cell == cell && item.kind == kind.value_or(item.kind);
  });
}

ItemIndex Battle::carried(FigureIndex who, Kind kind) const {
  return firstOf(items, isCarried(who, kind));
}

int Battle::countCarried(FigureIndex who, Kind kind) const {
  return static_cast<int>(std::ranges::count_if(items, isCarried(who, kind)));
}

bool Battle::smokeAt(Cell cell) const {
  return std::ranges::find(smoke, cell, &Smoke::cell) != smoke.end();
}

std::optional<Cell> Battle::transporterTarget(Cell cell) const {
  const auto link = std::ranges::find(links, cell, &Link::from);
  if (rules == Rules::Port || link == links.end()) return std::nullopt;
  return link->to;
}

std::optional<int> Battle::secondsLeft() const {
  if (rules == Rules::Port || victory.timeLimitSeconds == 0) return std::nullopt;
  return std::max(victory.timeLimitSeconds - (round - 1) * secondsPerRound, 0);
}

std::string Battle::nameOf(FigureIndex who) const {
  if (!isCommando(who)) return std::string{breach::nameOf(figures[who].kind)};
  if (who.isBelow(commandoNames.size())) return std::string{commandoNames.at(who.slot())};
  return fmt::format("No. {}", who.value() + 1);
}

Battle startBattle(const Level& level, std::optional<Cell> entry) {
  Battle battle{.terrain = level.terrain, .victory = level.victory};
  battle.entry = entry && entry->onMap() ? *entry : entryOf(level.terrain);

  const auto owners = addFigures(battle, level);
  battle.figures[leader].presence = Presence::Present;
  battle.figures[leader].cell = battle.entry;
  battle.selected = leader;

  for (const Record& record : level.records) {
    if (!record.used() || !isItem(record.kind)) continue;
    if (record.owner == Owner::Ground) {
      if (const auto cell = record.cell()) battle.items.add({.kind = record.kind, .cell = *cell});
    } else if (const auto owner = owners.find(record.owner); owner != owners.end()) {
      battle.items.add({.kind = record.kind, .carrier = owner->second});
    }
  }
  for (const Transporter& transporter : level.transporters) {
    const auto from = transporter.from.cell();
    const auto to = transporter.to.cell();
    if (from && to) battle.links.push_back({*from, *to});
  }
  return battle;
}

int distance(Cell a, Cell b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

Cell stepTowards(Cell from, Cell to) {
  return from.moved(sign(to.x - from.x), sign(to.y - from.y));
}

void face(Figure& figure, Cell target) {
  using enum Facing;
  const std::array facings{NorthWest, North,     NorthEast, West,     figure.facing,
                           East,      SouthWest, South,     SouthEast};
  const int side = 4 + sign(target.x - figure.cell.x) + 3 * sign(target.y - figure.cell.y);
  figure.facing = facings.at(side);
}

std::array<Cell, 9> cellsAround(Cell centre) {
  std::array<Cell, 9> cells;
  for (int i = 0; i < 9; ++i) cells.at(i) = centre.moved(i % 3 - 1, i / 3 - 1);
  return cells;
}

} // namespace adjoin::retro::breach
