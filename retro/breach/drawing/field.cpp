#include "retro/breach/drawing/field.hpp"

#include "retro/breach/rules/sight.hpp"
#include "retro/common/drawing/text.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

/// A wall is lit by the open cells beside it, or one seen at a slant would be patchy.
bool isLit(const Battle& battle, Cell cell) {
  const auto isOpen = [&](Cell one) { return !terrainRule(battle.terrain.at(one)).blocksSight; };
  if (isOpen(cell)) return isRevealed(battle, cell);
  return std::ranges::any_of(cellsAround(cell),
                             [&](Cell near) { return isOpen(near) && isRevealed(battle, near); });
}

/// A figure as the animation shows it, which may lag behind the rules.
struct AnimatedFigure {
  Figure figure;
  Point shift{0}; // offset from the figure's cell, in pixels
  bool involved = false;
};

AnimatedFigure animatedFigureOf(const Battle& battle, FigureIndex who, ClipPosition playback) {
  AnimatedFigure seen{battle.figures[who]};
  // Undoes the events that have not been shown yet, latest first.
  for (const Clip& clip : playback.clips | std::views::reverse) {
    const BattleEvent& event = clip.event;
    const double progress = clip.progress(playback.tick);
    if (event.who != who || progress >= 1) continue;
    seen.involved = true;
    if (event.type == EventType::Step) {
      seen.figure.cell = event.from;
      face(seen.figure, event.to);
      const glm::dvec2 step{event.to.x - event.from.x, event.to.y - event.from.y};
      seen.shift = Point{step * (std::max(progress, 0.0) * cellSide)};
    } else if (event.type == EventType::Transport || event.type == EventType::UseLift) {
      if (progress < 0.5) seen.figure.cell = event.from;
    } else if (event.type == EventType::Die || event.type == EventType::Drown ||
               event.type == EventType::Leave) {
      if (progress < 0.5) seen.figure.presence = Presence::Present;
    } else if (event.type == EventType::Enter && progress < 0) {
      seen.figure.presence = Presence::Waiting;
    }
  }
  return seen;
}

void drawRemains(Canvas& canvas, Box box, bool commando) {
  const auto stain = commando ? rgb(0x18305C, 190) : rgb(0x381414, 170);
  canvas.ellipse({box.corner + Point{5, 8}, {13, 9}}, stain);
  canvas.line(box.corner + Point{9, 10}, box.corner + Point{13, 14}, rgb(0xD8D0C0, 170));
  canvas.line(box.corner + Point{13, 10}, box.corner + Point{9, 14}, rgb(0xD8D0C0, 170));
}

void drawFigure(Canvas& canvas, Box box, const Battle& battle, FigureIndex who,
                const Figure& figure, const TileSet& tiles) {
  const bool commando = battle.isCommando(who);
  if (figure.floating) canvas.ellipse(box.inset(1), rgb(0x70F0F8, 110));
  if (who == battle.selected && !battle.acting) canvas.outline(box, colours::accent);
  canvas.draw(tiles.sprite(figure.kind, figure.facing), box.corner);
  const int maximum = commando ? commandoHealth : enemyHealth;
  if (figure.health < maximum) {
    drawGauge(canvas, {box.corner + Point{3, cellSide - 4}, {cellSide - 6, 4}}, figure.health,
              maximum);
  }
  if (commando) {
    const auto number = std::to_string(who.value() + 1);
    canvas.fill({box.corner - 1, {textWidth(number) + 2, 9}}, rgb(0x0E1118, 210));
    drawText(canvas, number, box.corner);
  }
}

} // namespace

Cell Viewport::cellAt(Point point) const {
  const Point place{glm::floor(glm::dvec2{point - box.corner + scroll} / double{cellSide})};
  return {place.x, place.y, floor};
}

std::vector<Cell> Viewport::cells() const {
  const Cell first = cellAt(box.corner);
  const Cell last = cellAt(box.end() - 1);
  std::vector<Cell> list;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) list.push_back({x, y, floor});
  }
  return list;
}

void drawGround(Canvas& canvas, const Viewport& viewport, const Battle& battle,
                const TileSet& tiles) {
  if (blinded(battle)) {
    canvas.fill(viewport.box, rgb(0x3A3E48));
    return;
  }
  const auto cells = viewport.cells();
  for (const Cell cell : cells) {
    const Point corner = viewport.boxOf(cell).corner;
    canvas.draw(tiles.tile(battle.terrain.at(cell)), corner);
    if (battle.transporterTarget(cell)) canvas.draw(tiles.pad(), corner);
  }
  for (const Item& item : battle.items) {
    if (item.onGround() && item.cell.floor == viewport.floor) {
      canvas.draw(tiles.sprite(item.kind), viewport.boxOf(item.cell).corner);
    }
  }
  for (const Cell cell : cells) {
    if (cell.onMap() && !isLit(battle, cell)) canvas.fill(viewport.boxOf(cell), rgb(0x080A18, 105));
  }
}

void drawFigures(Canvas& canvas, const Viewport& viewport, const Battle& battle,
                 const TileSet& tiles, ClipPosition playback) {
  const bool blind = blinded(battle);
  for (const Presence layer : {Presence::Dead, Presence::Present}) {
    for (const FigureIndex who : battle.figures.indices()) {
      const auto [figure, shift, involved] = animatedFigureOf(battle, who, playback);
      if (figure.presence != layer || figure.cell.floor != viewport.floor) continue;
      if (!isRevealed(battle, figure.cell) && (blind ? who != battle.selected : !involved))
        continue;
      Box box = viewport.boxOf(figure.cell);
      box.corner += shift;
      if (layer == Presence::Dead) {
        drawRemains(canvas, box, battle.isCommando(who));
      } else {
        drawFigure(canvas, box, battle, who, figure, tiles);
      }
    }
  }
  for (const Smoke& patch : battle.smoke) {
    if (!blind && patch.cell.floor == viewport.floor) {
      canvas.draw(tiles.smoke(), viewport.boxOf(patch.cell).corner);
    }
  }
}

Box usedPart(const Terrain& terrain, int floor) {
  Point low{mapSide};
  Point high{0};
  for (int place = 0; place < cellsPerFloor; ++place) {
    const Point point{place % mapSide, place / mapSide};
    if (isBlank(terrain.at({point.x, point.y, floor}))) continue;
    low = glm::min(low, point);
    high = glm::max(high, point + 1);
  }
  return {glm::min(low, high) * cellSide, glm::abs(high - low) * cellSide};
}

bool isRevealed(const Battle& battle, Cell cell) {
  if (blinded(battle)) return cell == battle.selectedCell();
  return battle.over() || seenBySquad(battle, cell);
}

void drawGauge(Canvas& canvas, Box box, int value, int maximum) {
  canvas.fill(box, rgb(0x0E1118));
  Box bar = box.inset(1);
  bar.size.x = (bar.size.x * std::clamp(value, 0, maximum) + maximum - 1) / maximum;
  const auto low = value * 4 > maximum ? colours::accent : colours::bad;
  canvas.fill(bar, value * 2 > maximum ? colours::good : low);
}

} // namespace adjoin::retro::breach
