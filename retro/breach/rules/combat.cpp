#include "retro/breach/rules/combat.hpp"

namespace adjoin::retro::breach {
namespace {

/// How many cells a rocket examines, and leaves smoke on.
constexpr std::size_t rocketTrail = 6;

void destroy(Item& item, Cell where, BattleEvents& events) {
  item.gone = true;
  events.push_back({EventType::Destroy, item.carrier, where, where, item.kind});
}

void laySmoke(Battle& battle, Cell cell) {
  if (!cell.onMap()) return;
  std::erase_if(battle.smoke, [&](const Smoke& patch) { return patch.cell == cell; });
  battle.smoke.push_back({cell});
}

void blast(Battle& battle, Cell centre, BattleEvents& events) {
  events.push_back({EventType::Blast, {}, centre, centre});
  for (const Cell cell : cellsAround(centre)) {
    hit(battle, cell, itemRule(Kind::Grenade).damage, events);
    if (terrainRule(battle.terrain.at(cell)).blastable) battle.terrain.set(cell, Tile::Dirt);
    if (const auto item = battle.itemAt(cell)) destroy(battle.items[item], cell, events);
  }
}

void detonate(Battle& battle, Kind bomb, Cell centre, BattleEvents& events) {
  if (bomb == Kind::Grenade) {
    blast(battle, centre, events);
  } else if (bomb == Kind::SmokeBomb) {
    events.push_back({EventType::SmokeBurst, {}, centre, centre});
    for (const Cell cell : cellsAround(centre)) laySmoke(battle, cell);
  } else {
    events.push_back({EventType::Flash, {}, centre, centre});
    for (const Cell cell : cellsAround(centre)) hit(battle, cell, itemRule(bomb).damage, events);
  }
}

} // namespace

void hit(Battle& battle, Cell cell, int maximum, BattleEvents& events) {
  const FigureIndex who = battle.figureAt(cell);
  if (!who) return;
  int damage = battle.rng.damage(maximum);
  if (battle.carried(who, Kind::Shield)) damage /= 2;
  events.push_back(
      {.type = EventType::Hurt, .who = who, .from = cell, .to = cell, .amount = damage});
  battle.figures[who].health -= damage;
  if (battle.figures[who].health <= 0) kill(battle, who, events);
}

void kill(Battle& battle, FigureIndex who, BattleEvents& events) {
  Figure& figure = battle.figures[who];
  figure.health = 0;
  figure.presence = Presence::Dead;
  events.push_back({EventType::Die, who, figure.cell, figure.cell});
  for (Item& item : battle.items) {
    if (!item.gone && item.carrier == who) destroy(item, figure.cell, events);
  }
}

void fire(Battle& battle, FigureIndex who, Kind weapon, Cell target, BattleEvents& events) {
  const Cell from = battle.figures[who].cell;
  const ItemRule& rule = itemRule(weapon);
  if (rule.usage == Usage::Gun) {
    events.push_back({EventType::Shoot, who, from, target, weapon});
    hit(battle, target, rule.damage, events);
  } else if (rule.usage == Usage::Thrown) {
    events.push_back({EventType::Throw, who, from, target, weapon});
    detonate(battle, weapon, target, events);
  } else {
    const auto flight = rocketFlight(battle, from, target);
    events.push_back({EventType::Launch, who, from, flight.back(), weapon});
    for (const Cell cell : flight | std::views::take(rocketTrail)) laySmoke(battle, cell);
    blast(battle, flight.back(), events);
  }
}

std::vector<Cell> rocketFlight(const Battle& battle, Cell from, Cell aim) {
  std::vector<Cell> flight{aim};
  if (battle.terrain.separates(from, aim)) return flight;
  while (flight.size() <= rocketTrail) {
    const Cell cell = flight.back();
    const Tile tile = battle.terrain.at(cell);
    const Cell next = cell.moved(aim.x - from.x, aim.y - from.y);
    const bool open = terrainRule(tile).passable() || isWater(tile);
    if (!open || battle.figureAt(cell) || !next.onMap() || battle.terrain.separates(cell, next))
      break;
    flight.push_back(next);
  }
  return flight;
}

} // namespace adjoin::retro::breach
