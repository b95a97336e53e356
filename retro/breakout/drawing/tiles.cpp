// Bricks have three looks: glossy bricks only break, dark bricks with a glowing icon have an
// effect, and riveted steel never breaks.

#include "retro/breakout/drawing/art.hpp"
#include "retro/common/drawing/text.hpp"

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

using enum Brick;

constexpr Colour white = rgb(0xFFFFFF);
constexpr Colour night = rgb(0x07080F);
constexpr Colour steel = rgb(0x8893A6);
constexpr Colour violet = rgb(0xB592FF);
constexpr Colour gold = rgb(0xFFD84D);
constexpr Colour green = rgb(0x62E884);
constexpr Colour red = rgb(0xFF5252);
constexpr Colour orange = rgb(0xFFA040);
constexpr Colour cyan = rgb(0x4FD8FF);
constexpr Colour blue = rgb(0x6890FF);
constexpr Colour pink = rgb(0xFF7CE0);
constexpr Colour ice = rgb(0xB8CCF0);

constexpr Box face{{0, 0}, {15, 11}};
constexpr Point iconSize{11, 7};

/// Icons side by side, a space apart: '#' is the brick's colour, '+' is that colour dimmed, and 'o'
/// is white.
struct IconSheet {
  std::array<Brick, 6> bricks;
  std::array<Colour, 6> colours;
  std::array<std::string_view, iconSize.y> rows;
};

// clang-format off
constexpr auto iconSheets = std::to_array<IconSheet>({
    {{ZeroGravity, LightGravity, NormalGravity, HeavyGravity, QueerGravity, Teleport},
     {violet, violet, violet, violet, violet, pink},
     {"..#....ooo. ..#....oo.. ..#...oooo. ..#...oooo. ..#...oooo. ..#######..",
      "..#...oo.oo ..#...ooo.. ..#......oo ..#......oo ..#......oo .#.......#.",
      "..#...oo.oo ..#....oo.. ..#......oo ..#......oo ..#......oo #..ooooo..#",
      "..#...oo.oo ..#....oo.. ..#....ooo. ..#....ooo. ..#....ooo. #.oo...oo.#",
      "#####.oo.oo #####..oo.. #####.oo... #####....oo #####..oo.. #..ooooo..#",
      ".###..oo.oo .###...oo.. .###..oo... .###.....oo .###....... .#.......#.",
      "..#....ooo. ..#...oooo. ..#...ooooo ..#...oooo. ..#....oo.. ..#######.."}},
    {{TimesOne, TimesTwo, TimesThree, TimesFour, Scatter, Mystery},
     {gold, gold, gold, gold, pink, pink},
     {".......oo.. ......oooo. ......oooo. ......o..oo ..ooooooo.. ...ooooo...",
      "......ooo.. .........oo .........oo ......o..oo ..o.ooo.o.. ..oo...oo..",
      "#..#...oo.. #..#.....oo #..#.....oo #..#..o..oo ..ooooooo.. .......oo..",
      ".##....oo.. .##....ooo. .##....ooo. .##...ooooo ..ooo.ooo.. .....ooo...",
      ".##....oo.. .##...oo... .##......oo .##......oo ..ooooooo.. ....oo.....",
      "#..#...oo.. #..#..oo... #..#.....oo #..#.....oo ..o.ooo.o.. ...........",
      "......oooo. ......ooooo ......oooo. .........oo ..ooooooo.. ....oo....."}},
    {{Skull, Rotor, Bomb, Killer, SolidKiller, ExtraLife},
     {red, red, red, red, red, green},
     {"...ooooo... ...ooo..... .......o.o. ..oo...oo.. ......oo... ..oo...oo..",
      "..ooooooo.. ....oo..o.. ....###.o.. ...oo.oo... .....oo.... .oooo.oooo.",
      "..o..o..o.. .....o.oo.. ...#o###... ....ooo.... ....oo..... .ooooooooo.",
      "..o.#o#.o.. ..ooo#ooo.. ..#o#####.. ....ooo.... ...oooooo.. ..ooooooo..",
      "..ooo.ooo.. ..oo.o..... ..#######.. ...oo.oo... ......oo... ...ooooo...",
      "...ooooo... ..o..oo.... ...#####... ..oo...oo.. .....oo.... ....ooo....",
      "...o.o.o... .....ooo... ....###.... #.#.#.#.#.# ....oo..... .....o....."}},
    {{SmallBall, MediumBall, BigBall, OneBall, TwoBalls, ThreeBalls},
     {ice, ice, ice, orange, green, green},
     {"........... ........... ....###.... ........oo. ........... ....+o+....",
      "........... ....###.... ...#oo##... .......ooo. .ooo...ooo. ....ooo....",
      ".....#..... ...#o###... ..#oo####.. ..oo....oo. ooooo.ooooo ....+o+....",
      "....#o#.... ...#####... ..#o#####.. .oooo...oo. ooooo.ooooo ...........",
      ".....#..... ...#####... ..#######.. .oooo...oo. ooooo.ooooo .+o+...+o+.",
      "........... ....###.... ...#####... ..oo....oo. .ooo...ooo. .ooo...ooo.",
      "........... ........... ....###.... .......oooo ........... .+o+...+o+."}},
    {{Widen, Shrink, Slow, NextLevel, PreviousLevel, PaddleOnly},
     {green, orange, orange, green, orange, gold},
     {"..o.....o.. ..o.....o.. ..#######.. o...o...##. .##...o...o .....o.....",
      ".oo.....oo. ..oo...oo.. ...ooooo... oo..oo..##. .##..oo..oo ..o..o..o..",
      "ooooo.ooooo ooooo.ooooo ....ooo.... ooo.ooo.##. .##.ooo.ooo ...o...o...",
      ".oo.....oo. ..oo...oo.. .....o..... oooooooo##. .##oooooooo ...........",
      "..o.....o.. ..o.....o.. ....+.+.... ooo.ooo.##. .##.ooo.ooo .#########.",
      "........... ........... ...+.o.+... oo..oo..##. .##..oo..oo ###########",
      "########### ...#####... ..#######.. o...o...##. .##...o...o .#########."}},
    {{PushDown, PushLeft, PushRight, PushUp, PushUpRight, PushUpLeft},
     {cyan, cyan, cyan, cyan, cyan, cyan},
     {"....ooo.... ....o...... ......o.... .....o..... ....ooooo.. ..ooooo....",
      "....ooo.... ...oo...... ......oo... ....ooo.... .....oooo.. ..oooo.....",
      "....ooo.... ..oooooooo. .oooooooo.. ...ooooo... .....oooo.. ..oooo.....",
      "..ooooooo.. .ooooooooo. .ooooooooo. ..ooooooo.. ....ooooo.. ..ooooo....",
      "...ooooo... ..oooooooo. .oooooooo.. ....ooo.... ...ooo..o.. ..o..ooo...",
      "....ooo.... ...oo...... ......oo... ....ooo.... ..ooo...... ......ooo..",
      ".....o..... ....o...... ......o.... ....ooo.... ..oo....... .......oo.."}},
    {{Magnet, IdleMagnet},
     {blue, steel},
     {"..oo...oo.. ..##...##..",
      "..oo...oo.. ..##...##..",
      "..##...##.. ..++...++..",
      "..##...##.. ..++...++..",
      "..##...##.. ..++...++..",
      "..#######.. ..+++++++..",
      "...#####... ...+++++..."}},
});
// clang-format on

