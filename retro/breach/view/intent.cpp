#include "retro/breach/view/intent.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/drawing/field.hpp"
#include "retro/breach/rules/combat.hpp"
#include "retro/breach/rules/sight.hpp"

namespace adjoin::retro::breach {
namespace {

Intent refused(Intent intent, std::string_view reason) {
  intent.text += fmt::format(": {}", reason);
  intent.orders.clear();
  intent.refused = true;
  return intent;
}

/// `intent`, marked as refused if the rules refuse its first order.
Intent validated(const Battle& battle, Intent intent) {
  const auto reason = refusal(battle, intent.orders.front());
  return reason ? refused(std::move(intent), *reason) : intent;
}

Intent aim(const Battle& battle, Kind weapon, Cell cell, const std::string& subject) {
  const ItemRule& rule = itemRule(weapon);
  const Cell from = battle.selectedCell();
  Intent intent{.text = fmt::format("{} at {}", capitalised(rule.name), subject),
                .cost = rule.cost};
  Cell centre = cell;
  if (rule.usage == Usage::Rocket && cell != from) {
    // The nearest of the eight directions.
    const int across = std::abs(cell.x - from.x);
    const int down = std::abs(cell.y - from.y);
    cell = stepTowards(from, {2 * across < down ? from.x : cell.x,
                              2 * down < across ? from.y : cell.y, cell.floor});
    intent.text = "Fire a rocket this way";
    intent.path = rocketFlight(battle, from, cell);
    centre = intent.path.back();
  }
  if (rule.usage == Usage::Gun) {
    intent.hitCells = {centre};
  } else {
    const auto area = cellsAround(centre);
    intent.hitCells.assign(area.begin(), area.end());
  }
  intent.orders = {{Verb::Use, cell, weapon}};
  return validated(battle, std::move(intent));
}

Intent attack(const Battle& battle, Cell cell, const std::string& subject) {
  std::optional<Intent> best;
  for (const Kind gun : {Kind::LaserRifle, Kind::LaserPistol}) {
    if (battle.carried(battle.selected, gun) && (!best || best->refused)) {
      best = aim(battle, gun, cell, subject);
    }
  }
  return best ? *best : refused({capitalised(subject)}, "he has no gun");
}

/// The intent for `order`, preceded by a move next to its target if one is needed.
Intent approach(const Battle& battle, const Routes& routes, const Order& order, std::string text,
                int cost) {
  const Figure& commando = battle.figures[battle.selected];
  Intent intent{.text = std::move(text), .orders = {order}, .cost = cost};
  if (distance(commando.cell, *order.target) <= 1) return validated(battle, std::move(intent));

  std::optional<Cell> nearest;
  for (const Cell cell : cellsAround(*order.target)) {
    if (!routes.costTo(cell) || battle.transporterTarget(cell)) continue;
    if (!nearest || routes.costTo(cell) < routes.costTo(*nearest)) nearest = cell;
  }
  if (!nearest) return refused({intent.text}, "there is no way there");
  intent.path = routes.pathTo(*nearest);
  intent.cost = cost + *routes.costTo(*nearest);
  intent.orders.insert(intent.orders.begin(), {Verb::Move, nearest});
  if (*intent.cost <= commando.movePoints) return intent;
  return refused(std::move(intent), fmt::format("he has only {} MP", commando.movePoints));
}

Intent walk(const Battle& battle, const Routes& routes, Cell cell) {
  const Figure& commando = battle.figures[battle.selected];
  const std::string_view ground =
      battle.transporterTarget(cell) ? "transporter" : terrainRule(battle.terrain.at(cell)).name;
  const auto cost = routes.costTo(cell);
  if (!cost)
    return refused({capitalised(blinded(battle) ? "smoke" : ground)}, "there is no way there");
  Intent intent{.text = blinded(battle) ? "Move blindly" : fmt::format("Move here ({})", ground),
                .orders = {{Verb::Move, cell}},
                .cost = cost,
                .path = routes.pathTo(cell)};
  if (*cost <= commando.movePoints) return intent;
  return refused(std::move(intent), fmt::format("he has only {} MP", commando.movePoints));
}

Intent standStill(const Battle& battle, Cell cell) {
  const Tile tile = battle.terrain.at(cell);
  if (tile == Tile::Exit) return {"Beam out", {{Verb::Beam}}};
  if (tile == Tile::LiftUp || tile == Tile::LiftDown) {
    return validated(battle, {.text = "Take the lift", .orders = {{Verb::Lift}}, .cost = liftCost});
  }
  return {battle.nameOf(battle.selected) + (blinded(battle) ? " is blinded by smoke" : "")};
}

} // namespace

Intent intentAt(const Battle& battle, const Routes& routes, Cell cell, ItemSelection selection) {
  const Figure& commando = battle.figures[battle.selected];
  const FigureIndex there = isRevealed(battle, cell) ? battle.figureAt(cell) : FigureIndex{};
  const bool friendly = battle.isCommando(there);
  if (friendly && there != battle.selected && !selection.item) {
    return {"Select " + battle.nameOf(there), {{.verb = Verb::Select, .who = there}}};
  }
  if (!cell.onMap()) return {};
  if (cell.floor != commando.cell.floor) {
    return {fmt::format("{} is on floor {}", battle.nameOf(battle.selected), commando.cell.floor)};
  }

  const std::string subject =
      there ? fmt::format("{} ({} health)", battle.nameOf(there), battle.figures[there].health)
            : "this cell";
  if (selection.dropping) {
    if (!selection.item) return {"Choose from the pack what to drop"};
    return validated(battle, {fmt::format("Drop the {} here", nameOf(*selection.item)),
                              {{Verb::Drop, cell, selection.item}}});
  }
  if (selection.item) return aim(battle, *selection.item, cell, subject);
  if (there && !friendly) return attack(battle, cell, subject);
  if (blinded(battle) && !there) return walk(battle, routes, cell);
  if (const ItemIndex item = battle.itemAt(cell)) {
    const Kind kind = battle.items[item].kind;
    return approach(battle, routes, {Verb::Take, cell, kind},
                    fmt::format("Take the {}", nameOf(kind)), 0);
  }
  if (there) return standStill(battle, cell);
  if (isClosedDoor(battle.terrain.at(cell))) {
    return approach(battle, routes, {Verb::Door, cell}, "Open the door", doorCost);
  }
  return walk(battle, routes, cell);
}

} // namespace adjoin::retro::breach
