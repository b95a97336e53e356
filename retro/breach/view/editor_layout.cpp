#include "retro/breach/view/editor_layout.hpp"

namespace adjoin::retro::breach {
namespace {

constexpr int barHeight = 17;
constexpr int buttonHeight = 13;
constexpr int swatchPitch = cellSide + 3;
constexpr int swatchesPerRow = 14;
constexpr int trayHeight = barHeight + 2 * swatchPitch + 13;

Box button(Point first, int width, std::size_t index) {
  return {first + Point{static_cast<int>(index) * (width + 1), 0}, {width, buttonHeight}};
}

bool isOutdoors(Tile tile) {
  return (tile >= Tile::Dirt && tile < Tile::FuelTank) ||
         (tile >= Tile::Rapids && tile < Tile::Worker) || tile == Tile::Blank;
}

std::vector<PalettePage> makePages() {
  using enum Tile;
  // A door turns to fit its wall, so one of each is enough.
  std::vector<Swatch> building{Floor,
                               ThinWall,
                               MediumWall,
                               HeavyWall,
                               Pipe,
                               ThinDoorEastWest,
                               HeavyDoorEastWest,
                               OpenThinDoorEastWest,
                               OpenHeavyDoorEastWest};
  std::vector<Swatch> outdoors;
  std::vector<Swatch> slants;
  for (const Tile tile : knownTiles()) {
    if (tile == Floor || isWall(tile) || isDoor(tile)) continue;
    (isSlant(tile) ? slants : isOutdoors(tile) ? outdoors : building).emplace_back(tile);
  }
  std::vector<Swatch> items;
  std::vector<Swatch> enemies;
  for (int number = 0; number <= numberOf(Kind::Biped); ++number) {
    const auto kind = static_cast<Kind>(number);
    if (isItem(kind)) items.emplace_back(kind);
    if (isEnemy(kind)) enemies.emplace_back(kind);
  }
  return {{"Building", building},
          {"Outdoors", outdoors},
          {"Items", items},
          {"Enemies", enemies},
          {"Slants", slants}};
}

} // namespace

std::span<const PalettePage> palettePages() {
  static const std::vector<PalettePage> pages = makePages();
  return pages;
}

EditorLayout::EditorLayout(Point canvasSize)
    : map{{0, barHeight}, {canvasSize.x, std::max(canvasSize.y - barHeight - trayHeight, 1)}},
      minimap{{canvasSize.x - mapSide - 3, map.end().y + barHeight + 1}, {mapSide, mapSide}},
      status{3, map.end().y + trayHeight - 10} {}

std::vector<BarButton> EditorLayout::buttons(const Editor& editor, std::size_t page) const {
  std::vector<BarButton> list;
  for (std::size_t i = 0; i < toolButtons.size(); ++i) {
    const auto tool = static_cast<Tool>(i);
    list.push_back(
        {button({2, 2}, 37, i), std::string{toolButtons.at(i).label}, tool, tool == editor.tool()});
  }
  const auto add = [&](EditorAction action, const char* label, bool enabled) {
    const Box box = button({map.size.x - 145, 2}, 35, static_cast<std::size_t>(action));
    list.push_back({box, label, action, false, enabled});
  };
  add(EditorAction::Undo, "Undo", editor.draft().canUndo());
  add(EditorAction::Redo, "Redo", editor.draft().canRedo());
  add(EditorAction::Save, "Save", editor.isUnsaved() || editor.draft().savedPath().empty());
  add(EditorAction::Play, "Play", true);
  for (std::size_t i = 0; i < palettePages().size(); ++i) {
    list.push_back({button({2, map.end().y + 2}, 56, i), std::string{palettePages()[i].name},
                    ShowPage{i}, i == page});
  }
  for (int number = 0; number < floorCount; ++number) {
    list.push_back({floor(number), std::to_string(number), ShowFloor{number},
                    number == editor.cursor().floor, editor.level().terrain.usesFloor(number)});
  }
  return list;
}

Box EditorLayout::floor(int number) const {
  return button({map.size.x - 86, map.end().y + 2}, 16, static_cast<std::size_t>(number));
}

Box EditorLayout::swatch(std::size_t index) const {
  const int place = static_cast<int>(index);
  return {Point{3, map.end().y + barHeight + 1} +
              Point{place % swatchesPerRow, place / swatchesPerRow} * swatchPitch,
          {cellSide, cellSide}};
}

} // namespace adjoin::retro::breach
