#include "retro/breach/view/bars.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/drawing/field.hpp"
#include "retro/breach/drawing/floor_map.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/common/drawing/text.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

/// Where the columns of a commando's row end.
constexpr int healthColumn = 100;
constexpr int movesColumn = 122;
constexpr int ammoColumn = 150;

std::string clockOf(const Battle& battle) {
  if (const auto seconds = battle.secondsLeft()) return minutesAndSeconds(*seconds) + " left";
  if (battle.rules == Rules::Full) return "No time limit";
  // The port's clock starts at 12:00, loses ten minutes a round and does nothing.
  return minutesAndSeconds(std::max(12 * 60 - 10 * (battle.round - 1), 0));
}

void drawCommando(Canvas& canvas, const Widget& row, bool highlighted, const Battle& battle) {
  const FigureIndex who = std::get<Order>(row.action).who;
  const Figure& commando = battle.figures[who];
  if (highlighted || row.chosen)
    canvas.fill(row.box, mix(colours::panel, colours::edge, highlighted ? 200 : 110));
  if (row.chosen) canvas.outline(row.box, colours::accent);
  const auto at = [&](int x) { return row.box.corner + Point{x, 2}; };
  const Colour textColour = commando.isPresent() ? colours::text : colours::dim;
  drawText(canvas, std::to_string(who.value() + 1), at(14), {colours::dim, Align::Right});
  drawText(canvas, row.label, at(18), {textColour});
  if (commando.isPresent()) {
    drawGauge(canvas, {at(healthColumn - 36) + Point{0, 1}, {22, 6}}, commando.health,
              commandoHealth);
    drawText(canvas, std::to_string(commando.health), at(healthColumn), {textColour, Align::Right});
    drawText(canvas, std::to_string(commando.movePoints), at(movesColumn),
             {textColour, Align::Right});
    drawText(canvas, std::to_string(commando.ammo), at(ammoColumn), {textColour, Align::Right});
  } else if (commando.presence == Presence::Waiting) {
    drawText(canvas, "waiting", at(ammoColumn), {colours::dim, Align::Right});
  } else {
    const bool dead = commando.presence == Presence::Dead;
    drawText(canvas, dead ? "dead" : "beamed out", at(ammoColumn),
             {dead ? colours::bad : colours::good, Align::Right});
  }
}

void drawReports(Canvas& canvas, Box box, const AnimationQueue& animations) {
  constexpr std::array palette{colours::dim, colours::good, colours::bad};
  canvas.fill(box, colours::backdrop);
  int y = box.end().y - lineHeight;
  for (const Report& report : animations.reports() | std::views::reverse) {
    const auto lines = wrapText(report.text, box.size.x - 6);
    for (const std::string& line : lines | std::views::reverse) {
      if (y < box.corner.y + 2) return;
      drawText(canvas, line, {box.corner.x + 3, y},
               {palette.at(static_cast<std::size_t>(report.tone))});
      y -= lineHeight;
    }
  }
}

void drawOrders(Canvas& canvas, Point place, int width, const Battle& battle) {
  const auto paragraph = [&](const std::string& text, Colour colour) {
    for (const std::string& line : wrapText(text, width)) {
      drawText(canvas, line, place, {colour});
      place.y += lineHeight;
    }
    place.y += 4;
  };
  paragraph("ORDERS", colours::accent);
  for (const GoalProgress& progress : progressOf(battle)) {
    paragraph(
        fmt::format("{}: {} of {}", descriptionOf(progress.goal), progress.done, progress.needed),
        progress.met() ? colours::good : colours::text);
  }
  paragraph("The leader must live", colours::text);
  if (const auto seconds = battle.secondsLeft()) {
    const auto rounds = static_cast<std::size_t>((*seconds - 1) / secondsPerRound) + 1;
    paragraph(fmt::format("{}: {}", clockOf(battle), counted(*seconds > 0 ? rounds : 0, "round")),
              colours::text);
  }
  paragraph(battle.rules == Rules::Full
                ? "Full rules: walls block sight and fire, transporters work, shallow water can "
                  "be waded, and time counts."
                : "The port's rules: nothing blocks sight or fire, transporters are dead, and "
                  "time does not count.",
            colours::dim);
}

void drawBriefing(Canvas& canvas, Box pageBox, const Mission& mission) {
  constexpr int ordersAt = 252;
  drawText(canvas, fitText(mission.title(), (pageBox.size.x - 28) / 2), pageBox.corner + 14,
           {.colour = colours::accent, .scale = 2});
  const Box paper{pageBox.corner + Point{8, 38}, {ordersAt - 18, 15 * 13 + 12}};
  canvas.fill(paper, colours::backdrop);
  Point place = paper.corner + Point{6, 8};
  for (const std::string& line : briefingLines(mission.level())) {
    drawText(canvas, line, place);
    place.y += 13;
  }
  drawOrders(canvas, pageBox.corner + Point{ordersAt, 42}, pageBox.size.x - ordersAt - 8,
             mission.battle());
  drawText(canvas, "Click a cell to move, an enemy to shoot, a door to open, an item to take.",
           {paper.corner.x + 2, paper.end().y + 10}, {colours::dim});
  drawText(canvas, "Click a waiting commando to bring him in, once the entry square is clear.",
           {paper.corner.x + 2, paper.end().y + 10 + lineHeight}, {colours::dim});
}

