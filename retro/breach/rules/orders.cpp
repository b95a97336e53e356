#include "retro/breach/rules/orders.hpp"

#include "retro/breach/rules/combat.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/round.hpp"
#include "retro/breach/rules/routes.hpp"
#include "retro/breach/rules/sight.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin::breach {
namespace {

using Refusal = std::optional<std::string>;

constexpr int medkitHealth = 60;
constexpr int packAmmo = 15;
constexpr int tooMuchAmmoToReload = 25;
constexpr int tabletMovePoints = 30;

Refusal tooDear(const Figure& man, int cost) {
  if (cost <= man.movePoints) return std::nullopt;
  return fmt::format("that takes {} MP, and he has {}", cost, man.movePoints);
}

Refusal refuseSelect(const Battle& battle, FigureIndex who) {
  if (!battle.isCommando(who)) {
    return fmt::format("commandos are numbered from 1 to {}", battle.squadSize);
  }
  if (canSelect(battle, who)) return std::nullopt;
  switch (battle.figures[who].presence) {
  case Presence::Dead: return battle.nameOf(who) + " is dead";
  case Presence::Left: return battle.nameOf(who) + " has beamed out";
  default: return battle.nameOf(who) + " cannot come in until the entry square is clear";
  }
}

Refusal refuseMove(const Battle& battle, const Figure& man, Cell target) {
  if (target == man.cell) return "he is there already";
  if (Routes{battle, man, man.movePoints}.costTo(target)) return std::nullopt;
  const auto cost = Routes{battle, man}.costTo(target);
  return cost ? tooDear(man, *cost) : "there is no way there";
}

Refusal refuseAim(const Battle& battle, const Figure& man, const ItemRule& weapon, Cell target) {
  if (weapon.usage == Usage::Rocket) {
    if (!battle.carried(battle.selected, Kind::Launcher)) return "a rocket needs a launcher";
    // The port allows any cell, but then the rocket skips over those between.
    if (distance(man.cell, target) != 1) return "a rocket is aimed at a neighbouring cell";
  }
  if (man.ammo < weapon.ammo) {
    return fmt::format("that takes {} ammo, and he has {}", weapon.ammo, man.ammo);
  }
  if (std::abs(target.x - man.cell.x) > aimColumns || std::abs(target.y - man.cell.y) > aimRows) {
    return fmt::format("weapons reach {} columns and {} rows", aimColumns, aimRows);
  }
  if (!inSight(battle, man.cell, target)) return "he has no line of sight";
  return std::nullopt;
}

Refusal refuseUse(const Battle& battle, const Figure& man, Kind item, std::optional<Cell> target) {
  const ItemRule& rule = itemRule(item);
  if (rule.usage == Usage::None) return fmt::format("the {} cannot be used", rule.name);
  if (auto refused = tooDear(man, rule.cost)) return refused;
  if (rule.usage != Usage::Self) {
    if (!target) return fmt::format("the {} needs a target: a column and a row", rule.name);
    return refuseAim(battle, man, rule, *target);
  }
  if (target) return fmt::format("there is no aiming the {}", rule.name);
  if (item == Kind::AmmoPack && man.ammo >= tooMuchAmmoToReload) {
    return fmt::format("he cannot reload with {} ammo or more", tooMuchAmmoToReload);
  }
  return std::nullopt;
}

Refusal refuseHandling(const Battle& battle, const Figure& man, const Order& order, Cell target) {
  if (distance(man.cell, target) > 1) return "he must stand next to it";
  if (order.verb == Verb::Take) {
    if (battle.itemAt(target, order.item)) return std::nullopt;
    return fmt::format("no {} lies there", nameOf(*order.item));
  }
  if (order.verb == Verb::Drop) {
    return battle.itemAt(target) ? Refusal{"something lies there already"} : std::nullopt;
  }
  const Tile tile = battle.terrain.at(target);
  if (!isClosedDoor(tile) && !isOpenDoor(tile)) return "there is no door there";
  if (isOpenDoor(tile) && battle.figureAt(target)) return "someone is in the doorway"; // a guess
  return tooDear(man, doorCost);
}

Refusal refuseAction(const Battle& battle, const Order& order) {
  if (!battle.selected) return "no commando is on the map";
  const Figure& man = battle.figures[battle.selected];
  const Cell target = order.target.value_or(man.cell);
  if (!target.onMap()) return "that is beyond the map";
  const bool needsItem =
      order.verb == Verb::Use || order.verb == Verb::Take || order.verb == Verb::Drop;
  if (needsItem && !order.item) return "no item is named";
  if (order.item && order.verb != Verb::Take && !battle.carried(battle.selected, *order.item)) {
    return fmt::format("{} has no {}", battle.nameOf(battle.selected), nameOf(*order.item));
  }
  switch (order.verb) {
  case Verb::Move: return refuseMove(battle, man, target);
  case Verb::Use: return refuseUse(battle, man, *order.item, order.target);
  case Verb::Lift: {
    const auto goal = battle.terrain.liftEnd(man.cell);
    if (!goal) return "he must stand on a lift";
    return battle.isFree(*goal) ? tooDear(man, liftCost) : "the lift's other end is blocked";
  }
  case Verb::Beam:
    if (battle.terrain.at(man.cell) != Tile::Exit) return "he must stand on an exit square";
    return std::nullopt;
  default: return refuseHandling(battle, man, order, target);
  }
}

void relocate(Battle& battle, Act how, Cell to, BattleEvents& events) {
  Figure& man = battle.figures[battle.selected];
  events.push_back({how, battle.selected, man.cell, to});
  man.cell = to;
}

void move(Battle& battle, Cell target, BattleEvents& events) {
  Figure& man = battle.figures[battle.selected];
  const Routes routes{battle, man, man.movePoints};
  for (const Cell cell : routes.pathTo(target)) {
    face(man, cell);
    if (battle.figureAt(cell)) break; // an enemy who was out of sight when he set off
    relocate(battle, Act::Step, cell, events);
  }
  man.movePoints -= *routes.costTo(man.cell);

  const auto far = battle.padAt(man.cell);
  if (!far || !terrainRule(battle.terrain.at(*far)).passable()) return;
  const FigureIndex there = battle.figureAt(*far);
  if (battle.isCommando(there)) return;
  relocate(battle, Act::Transport, *far, events);
  if (there) kill(battle, there, events);
}

void use(Battle& battle, Kind item, std::optional<Cell> target, BattleEvents& events) {
  Figure& man = battle.figures[battle.selected];
  const ItemRule& rule = itemRule(item);
  man.movePoints -= rule.cost;
  man.ammo -= rule.ammo;
  if (rule.usedUp) battle.items[battle.carried(battle.selected, item)].gone = true;
  if (target) {
    fire(battle, battle.selected, item, *target, events);
    return;
  }
  events.push_back({Act::Use, battle.selected, man.cell, man.cell, item});
  switch (item) {
  case Kind::GravShoes: man.floating = true; break;
  case Kind::Medkit: man.health = std::min(man.health + medkitHealth, commandoHealth); break;
  case Kind::AmmoPack: man.ammo += packAmmo; break;
  default: man.movePoints += tabletMovePoints; break;
  }
}

void act(Battle& battle, const Order& order, BattleEvents& events) {
  const FigureIndex who = battle.selected;
  Figure& man = battle.figures[who];
  const Cell target = order.target.value_or(man.cell);
  face(man, target);
  switch (order.verb) {
  case Verb::Move: move(battle, target, events); break;
  case Verb::Use: use(battle, *order.item, order.target, events); break;
  case Verb::Take:
    battle.items[battle.itemAt(target, order.item)].carrier = who;
    events.push_back({Act::Take, who, man.cell, target, *order.item});
    break;
  case Verb::Drop:
    battle.items[battle.carried(who, *order.item)] = {.kind = *order.item, .cell = target};
    events.push_back({Act::Drop, who, man.cell, target, *order.item});
    break;
  case Verb::Door:
    man.movePoints -= doorCost;
    battle.terrain.set(target, swung(battle.terrain.at(target)));
    events.push_back({Act::Door, who, man.cell, target});
    break;
  case Verb::Lift:
    man.movePoints -= liftCost;
    relocate(battle, Act::Ride, *battle.terrain.liftEnd(man.cell), events);
    break;
  default:
    man.presence = Presence::Left;
    events.push_back({Act::Leave, who, man.cell, man.cell});
    break;
  }
  if (!man.here()) select(battle, nextSelectable(battle, who), events);
}

} // namespace

std::optional<std::string> refusal(const Battle& battle, const Order& order) {
  if (order.verb == Verb::Skip) return std::nullopt;
  if (battle.over()) return "the mission is over";
  switch (order.verb) {
  case Verb::Rules:
    return battle.begun ? Refusal{"the rules are chosen before the first action"} : std::nullopt;
  case Verb::Select: return refuseSelect(battle, order.who);
  case Verb::End:
  case Verb::Abort: return std::nullopt;
  default: return refuseAction(battle, order);
  }
}

void carryOut(Battle& battle, const Order& order, BattleEvents& events) {
  switch (order.verb) {
  case Verb::Skip: return;
  case Verb::Rules: battle.rules = order.rules; return;
  case Verb::Abort: battle.verdict = Verdict::Aborted; break;
  case Verb::End: endTurn(battle, events); break;
  case Verb::Select: select(battle, order.who, events); break;
  default: act(battle, order, events); break;
  }
  battle.begun = true;
  if (!battle.over()) battle.verdict = judge(battle);
}

} // namespace adjoin::breach
