#include "retro/breach/rules/orders.hpp"

#include "retro/breach/rules/combat.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/round.hpp"
#include "retro/breach/rules/routes.hpp"
#include "retro/breach/rules/sight.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

using Refusal = std::optional<std::string>;

constexpr int medkitHealth = 60;
constexpr int packAmmo = 15;
constexpr int tooMuchAmmoToReload = 25;
constexpr int tabletMovePoints = 30;

Refusal refuseCost(const Figure& commando, int cost) {
  if (cost <= commando.movePoints) return std::nullopt;
  return fmt::format("that takes {} MP, and he has {}", cost, commando.movePoints);
}

Refusal refuseSelect(const Battle& battle, FigureIndex who) {
  if (!battle.isCommando(who)) {
    return fmt::format("commandos are numbered from 1 to {}", battle.squadSize);
  }
  if (canSelect(battle, who)) return std::nullopt;
  switch (battle.figures[who].presence) {
  case Presence::Dead: return battle.nameOf(who) + " is dead";
  case Presence::BeamedOut: return battle.nameOf(who) + " has beamed out";
  default: return battle.nameOf(who) + " cannot come in until the entry square is clear";
  }
}

Refusal refuseMove(const Battle& battle, const Figure& commando, Cell target) {
  if (target == commando.cell) return "he is there already";
  if (Routes{battle, commando, commando.movePoints}.costTo(target)) return std::nullopt;
  const auto cost = Routes{battle, commando}.costTo(target);
  return cost ? refuseCost(commando, *cost) : "there is no way there";
}

Refusal refuseAim(const Battle& battle, const Figure& commando, const ItemRule& weapon,
                  Cell target) {
  if (weapon.usage == Usage::Rocket) {
    if (!battle.carried(battle.selected, Kind::Launcher)) return "a rocket needs a launcher";
    // The port allows any cell, but then the rocket skips over those between.
    if (distance(commando.cell, target) != 1) return "a rocket is aimed at a neighbouring cell";
  }
  if (commando.ammo < weapon.ammo) {
    return fmt::format("that takes {} ammo, and he has {}", weapon.ammo, commando.ammo);
  }
  if (std::abs(target.x - commando.cell.x) > aimColumns ||
      std::abs(target.y - commando.cell.y) > aimRows) {
    return fmt::format("weapons reach {} columns and {} rows", aimColumns, aimRows);
  }
  if (!inSight(battle, commando.cell, target)) return "he has no line of sight";
  return std::nullopt;
}

Refusal refuseUse(const Battle& battle, const Figure& commando, Kind item,
                  std::optional<Cell> target) {
  const ItemRule& rule = itemRule(item);
  if (rule.usage == Usage::None) return fmt::format("the {} cannot be used", rule.name);
  if (auto refused = refuseCost(commando, rule.cost)) return refused;
  if (rule.usage != Usage::Self) {
    if (!target) return fmt::format("the {} needs a target: a column and a row", rule.name);
    return refuseAim(battle, commando, rule, *target);
  }
  if (target) return fmt::format("there is no aiming the {}", rule.name);
  if (item == Kind::AmmoPack && commando.ammo >= tooMuchAmmoToReload) {
    return fmt::format("he cannot reload with {} ammo or more", tooMuchAmmoToReload);
  }
  return std::nullopt;
}

Refusal refuseHandling(const Battle& battle, const Figure& commando, const Order& order,
                       Cell target) {
  if (distance(commando.cell, target) > 1) return "he must stand next to it";
  if (order.verb == Verb::Take) {
    if (battle.itemAt(target, order.item)) return std::nullopt;
    return fmt::format("no {} lies there", nameOf(*order.item));
  }
  if (order.verb == Verb::Drop) {
    return battle.itemAt(target) ? Refusal{"something lies there already"} : std::nullopt;
  }
  const Tile tile = battle.terrain.at(target);
  if (!isDoor(tile)) return "there is no door there";
  if (isOpenDoor(tile) && battle.figureAt(target)) return "someone is in the doorway"; // a guess
  return refuseCost(commando, doorCost);
}