struct Icon {
  Colour colour = steel;
  std::vector<std::string_view> rows;
};

Icon iconOf(Brick brick) {
  for (const IconSheet& sheet : iconSheets) {
    const auto place = std::ranges::find(sheet.bricks, brick) - sheet.bricks.begin();
    if (brick == Empty || place == std::ssize(sheet.bricks)) continue;
    Icon icon{sheet.colours.at(place)};
    for (const auto row : sheet.rows) {
      icon.rows.push_back(row.substr(place * (iconSize.x + 1), iconSize.x));
    }
    return icon;
  }
  return {};
}

void stamp(Canvas& tile, const Icon& icon, Colour bright) {
  const std::array<PaletteEntry, 3> palette{
      {{'#', icon.colour}, {'+', mix(icon.colour, night, 90)}, {'o', bright}}};
  tile.draw(spriteFromText(icon.rows, palette), {2, 2});
}

/// Lit from the top left.
Canvas bevelledTile(Colour colour, int gloss) {
  Canvas tile{tileSize};
  for (int y = 0; y < face.size.y; ++y) {
    const Colour shade =
        y < 4 ? mix(colour, white, gloss * (4 - y) / 4) : mix(colour, night, 9 * (y - 4));
    tile.fill({{0, y}, {face.size.x, 1}}, shade);
  }
  tile.fill({{0, 0}, {face.size.x, 1}}, rgb(0xFFFFFF, 70));
  tile.fill({{0, 1}, {1, face.size.y - 2}}, rgb(0xFFFFFF, 70));
  tile.fill({{0, face.size.y - 1}, {face.size.x, 1}}, rgb(0, 80));
  tile.fill({{face.size.x - 1, 1}, {1, face.size.y - 2}}, rgb(0, 80));
  return tile;
}

Canvas rounded(Canvas tile) {
  for (const int y : {0, face.size.y - 1}) {
    for (const int x : {0, face.size.x - 1}) tile[{x, y}] = transparent;
  }
  return tile;
}

