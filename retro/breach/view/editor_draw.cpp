// Drawing for the editor's canvas.

#include "retro/breach/rules/edit.hpp"
#include "retro/breach/view/editor_canvas.hpp"
#include "retro/common/drawing/text.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

constexpr Colour linkColour = rgb(0x7DE8FA);

Box cellBox(Point corner) { return {corner, {cellSide, cellSide}}; }

const Canvas& pictureOf(Swatch swatch, const TileSet& tiles) {
  if (const Kind* kind = std::get_if<Kind>(&swatch)) return tiles.sprite(*kind);
  const Tile tile = std::get<Tile>(swatch);
  constexpr int eastAndWest = 10;
  return tiles.tile(isWall(tile) ? static_cast<Tile>(numberOf(tile) | eastAndWest) : tile);
}

std::string contentsOf(const Level& level, Cell cell) {
  std::string text =
      fmt::format("{}, {}: {}", cell.x, cell.y, terrainRule(level.terrain.at(cell)).name);
  for (const Record& record : level.records) {
    if (record.cell() == cell) text += fmt::format(", {}", nameOf(record.kind));
  }
  for (const Transporter& link : level.transporters) {
    if (link.from.cell() != cell || !link.to.cell()) continue;
    text += fmt::format(", transporter to {}", describe(*link.to.cell()));
  }
  return text;
}

} // namespace

std::string describe(Swatch swatch) {
  if (const Tile* tile = std::get_if<Tile>(&swatch)) {
    const TerrainRule& rule = terrainRule(*tile);
    return fmt::format("{}: {}{}", rule.name,
                       rule.passable() ? fmt::format("{} MP", rule.cost) : "blocks the way",
                       rule.blastable ? ", can be blasted" : "");
  }
  const Kind kind = std::get<Kind>(swatch);
  if (isItem(kind)) return fmt::format("{}: {}", nameOf(kind), itemRule(kind).help);
  const EnemyRule& rule = enemyRule(kind);
  return fmt::format("{}: {} MP, notices within {}, does up to {} within {}", rule.name,
                     rule.movePoints, rule.noticeRange, rule.damage, rule.attackRange);
}

Point EditorCanvas::cornerOf(Cell cell, const EditorLayout& layout) const {
  return layout.map.corner + Point{cell.x, cell.y} * cellSide - Point{scroll_};
}

void EditorCanvas::drawMap(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
                           Canvas& canvas) const {
  const Level& level = editor.level();
  const int floor = editor.cursor().floor;
  const Point first = Point{scroll_} / cellSide;
  const Point last = (Point{scroll_} + layout.map.size) / cellSide;
  for (const Cell cell :
       edit::boxBetween({first.x, first.y, floor}, {last.x, last.y, floor}, edit::Inside::Filled)) {
    canvas.draw(tiles.tile(level.terrain.at(cell)), cornerOf(cell, layout));
    canvas.plot(cornerOf(cell, layout), rgb(0xFFFFFF, 110));
  }

  const auto isHere = [&](std::optional<Cell> cell) { return cell && cell->floor == floor; };
  for (std::size_t i = 0; i < transporterCount; ++i) {
    const auto from = level.transporters.at(i).from.cell();
    const auto to = level.transporters.at(i).used() ? level.transporters.at(i).to.cell() : from;
    if (isHere(from)) canvas.draw(tiles.pad(), cornerOf(*from, layout));
    if (isHere(to)) canvas.outline(cellBox(cornerOf(*to, layout)).inset(1), linkColour);
    for (const auto end : {from, to}) {
      if (!isHere(end)) continue;
      drawText(canvas, std::to_string(i + 1), cornerOf(*end, layout) + 3,
               {.colour = linkColour, .shadow = true});
    }
  }
  for (const bool enemies : {false, true}) {
    for (const Record& record : level.records) {
      if (!isHere(record.cell()) || isEnemy(record.kind) != enemies) continue;
      canvas.draw(tiles.sprite(record.kind), cornerOf(*record.cell(), layout));
    }
  }
  if (const auto chosen = editor.figure ? level.records[editor.figure.slot()].cell() : std::nullopt;
      isHere(chosen)) {
    canvas.outline(cellBox(cornerOf(*chosen, layout)), colours::good);
  }
}