void drawMap(Canvas& canvas, Box floorMap, const Battle& battle, const TileSet& tiles, int floor) {
  canvas.draw(floorMapOf(battle, tiles, floor, floorMapScale), floorMap.corner);
  Point place{floorMap.end().x + 10, floorMap.corner.y + 2};
  for (const LegendEntry& mark : floorMapLegend) {
    canvas.fill({place, {7, 7}}, mark.colour);
    drawText(canvas, mark.name, place + Point{12, 0});
    place.y += lineHeight + 2;
  }
  drawText(canvas, "Click to look there.", place + Point{0, 6}, {colours::dim});
}

} // namespace

void drawTopBar(Canvas& canvas, const Layout& layout, const Mission& mission, int floor) {
  const Battle& battle = mission.battle();
  canvas.fill(layout.top, colours::panel);
  const auto status =
      fmt::format("Floor {}     Round {}     {}", floor, battle.round, clockOf(battle));
  const int right = layout.edit.corner.x - 8;
  const bool urgent = battle.secondsLeft().value_or(INT_MAX) <= 2 * secondsPerRound;
  drawText(canvas, status, {right, 4}, {urgent ? colours::bad : colours::text, Align::Right});
  drawText(canvas, fitText(mission.title(), right - textWidth(status) - 16), {4, 4},
           {colours::accent});
}

void drawBottomBar(Canvas& canvas, const Layout& layout, const Battle& battle, const Hint& hint) {
  canvas.fill(layout.bottom, colours::panel);
  Point place = layout.bottom.corner + Point{4, 3};
  drawText(canvas, fitText(hint.text, layout.bottom.size.x - 8), place,
           {hint.refused ? colours::bad : colours::text});
  place.y += lineHeight;
  for (const GoalProgress& progress : progressOf(battle)) {
    const auto text =
        fmt::format("{} {}/{}", labelOf(progress.goal), progress.done, progress.needed);
    drawText(canvas, text, place, {progress.met() ? colours::good : colours::dim});
    place.x += textWidth(text) + 14;
  }
}

void drawSideBar(Canvas& canvas, const Layout& layout, const Mission& mission,
                 std::span<const Widget> widgets) {
  drawPanel(canvas, layout.side);
  const auto heading = [&](std::string_view text, int x, Align align) {
    drawText(canvas, text, layout.squad + Point{x, -lineHeight}, {colours::dim, align});
  };
  heading("Squad", 2, Align::Left);
  heading("Health", healthColumn, Align::Right);
  heading("MP", movesColumn - 2, Align::Right);
  heading("Ammo", ammoColumn + 2, Align::Right);

  int packEnd = layout.pack.y;
  for (const Widget& widget : widgets) {
    if (widget.style == Widget::Style::Item) packEnd = widget.box.end().y;
  }
  drawText(canvas, packEnd == layout.pack.y ? "Pack: empty" : "Pack",
           layout.pack + Point{1, -lineHeight}, {colours::dim});
  const int top = std::max(packEnd, layout.pack.y + 2 * cellSide + 1) + 3;
  drawReports(canvas, {{layout.squad.x, top}, {layout.side.size.x - 8, layout.buttons.y - top - 3}},
              mission.animations());
}

void drawWidget(Canvas& canvas, const Widget& widget, bool highlighted, const Battle& battle,
                const TileSet& tiles) {
  if (widget.style == Widget::Style::Commando)
    return drawCommando(canvas, widget, highlighted, battle);
  const bool button = widget.style == Widget::Style::Button;
  Emphasis emphasis = widget.enabled ? Emphasis::Plain : Emphasis::Disabled;
  if (highlighted && widget.enabled) emphasis = Emphasis::Hovered;
  drawButton(canvas, widget.box, button ? widget.label : "",
             widget.chosen ? Emphasis::Chosen : emphasis);
  if (!button) {
    if (widget.enabled) canvas.fill(widget.box.inset(1), rgb(0x97A0B8, 60));
    canvas.draw(tiles.sprite(widget.item), widget.box.corner);
    drawText(canvas, widget.label, widget.box.end() - Point{2, 9},
             {colours::text, Align::Right, 1, true});
  }
  if (highlighted && !widget.chosen) canvas.outline(widget.box, colours::text);
}

void drawPage(Canvas& canvas, const Layout& layout, const Mission& mission, const UiState& uiState,
              const TileSet& tiles) {
  canvas.fill(layout.field, rgb(0x10121A, 150));
  drawPanel(canvas, layout.pageBox);
  if (uiState.page == Page::Briefing) {
    drawBriefing(canvas, layout.pageBox, mission);
  } else if (uiState.page == Page::Map) {
    drawMap(canvas, layout.floorMap, mission.battle(), tiles, uiState.mapFloor);
  } else {
    drawText(canvas, "Abort the mission?", layout.pageBox.centre() - Point{0, 20},
             {colours::bad, Align::Centre, 2});
  }
}

} // namespace adjoin::retro::breach