Refusal refuseAction(const Battle& battle, const Order& order) {
  if (!battle.selected) return "no commando is on the map";
  const Figure& commando = battle.figures[battle.selected];
  const Cell target = order.target.value_or(commando.cell);
  if (!target.onMap()) return "that is beyond the map";
  const bool needsItem =
      order.verb == Verb::Use || order.verb == Verb::Take || order.verb == Verb::Drop;
  if (needsItem && !order.item) return "no item is named";
  if (order.item && order.verb != Verb::Take && !battle.carried(battle.selected, *order.item)) {
    return fmt::format("{} has no {}", battle.nameOf(battle.selected), nameOf(*order.item));
  }
  switch (order.verb) {
  case Verb::Move: return refuseMove(battle, commando, target);
  case Verb::Use: return refuseUse(battle, commando, *order.item, order.target);
  case Verb::Lift: {
    const auto goal = battle.terrain.liftEnd(commando.cell);
    if (!goal) return "he must stand on a lift";
    return battle.isFree(*goal) ? refuseCost(commando, liftCost)
                                : "the lift's other end is blocked";
  }
  case Verb::Beam:
    if (battle.terrain.at(commando.cell) != Tile::Exit) return "he must stand on an exit square";
    return std::nullopt;
  default: return refuseHandling(battle, commando, order, target);
  }
}

void relocate(Battle& battle, EventType how, Cell to, BattleEvents& events) {
  Figure& commando = battle.figures[battle.selected];
  events.push_back({how, battle.selected, commando.cell, to});
  battle.place(commando, to);
}

void move(Battle& battle, Cell target, BattleEvents& events) {
  Figure& commando = battle.figures[battle.selected];
  const Routes routes{battle, commando, commando.movePoints};
  for (const Cell cell : routes.pathTo(target)) {
    face(commando, cell);
    if (battle.figureAt(cell)) break; // an enemy that was hidden when the move began
    relocate(battle, EventType::Step, cell, events);
  }
  commando.movePoints -= *routes.costTo(commando.cell);

  const auto padTarget = battle.transporterTarget(commando.cell);
  if (!padTarget || battle.costOf(*padTarget) == 0) return;
  const FigureIndex there = battle.figureAt(*padTarget);
  if (battle.isCommando(there)) return;
  relocate(battle, EventType::Transport, *padTarget, events);
  if (there) kill(battle, there, events);
}

void use(Battle& battle, Kind item, std::optional<Cell> target, BattleEvents& events) {
  Figure& commando = battle.figures[battle.selected];
  const ItemRule& rule = itemRule(item);
  commando.movePoints -= rule.cost;
  commando.ammo -= rule.ammo;
  if (rule.usedUp) battle.items[battle.carried(battle.selected, item)].gone = true;
  if (target) return fire(battle, battle.selected, item, *target, events);
  events.push_back({EventType::Use, battle.selected, commando.cell, commando.cell, item});
  switch (item) {
  case Kind::GravShoes: commando.floating = true; break;
  case Kind::Medkit:
    commando.health = std::min(commando.health + medkitHealth, commandoHealth);
    break;
  case Kind::AmmoPack: commando.ammo += packAmmo; break;
  default: commando.movePoints += tabletMovePoints; break;
  }
}

void executeAction(Battle& battle, const Order& order, BattleEvents& events) {
  const FigureIndex who = battle.selected;
  Figure& commando = battle.figures[who];
  const Cell target = order.target.value_or(commando.cell);
  face(commando, target);
  switch (order.verb) {
  case Verb::Move: move(battle, target, events); break;
  case Verb::Use: use(battle, *order.item, order.target, events); break;
  case Verb::Take:
    battle.items[battle.itemAt(target, order.item)].carrier = who;
    events.push_back({EventType::Take, who, commando.cell, target, *order.item});
    break;
  case Verb::Drop:
    battle.items[battle.carried(who, *order.item)] = {.kind = *order.item, .cell = target};
    events.push_back({EventType::Drop, who, commando.cell, target, *order.item});
    break;
  case Verb::Door:
    commando.movePoints -= doorCost;
    battle.terrain.set(target, toggledDoor(battle.terrain.at(target)));
    events.push_back({EventType::Door, who, commando.cell, target});
    break;
  case Verb::Lift:
    commando.movePoints -= liftCost;
    relocate(battle, EventType::UseLift, *battle.terrain.liftEnd(commando.cell), events);
    break;
  default:
    commando.presence = Presence::BeamedOut;
    events.push_back({EventType::Leave, who, commando.cell, commando.cell});
    break;
  }
  if (!commando.isPresent()) select(battle, nextSelectable(battle, who), events);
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

void executeOrder(Battle& battle, const Order& order, BattleEvents& events) {
  switch (order.verb) {
  case Verb::Skip: return;
  case Verb::Rules: battle.rules = order.rules; return;
  case Verb::Abort: battle.verdict = Verdict::Aborted; break;
  case Verb::End: endTurn(battle, events); break;
  case Verb::Select: select(battle, order.who, events); break;
  default: executeAction(battle, order, events); break;
  }
  battle.begun = true;
  if (!battle.over()) battle.verdict = judge(battle);
}

} // namespace adjoin::retro::breach