void EditorCanvas::drawGesture(const Editor& editor, const TileSet& tiles,
                               const EditorLayout& layout, Canvas& canvas) const {
  if (const auto cells = editor.outline(); !cells.empty()) {
    Level preview = editor.level();
    edit::paint(preview, cells, editor.tile());
    for (const Cell cell : cells) {
      canvas.draw(tiles.tile(preview.terrain.at(cell)), cornerOf(cell, layout));
    }
  }
  const Box cursor = cellBox(cornerOf(editor.cursor(), layout));
  if (const auto start = editor.anchor()) {
    if (start->floor == editor.cursor().floor) {
      canvas.outline(cellBox(cornerOf(*start, layout)), linkColour);
      canvas.line(cellBox(cornerOf(*start, layout)).centre(), cursor.centre(), linkColour);
    }
    const RecordIndex record = edit::recordAt(editor.level(), *start);
    if (record && editor.tool() == Tool::Move) {
      canvas.draw(tiles.sprite(editor.level().records[record.slot()].kind), cursor.corner);
    }
  }
  canvas.outline(cursor.inset(-1), colours::backdrop);
  canvas.outline(cursor, colours::accent);
}

void EditorCanvas::drawMinimap(const Editor& editor, const TileSet& tiles,
                               const EditorLayout& layout, Canvas& canvas) const {
  const int floor = editor.cursor().floor;
  const Point corner = layout.minimap.corner;
  for (int y = 0; y < mapSide; ++y) {
    for (int x = 0; x < mapSide; ++x) {
      canvas.plot(corner + Point{x, y},
                  tiles.averageColour(editor.level().terrain.at({x, y, floor})));
    }
  }
  for (const Record& record : editor.level().records) {
    if (const auto cell = record.cell(); cell && cell->floor == floor) {
      canvas.plot(corner + Point{cell->x, cell->y},
                  isEnemy(record.kind) ? colours::bad : colours::accent);
    }
  }
  const Box seen{corner + Point{scroll_} / cellSide, layout.map.size / cellSide + 1};
  canvas.outline(seen.intersect(layout.minimap), colours::text);
  canvas.outline(layout.minimap.inset(-1), colours::edge);
}

void EditorCanvas::drawBars(const Editor& editor, const TileSet& tiles, const EditorLayout& layout,
                            Canvas& canvas) const {
  const auto buttons = layout.buttons(editor, page_);
  for (const BarButton& button : buttons) {
    Emphasis emphasis = button.enabled ? Emphasis::Plain : Emphasis::Disabled;
    if (button.box.contains(pointer_)) emphasis = Emphasis::Hovered;
    drawButton(canvas, button.box, button.label, button.chosen ? Emphasis::Chosen : emphasis);
  }
  if (focus_) canvas.outline(buttons[*focus_].box.inset(-1), colours::text);
  drawText(canvas, "Floor", layout.floor(0).corner + Point{-4, 3}, {colours::dim, Align::Right});
  const auto& swatches = palettePages()[page_].swatches;
  for (std::size_t i = 0; i < swatches.size(); ++i) {
    const Box box = layout.swatch(i);
    canvas.fill(box, colours::edge);
    canvas.draw(pictureOf(swatches[i], tiles), box.corner);
    if (box.contains(pointer_)) canvas.outline(box.inset(-1), colours::text);
    if (swatches[i] != swatchOf(editor)) continue;
    for (const int margin : {0, -1}) canvas.outline(box.inset(margin), colours::accent);
  }
}

void EditorCanvas::draw(const Editor& editor, const TileSet& tiles, Canvas& canvas) const {
  const EditorLayout layout{canvas.size()};
  canvas.fill(canvas.bounds(), colours::panel);
  canvas.clipTo(layout.map);
  drawMap(editor, tiles, layout, canvas);
  drawGesture(editor, tiles, layout, canvas);
  canvas.clipTo(canvas.bounds());
  drawBars(editor, tiles, layout, canvas);
  drawMinimap(editor, tiles, layout, canvas);

  const bool warns = hint_.empty() && !editor.status.empty();
  std::string text = warns ? editor.status : hint_;
  if (text.empty()) text = contentsOf(editor.level(), editor.cursor());
  drawText(canvas, fitText(text, canvas.size().x - 6), layout.status,
           {warns ? colours::accent : colours::dim});
}

} // namespace adjoin::retro::breach