Canvas plainTile(int row) {
  Canvas tile = bevelledTile(colourOf(Plain, row), 70);
  tile.fill({{2, 2}, {4, 1}}, rgb(0xFFFFFF, 150));
  tile.plot({2, 3}, rgb(0xFFFFFF, 110));
  return rounded(std::move(tile));
}

/// Shows one stud for each hit that the brick takes, set out as on a die.
Canvas armouredTile(Brick brick) {
  const int hits = 2 + numberOf(brick) - numberOf(TwoHits);
  Canvas tile = bevelledTile(colourOf(brick, 0), 40);
  tile.outline(face.inset(1), rgb(0, 50));
  const auto stud = [&](Point corner) {
    tile.fill({corner + 1, {2, 2}}, rgb(0, 130));
    tile.fill({corner, {2, 2}}, rgb(0xFFF6DC));
  };
  if (hits % 2 == 1) stud({6, 4});
  for (const int x : {3, 9}) {
    const int column = hits == 2 ? x : x + (x - 6) / 3;
    for (const int y : hits < 4 ? std::vector{4} : std::vector{2, 6}) stud({column, y});
  }
  return rounded(std::move(tile));
}

Canvas glowingTile(Brick brick) {
  const Icon icon = iconOf(brick);
  Canvas tile{tileSize};
  for (int y = 0; y < face.size.y; ++y) {
    tile.fill({{0, y}, {face.size.x, 1}},
              mix(icon.colour, night, brick == Killer ? 80 + 6 * y : 180 + 4 * y));
  }
  tile.outline(face, mix(icon.colour, night, 45));
  stamp(tile, icon, mix(icon.colour, white, 175));
  return rounded(std::move(tile));
}

Canvas steelTile(Brick brick) {
  constexpr std::array arrows{PushDown, PushLeft, PushRight, PushUp, PushUpLeft, PushUpRight};
  Canvas tile{tileSize, rgb(0x252A38)};
  tile.draw(bevelledTile(brick == SolidKiller ? rgb(0x9C4A50) : steel, 50), {0, 0});
  for (const Point rivet : {Point{1, 1}, Point{12, 1}, Point{1, 8}, Point{12, 8}}) {
    tile.plot(rivet, rgb(0xF0F4FA));
    tile.plot(rivet + 1, rgb(0x30384A));
  }
  if (brick == Solid) {
    for (const int x : {4, 7}) tile.line({x, 7}, {x + 3, 3}, rgb(0xFFFFFF, 50));
  } else if (brick == SolidKiller) {
    stamp(tile, iconOf(brick), gold);
  } else {
    stamp(tile, iconOf(arrows.at(numberOf(brick) - numberOf(SolidDown))), rgb(0x142444));
  }
  return tile;
}

Canvas scoreTile(Brick brick) {
  Canvas tile{tileSize};
  const auto text =
      brick == LastScoreTile ? "L" : std::to_string(numberOf(brick) - numberOf(FirstScoreTile));
  drawText(tile, text, {tileSize.x / 2, 2}, {rgb(0xFFFFFF, 45), Align::Centre});
  return tile;
}

Canvas paintTile(Brick brick) {
  if (isBetween(brick, TwoHits, FiveHits)) return armouredTile(brick);
  if (isSolid(brick)) return steelTile(brick);
  if (isScoreTile(brick)) return scoreTile(brick);
  return isBrick(brick) ? glowingTile(brick) : Canvas{};
}

} // namespace

Colour colourOf(Brick brick, int row) {
  constexpr std::array rainbow{rgb(0xE8508C), rgb(0xF0605A), rgb(0xF58A3C), rgb(0xF0BC3C),
                               rgb(0xA4D044), rgb(0x44C478), rgb(0x30BCC0), rgb(0x3C94EC),
                               rgb(0x6C74F0), rgb(0xAC60E0)};
  constexpr std::array bronzes{rgb(0xC49A62), rgb(0xAC7444), rgb(0x8C5436), rgb(0x663A30)};
  if (brick == Plain) return rainbow.at(row % rainbow.size());
  if (isBetween(brick, TwoHits, FiveHits)) return bronzes.at(numberOf(brick) - numberOf(TwoHits));
  return iconOf(brick).colour;
}

const Canvas& tileFor(Brick brick, int row) {
  constexpr int kinds = 256;
  static const auto tiles = [] {
    std::vector<Canvas> all(kinds + gridSide);
    for (int i = 0; i < kinds; ++i) all[i] = paintTile(static_cast<Brick>(i));
    for (int i = 0; i < gridSide; ++i) all[kinds + i] = plainTile(i);
    return all;
  }();
  return tiles[brick == Plain ? kinds + row : numberOf(brick)];
}

} // namespace adjoin::retro::breakout
