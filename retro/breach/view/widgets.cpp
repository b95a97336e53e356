#include "retro/breach/view/widgets.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/drawing/tiles.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

constexpr int sideWidth = 160;
constexpr int sideInside = 152;
constexpr int topHeight = 15;
constexpr int bottomHeight = 25;
constexpr Point buttonSize{50, 15};
constexpr int packColumns = 6;

/// A button that gives `order`. It is disabled, with the reason as its hint, if the rules refuse.
Widget orderButton(const Battle& battle, Box box, std::string label, std::string hint,
                   const Order& order, char key = 0) {
  const bool waits = battle.acting && order.verb != Verb::Skip;
  const auto reason = waits ? "it is the enemies' turn" : refusal(battle, order);
  if (reason) hint += ": " + *reason;
  return {box, std::move(label), std::move(hint), order, key, !reason};
}

/// The cell within a step with the highest positive `rank`, or else the commando's own cell.
Cell bestCellInReach(const Battle& battle, auto rank) {
  const Cell own = battle.selectedCell();
  const Cell best = std::ranges::max(cellsAround(own), {}, rank);
  return rank(best) > 0 ? best : own;
}

Widget takeButton(const Battle& battle, Box box) {
  const Cell cell = bestCellInReach(battle, [&](Cell one) { return battle.itemAt(one) ? 1 : 0; });
  const ItemIndex item = battle.itemAt(cell);
  if (!item) return {box, "Take", "Take (T): nothing lies within a step", {}, 'T', false};
  const Kind kind = battle.items[item].kind;
  return orderButton(battle, box, "Take", fmt::format("Take the {} (T)", nameOf(kind)),
                     {Verb::Take, cell, kind}, 'T');
}

/// The button prefers an open door, since clicking an open door walks into it.
Widget doorButton(const Battle& battle, Box box) {
  const Cell cell = bestCellInReach(battle, [&](Cell one) {
    const Tile tile = battle.terrain.at(one);
    return isOpenDoor(tile) && !battle.figureAt(one) ? 2 : static_cast<int>(isClosedDoor(tile));
  });
  const bool open = isOpenDoor(battle.terrain.at(cell));
  return orderButton(
      battle, box, open ? "Close" : "Open",
      fmt::format("{} a door beside him, {} MP (O)", open ? "Close" : "Open", doorCost),
      {Verb::Door, cell}, 'O');
}

void addButtons(std::vector<Widget>& list, const Battle& battle, ItemSelection selection,
                Point corner) {
  const auto box = [&](int column, int row) {
    return Box{corner + Point{column, row} * (buttonSize + 1), buttonSize};
  };
  const Box wide{box(1, 2).corner, {2 * buttonSize.x + 1, buttonSize.y}};
  list.push_back(battle.acting ? orderButton(battle, wide, "Skip", "Skip the enemies' turn", {})
                               : orderButton(battle, wide, "End round", "End the round (Z, twice)",
                                             {Verb::End}));
  list.push_back(takeButton(battle, box(0, 0)));
  list.push_back({box(1, 0), "Drop", "Put down an item, or pass it on (G)",
                  ItemSelection{.dropping = !selection.dropping}, 'G', battle.takesOrders(),
                  selection.dropping});
  list.push_back(doorButton(battle, box(2, 0)));
  list.push_back(orderButton(battle, box(0, 1), "Lift",
                             fmt::format("Take the lift, {} MP (U)", liftCost), {Verb::Lift}, 'U'));
  list.push_back(
      orderButton(battle, box(1, 1), "Beam", "Beam out for good (Y)", {Verb::Beam}, 'Y'));
  list.push_back({box(2, 1), "Map", "The map of each floor (M)", Page::Map, 'M'});
  list.push_back({box(0, 2), "Orders", "The briefing and your orders (B)", Page::Briefing, 'B'});
}

/// A larger squad scrolls with the selection.
void addSquad(std::vector<Widget>& list, const Battle& battle, Point corner) {
  const auto size = static_cast<int>(battle.squadSize);
  const int first =
      std::clamp(battle.selected.value() - squadRows / 2, 0, std::max(size - squadRows, 0));
  for (int row = 0; row < std::min(size, squadRows); ++row) {
    const FigureIndex who{first + row};
    const bool waiting = battle.figures[who].presence == Presence::Waiting;
    const char key = who.value() < 10 ? static_cast<char>('0' + (who.value() + 1) % 10) : '\0';
    Widget widget =
        orderButton(battle, {corner + Point{0, row * squadRowHeight}, {sideInside, squadRowHeight}},
                    battle.nameOf(who), (waiting ? "Bring in " : "Select ") + battle.nameOf(who),
                    {.verb = Verb::Select, .who = who}, key);
    std::vector<std::string_view> inventory;
    for (int kind = 0; kind < std::ssize(itemRules()); ++kind) {
      if (battle.carried(who, static_cast<Kind>(kind))) inventory.push_back(itemRules()[kind].word);
    }
    if (widget.enabled && !inventory.empty())
      widget.hint += fmt::format(": {}", fmt::join(inventory, ", "));
    widget.chosen = who == battle.selected;
    widget.style = Widget::Style::Commando;
    list.push_back(std::move(widget));
  }
}

