#include "retro/breach/rules/round.hpp"

#include "retro/breach/rules/combat.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/sight.hpp"

namespace adjoin::retro::breach {
namespace {

void ageSmoke(Battle& battle) {
  std::erase_if(battle.smoke, [](const Smoke& patch) { return patch.aged; });
  for (Smoke& patch : battle.smoke) patch.aged = true;
}

void startRound(Battle& battle, BattleEvents& events) {
  battle.acting = {};
  battle.verdict = judge(battle);
  if (battle.over()) return;
  ++battle.round;
  if (battle.secondsLeft() == 0) {
    battle.verdict = Verdict::OutOfTime;
    return;
  }
  for (Figure& commando : std::span{battle.figures}.first(battle.squadSize))
    commando.movePoints = commandoMovePoints;
  events.push_back({.type = EventType::NewRound, .amount = battle.round});
  select(battle, nextSelectable(battle, {}), events);
  ageSmoke(battle);
}

void passTurnTo(Battle& battle, FigureIndex enemy, BattleEvents& events) {
  if (!battle.figures.has(enemy)) return startRound(battle, events);
  battle.acting = enemy;
  battle.figures[enemy].movePoints = enemyRule(battle.figures[enemy].kind).movePoints;
}

/// The cell of the nearest commando that `enemy` notices. The earlier commando wins a tie.
std::optional<Cell> findTarget(const Battle& battle, const Figure& enemy) {
  std::optional<Cell> target;
  int nearest = enemyRule(enemy.kind).noticeRange + 1;
  for (const Figure& commando : battle.squad()) {
    const int gap = distance(enemy.cell, commando.cell);
    if (commando.isPresent() && gap < nearest && inSight(battle, enemy.cell, commando.cell)) {
      nearest = gap;
      target = commando.cell;
    }
  }
  return target;
}

void attack(Battle& battle, Cell target, BattleEvents& events) {
  Figure& enemy = battle.figures[battle.acting];
  const EnemyRule& rule = enemyRule(enemy.kind);
  if (enemy.kind == Kind::Marauder && enemy.attacksMade < 2) {
    const Kind bomb = enemy.attacksMade == 0 ? Kind::Grenade : Kind::SmokeBomb;
    enemy.movePoints -= itemRule(bomb).cost;
    fire(battle, battle.acting, bomb, target, events);
  } else {
    enemy.movePoints -= rule.attackCost;
    events.push_back({rule.attackRange > 1 ? EventType::Shoot : EventType::Strike, battle.acting,
                      enemy.cell, target});
    hit(battle, target, rule.damage, events);
  }
  ++enemy.attacksMade;
}

/// Returns false when the acting enemy has nothing more to do.
bool actOnce(Battle& battle, BattleEvents& events) {
  Figure& enemy = battle.figures[battle.acting];
  // As in the port, an enemy still acts with 0 MP, so its last action may cost more than it has.
  if (!enemy.isPresent() || enemy.movePoints < 0) return false;
  const auto target = findTarget(battle, enemy);
  if (!target) return false;
  face(enemy, *target);
  if (distance(enemy.cell, *target) <= enemyRule(enemy.kind).attackRange) {
    attack(battle, *target, events);
    return true;
  }
  const Cell next = stepTowards(enemy.cell, *target);
  if (!battle.isFree(next) || battle.terrain.separates(enemy.cell, next)) return false;
  events.push_back({EventType::Step, battle.acting, enemy.cell, next});
  enemy.movePoints -= battle.costOf(next);
  battle.place(enemy, next);
  return true;
}

} // namespace

bool canSelect(const Battle& battle, FigureIndex who) {
  if (!battle.isCommando(who)) return false;
  const Figure& commando = battle.figures[who];
  // In the port, a corpse blocks the entry square for good. Here it does not.
  return commando.isPresent() ||
         (commando.presence == Presence::Waiting && !battle.figureAt(battle.entry));
}

FigureIndex nextSelectable(const Battle& battle, FigureIndex from, int step) {
  const auto size = static_cast<int>(battle.squadSize);
  for (int tries = 1; tries <= size; ++tries) {
    const FigureIndex who{(from.value() + step * tries + 2 * size) % size};
    if (canSelect(battle, who)) return who;
  }
  return {};
}

void select(Battle& battle, FigureIndex who, BattleEvents& events) {
  battle.selected = who;
  if (!who || battle.figures[who].isPresent()) return;
  battle.figures[who].presence = Presence::Present;
  battle.figures[who].cell = battle.entry;
  events.push_back({EventType::Enter, who, battle.entry, battle.entry});
}

void endTurn(Battle& battle, BattleEvents& events) {
  for (const FigureIndex who : indicesBelow<FigureIndex>(battle.squadSize)) {
    Figure& commando = battle.figures[who];
    commando.floating = false;
    if (!commando.isPresent() || !isWater(battle.terrain.at(commando.cell))) continue;
    battle.place(commando, commando.cell); // he may have landed in shallow water
    if (battle.costOf(commando.cell) > 0) continue;
    // As in the port, what a drowned man carries is not destroyed.
    commando.health = 0;
    commando.presence = Presence::Dead;
    events.push_back({EventType::Drown, who, commando.cell, commando.cell});
  }
  ageSmoke(battle);
  battle.verdict = judge(battle);
  if (!battle.over()) passTurnTo(battle, FigureIndex{battle.squadSize}, events);
}

void advanceEnemies(Battle& battle, BattleEvents& events) {
  if (!actOnce(battle, events)) passTurnTo(battle, FigureIndex{battle.acting.value() + 1}, events);
}

void finishEnemies(Battle& battle, BattleEvents& events) {
  while (battle.acting) advanceEnemies(battle, events);
}

} // namespace adjoin::retro::breach
