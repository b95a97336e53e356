// Drawing for the editor's canvas.

#include "retro/breach/rules/edit.hpp"
#include "retro/breach/view/editor_canvas.hpp"
#include "retro/common/drawing/text.hpp"

namespace adjoin::retro::breach {
namespace {

constexpr Colour linkColour = rgb(0x7DE8FA);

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

void drawMap(const Editor& editor, const TileSet& tiles, const Viewport& viewport, Canvas& canvas) {
  const Level& level = editor.level();
  for (const Cell cell : viewport.cells()) {
    canvas.draw(tiles.tile(level.terrain.at(cell)), viewport.boxOf(cell).corner);
    canvas.plot(viewport.boxOf(cell).corner, rgb(0xFFFFFF, 110));
  }

  const auto isHere = [&](std::optional<Cell> cell) {
    return cell && cell->floor == viewport.floor;
  };
  for (std::size_t i = 0; i < transporterCount; ++i) {
    const auto from = level.transporters.at(i).from.cell();
    const auto to = level.transporters.at(i).used() ? level.transporters.at(i).to.cell() : from;
    if (isHere(from)) canvas.draw(tiles.pad(), viewport.boxOf(*from).corner);
    if (isHere(to)) canvas.outline(viewport.boxOf(*to).inset(1), linkColour);
    for (const auto end : {from, to}) {
      if (!isHere(end)) continue;
      drawText(canvas, std::to_string(i + 1), viewport.boxOf(*end).corner + 3,
               {.colour = linkColour, .shadow = true});
    }
  }
  for (const bool enemies : {false, true}) {
    for (const Record& record : level.records) {
      if (!isHere(record.cell()) || isEnemy(record.kind) != enemies) continue;
      canvas.draw(tiles.sprite(record.kind), viewport.boxOf(*record.cell()).corner);
    }
  }
  if (const auto chosen = editor.figure ? level.records[editor.figure.slot()].cell() : std::nullopt;
      isHere(chosen)) {
    canvas.outline(viewport.boxOf(*chosen), colours::good);
  }
}

void drawGesture(const Editor& editor, const TileSet& tiles, const Viewport& viewport,
                 Canvas& canvas) {
  if (const auto cells = editor.outline(); !cells.empty()) {
    Level preview = editor.level();
    edit::paint(preview, cells, editor.tile());
    for (const Cell cell : cells) {
      canvas.draw(tiles.tile(preview.terrain.at(cell)), viewport.boxOf(cell).corner);
    }
  }
  const Box cursor = viewport.boxOf(editor.cursor());
  if (const auto start = editor.anchor()) {
    if (start->floor == editor.cursor().floor) {
      canvas.outline(viewport.boxOf(*start), linkColour);
      canvas.line(viewport.boxOf(*start).centre(), cursor.centre(), linkColour);
    }
    const RecordIndex record = edit::recordAt(editor.level(), *start);
    if (record && editor.tool() == Tool::Move) {
      canvas.draw(tiles.sprite(editor.level().records[record.slot()].kind), cursor.corner);
    }
  }
  canvas.outline(cursor.inset(-1), colours::backdrop);
  canvas.outline(cursor, colours::accent);
}

void drawMinimap(const Editor& editor, const TileSet& tiles, const Viewport& viewport, Box box,
                 Canvas& canvas) {
  for (const Point p : pointsIn({{0, 0}, box.size})) {
    const Tile tile = editor.level().terrain.at({p.x, p.y, viewport.floor});
    canvas.plot(box.corner + p, tiles.averageColour(tile));
  }
  for (const Record& record : editor.level().records) {
    if (const auto cell = record.cell(); cell && cell->floor == viewport.floor) {
      canvas.plot(box.corner + Point{cell->x, cell->y},
                  isEnemy(record.kind) ? colours::bad : colours::accent);
    }
  }
  const Box seen{box.corner + viewport.scroll / cellSide, viewport.box.size / cellSide + 1};
  canvas.outline(seen.intersect(box), colours::text);
  canvas.outline(box.inset(-1), colours::edge);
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
  const Viewport viewport = viewportOf(layout, editor);
  canvas.fill(canvas.bounds(), colours::panel);
  canvas.clipTo(layout.map);
  drawMap(editor, tiles, viewport, canvas);
  drawGesture(editor, tiles, viewport, canvas);
  canvas.clipTo(canvas.bounds());
  drawBars(editor, tiles, layout, canvas);
  drawMinimap(editor, tiles, viewport, layout.minimap, canvas);

  const bool warns = hint_.empty() && !editor.status.empty();
  std::string text = warns ? editor.status : hint_;
  if (text.empty()) text = contentsOf(editor.level(), editor.cursor());
  drawText(canvas, fitText(text, canvas.size().x - 6), layout.status,
           {warns ? colours::accent : colours::dim});
}

} // namespace adjoin::retro::breach