Widget packSlot(const Battle& battle, ItemSelection selection, Kind kind, Box box) {
  const ItemRule& rule = itemRule(kind);
  const auto cost = rule.usage == Usage::None ? "" : fmt::format(", {} MP", rule.cost);
  const auto hint = fmt::format("{}{}. {}", capitalised(rule.name), cost, rule.help);
  if (rule.usage == Usage::Self && !selection.dropping) {
    return orderButton(battle, box, "", hint, {.verb = Verb::Use, .item = kind});
  }
  const bool held = selection.item == kind;
  return {.box = box,
          .hint = hint,
          .action = held ? ItemSelection{} : ItemSelection{kind, selection.dropping},
          .enabled = selection.dropping || rule.usage != Usage::None,
          .chosen = held};
}

void addPack(std::vector<Widget>& list, const Battle& battle, ItemSelection selection,
             Point corner) {
  int slot = 0;
  for (int number = 0; battle.selected && number < std::ssize(itemRules()); ++number) {
    const auto kind = static_cast<Kind>(number);
    const int count = battle.countCarried(battle.selected, kind);
    if (count == 0) continue;
    const Point place{slot % packColumns, slot / packColumns};
    Widget widget =
        packSlot(battle, selection, kind, {corner + place * (cellSide + 1), Point{cellSide}});
    widget.label = count > 1 ? std::to_string(count) : "";
    widget.style = Widget::Style::Item;
    widget.item = kind;
    list.push_back(std::move(widget));
    ++slot;
  }
}

/// A button's box at the foot of the page. `place` counts from the right.
Box footerButton(const Layout& layout, int place) {
  constexpr Point size{100, 17};
  return {layout.pageBox.end() - size - 8 - Point{place * (size.x + 6), 0}, size};
}

std::vector<Widget> briefingWidgets(const Battle& battle, const Layout& layout) {
  std::vector<Widget> list{
      {footerButton(layout, 0), battle.begun ? "Carry on" : "Begin", "", Page::Field, 'B'}};
  if (battle.begun) {
    list.push_back({footerButton(layout, 1), "Abort mission", "", Page::Abort, 0, !battle.over()});
    return list;
  }
  const auto offer = [&](int place, Rules rules, std::string label, std::string hint) {
    list.push_back(orderButton(battle, footerButton(layout, place), std::move(label),
                               std::move(hint), {.verb = Verb::Rules, .rules = rules}));
    list.back().chosen = battle.rules == rules;
  };
  offer(3, Rules::Full, "Full rules", "With transporters, the time limit and line of sight");
  offer(2, Rules::Port, "Port's rules", "No transporters or time limit, and walls stop no shot");
  return list;
}

std::vector<Widget> mapWidgets(const Battle& battle, int shown, const Layout& layout) {
  std::vector<Widget> list{{footerButton(layout, 0), "Carry on", "", Page::Field, 'M'}};
  for (int floor = 0; floor < floorCount; ++floor) {
    if (!battle.terrain.usesFloor(floor)) continue;
    Box box = footerButton(layout, 0);
    box.corner.y -= 10 + (box.size.y + 2) * static_cast<int>(list.size());
    list.push_back({.box = box,
                    .label = fmt::format("Floor {}", floor),
                    .action = ShowMapFloor{floor},
                    .chosen = floor == shown});
  }
  return list;
}

std::vector<Widget> pageWidgets(const Battle& battle, const UiState& uiState,
                                const Layout& layout) {
  switch (uiState.page) {
  case Page::Briefing: return briefingWidgets(battle, layout);
  case Page::Map: return mapWidgets(battle, uiState.mapFloor, layout);
  case Page::Abort:
    return {{footerButton(layout, 0), "Carry on", "", Page::Field},
            orderButton(battle, footerButton(layout, 2), "Yes, abort", "The mission will be lost",
                        {Verb::Abort})};
  case Page::Field: break;
  }
  std::vector<Widget> list;
  addButtons(list, battle, uiState.selection, layout.buttons);
  addSquad(list, battle, layout.squad);
  addPack(list, battle, uiState.selection, layout.pack);
  return list;
}

} // namespace

Layout::Layout(Point canvasSize) {
  const Point size = glm::max(canvasSize, Point{sideWidth, topHeight + bottomHeight} + cellSide);
  const int width = size.x - sideWidth;
  top = {{0, 0}, {width, topHeight}};
  field = {{0, topHeight}, {width, size.y - topHeight - bottomHeight}};
  bottom = {{0, field.end().y}, {width, bottomHeight}};
  side = {{width, 0}, {sideWidth, size.y}};
  const Point pageSize{464, 316};
  pageBox = {field.centre() - pageSize / 2, pageSize};
  floorMap = {pageBox.corner + 8, Point{floorMapScale * mapSide}};
  edit = {{width - 46, 1}, {44, 13}};
  squad = side.corner + Point{4, 15};
  pack = squad + Point{1, squadRows * squadRowHeight + 16};
  buttons = {squad.x, size.y - 3 * (buttonSize.y + 1) - 3};
}

std::vector<Widget> widgetsFor(const Battle& battle, const UiState& uiState, const Layout& layout) {
  std::vector<Widget> list = pageWidgets(battle, uiState, layout);
  list.push_back({layout.edit, "Edit", "The level editor (V)", OpenEditor{}, editorKey});
  return list;
}

Point directionOf(const Controls& controls) {
  using enum Button;
  const auto push = [&](Button button) { return controls.pressed(button) ? 1 : 0; };
  return {push(Right) - push(Left), push(Down) - push(Up)};
}

} // namespace adjoin::retro::breach
