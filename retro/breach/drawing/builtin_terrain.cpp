#include "retro/breach/drawing/builtin_art.hpp"
#include "retro/breach/drawing/sprite_builder.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace adjoin::retro::breach {
namespace {

using namespace builder;

constexpr Colour earth = rgb(0x6E7650);
constexpr Colour plateau = rgb(0xA89868);
constexpr Colour sea = rgb(0x245C74);
constexpr Colour deck = rgb(0x485264);
constexpr std::uint32_t steel = 0xAEB8C6;
constexpr std::uint32_t iron = 0x30343F;
constexpr std::uint32_t wood = 0xA87848;

/// A tile of `colour` with short lighter and darker strokes, placed by `seed`.
Canvas flecked(Colour colour, int seed, int strokes = 14, int length = 2, int contrast = 14) {
  Canvas tile{Point{cellSide}, colour};
  std::minstd_rand random(seed * 7919 + 1);
  const auto below = [&](int end) { return static_cast<int>(random() / 16 % end); };
  for (int stroke = 0; stroke < strokes; ++stroke) {
    const Point place{below(cellSide - length + 1), below(cellSide)};
    tile.fill({place, {length, 1}}, shaded(colour, stroke % 2 == 0 ? contrast : -contrast));
  }
  return tile;
}

Canvas water(int seed) { return flecked(sea, seed, 8, 5, 22); }

Canvas floorPlate() {
  Canvas tile{Point{cellSide}, deck};
  tile.fill({{0, 0}, {cellSide, 1}}, shaded(deck, -40));
  tile.fill({{0, 0}, {1, cellSide}}, shaded(deck, -40));
  for (const Point rivet : {Point{3, 3}, {21, 3}, {3, 21}, {21, 21}}) {
    tile.plot(rivet, shaded(deck, 30));
  }
  return tile;
}

Canvas withModel(Canvas tile, const Model& model, Facing facing = Facing::North) {
  tile.draw(renderModel(model, facing), {0, 0});
  return tile;
}

Canvas rubble(int seed) {
  constexpr std::uint32_t stone = 0x94947C;
  Canvas tile = flecked(earth, seed);
  for (const Point place : {Point{4, 6}, {16, 3}, {11, 13}, {19, 17}, {5, 19}}) {
    tile.fill({place + 1, {3, 2}}, shaded(earth, -50));
    tile.fill({place, {2 + place.x % 2, 2}}, rgb(stone));
  }
  return tile;
}

/// Each ball becomes a ring of tufts round a lighter top.
Model foliage(const Model& crowns) {
  constexpr int tufts = 6;
  Model model;
  for (const Capsule& crown : crowns) {
    for (int tuft = 0; tuft < tufts; ++tuft) {
      const double angle = 2 * std::numbers::pi * tuft / tufts + crown.radius;
      const auto place =
          crown.from + glm::dvec2{std::cos(angle), std::sin(angle)} * (crown.radius * 0.62);
      model.push_back(ball(place.x, place.y, crown.radius * 0.45, crown.colour));
    }
    model.push_back(
        ball(crown.from.x - 0.5, crown.from.y - 0.5, crown.radius * 0.5, crown.colour + 0x101808));
  }
  return model;
}

/// Trees that cost more to enter are darker and denser.
Canvas trees(int number) {
  constexpr std::uint32_t bush = 0x7CA848;
  constexpr std::uint32_t leaf = 0x4C8C40;
  constexpr std::uint32_t oak = 0x38784C;
  constexpr std::uint32_t fir = 0x245440;
  const std::array<Model, 7> models{
      Model{ball(-5, -4, 3.2, bush), ball(5, 5, 2.6, bush)},
      Model{ball(4, -5, 2.6, bush), ball(-4, 4, 3.4, bush)},
      Model{ball(-3, -3, 5.5, leaf), ball(4, 4, 5, leaf)},
      Model{ball(4, -4, 4.5, leaf), ball(-3, 3, 6, leaf)},
      Model{ball(0, 0, 10.5, oak)},
      Model{ball(-5, -5, 6, fir), ball(6, -5, 5, fir), ball(-5, 6, 5, fir), ball(5, 5, 6, fir),
            ball(0, 0, 4, fir)},
      Model{ball(5, -5, 6, fir), ball(-6, -5, 5, fir), ball(6, 6, 5, fir), ball(-5, 5, 6, fir)}};
  const Colour ground = number >= numberOf(Tile::DenseTrees) ? shaded(earth, -70) : earth;
  return withModel(flecked(ground, number),
                   foliage(models.at(number - numberOf(Tile::SparseTrees))));
}

struct Band {
  double upTo; // pixels from the border, on the low side
  Colour colour;
};

/// `high` lies on the side that `towards` points to, from `offset` pixels beyond the centre.
Canvas bordered(Canvas low, const Canvas& high, glm::dvec2 towards, double offset,
                std::initializer_list<Band> bands) {
  for (const Point pixel : pointsIn(low.bounds())) {
    const glm::dvec2 place = glm::dvec2{pixel} - (cellSide - 1) / 2.0;
    const double along = place.x * towards.y - place.y * towards.x;
    const double ripple = std::sin(along * std::numbers::pi / 6);
    const double depth = offset + ripple - place.x * towards.x - place.y * towards.y;
    const auto* band = std::ranges::upper_bound(bands, depth, {}, &Band::upTo);
    if (depth < 0) {
      low[pixel] = high.at(pixel);
    } else if (band != bands.end()) {
      low.plot(pixel, band->colour);
    }
  }
  return low;
}

/// Shallows are lighter than water, since they can be waded.
Canvas coast(int number) {
  const std::array<glm::dvec2, 8> land{
      {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
  const bool straight = number >= numberOf(Tile::StraightCoast);
  return bordered(water(number), flecked(earth, number),
                  land.at(number - numberOf(Tile::DiagonalCoast)), straight ? 9 : -1,
                  {{3, rgb(0xC8BC88)}, {4.5, rgb(0xB8E0DC)}, {14, rgb(0x58B0B0, 110)}});
}

Canvas slope(int number) {
  const std::array<glm::dvec2, 4> top{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
  return bordered(flecked(earth, number), flecked(plateau, number),
                  top.at(number - numberOf(Tile::Slope)), 5,
                  {{1.5, shaded(plateau, 60)},
                   {5, rgb(0x8C7850)},
                   {6.5, rgb(0x5C4C38)},
                   {10, rgb(0x786848)},
                   {12, rgb(0x484434)}});
}

Canvas fuelTank(int part) {
  const glm::dvec2 left{part == 0 ? -2 : -20, 0};
  const glm::dvec2 right{part == 2 ? 2 : 20, 0};
  return withModel(floorPlate(), {rod(left, right, 9, 0xE08830), block(-2, -9, 2, 9, 0xE8E0D0),
                                  ball(0, 0, part == 1 ? 3.5 : 1.5, iron)});
}

Canvas marked(std::uint32_t colour, const Model& sign, Facing facing = Facing::North) {
  Canvas tile{Point{cellSide}, shaded(rgb(colour), -190)};
  tile.outline(tile.bounds(), rgb(iron));
  tile.outline(tile.bounds().inset(1), rgb(colour));
  tile.outline(tile.bounds().inset(2), shaded(rgb(colour), -90));
  return withModel(tile, sign, facing);
}

Canvas specialSquare(Tile tile) {
  constexpr std::uint32_t blue = 0x58B8FF;
  constexpr std::uint32_t green = 0x60F088;
  constexpr std::uint32_t gold = 0xFFD040;
  constexpr std::uint32_t white = 0xE8ECF4;
  switch (tile) {
  case Tile::Entry: return marked(blue, {ball(0, 0, 6, blue), ball(0, 0, 3.5, iron)});
  case Tile::Exit:
    return marked(
        green, symmetric({rod({0, -5}, {5, -1}, 1.1, green), rod({0, 1}, {5, 5}, 1.1, green)}, {}));
  case Tile::Occupation:
    return marked(gold, {block(-5, -6, -3, 7, white), block(-3, -6, 6, 0, gold)});
  default:
    return marked(
        steel, symmetric({rod({0, -5}, {4.5, 0}, 1.4, white)}, {rod({0, -4}, {0, 5}, 1.6, white)}),
        tile == Tile::LiftUp ? Facing::North : Facing::South);
  }
}

/// The worker and furniture tiles, muted so that figures and items stand out on them.
Canvas furniture(int number) {
  constexpr std::uint32_t grey = 0x7C8698;
  constexpr std::uint32_t screen = 0x58B8A8;
  const std::array<Model, 11> models{
      Model{block(-9, 3, 9, 9, grey), rod({-5, -2}, {-4, 4}, 1.5, 0xB8B0A0),
            rod({5, -2}, {4, 4}, 1.5, 0xB8B0A0), rod({-4, -3}, {4, -3}, 3, 0xB8B0A0),
            ball(0, -2, 3.2, 0x6C5038)},
      Model{ball(0, 0, 9, grey), ball(0, 0, 6, iron), ball(0, 0, 3.5, screen)},
      Model{block(-9, -7, 9, 7, grey), block(-7, -5, 1, 1, screen), block(3, -5, 7, 1, iron),
            block(-7, 3, 7, 5, steel)},
      Model{block(-8, -9, 8, 9, iron), block(-6, -7, 6, -3, grey), block(-6, -2, 6, 2, grey),
            block(-6, 3, 6, 7, grey), ball(4, -5, 1, screen), ball(4, 5, 1, 0xE0A040)},
      Model{ball(0, 0, 6, 0x985840), rod({-6, -5}, {6, 5}, 1.6, 0x58905C),
            rod({-5, 6}, {5, -6}, 1.6, 0x58905C), ball(0, 0, 2.5, 0x78B070)},
      Model{ball(-4, -4, 4.8, 0x607C98), ball(4, 4, 4.8, 0x607C98), ball(-4, -4, 1.2, iron),
            ball(4, 4, 1.2, iron)},
      Model{ball(-7, 0, 3, grey), ball(7, 0, 3, grey), ball(0, 0, 7, wood),
            ball(2, -2, 1.5, steel)},
      Model{block(-8, -8, 8, 8, wood), rod({-6, -6}, {6, 6}, 1, 0x785030),
            rod({-6, 6}, {6, -6}, 1, 0x785030)},
      Model{block(-9, -6, 9, 6, grey), rod({-5, 0}, {5, 0}, 3.5, 0xA87860),
            block(-1, -5, 1, 5, iron)},
      Model{block(-9, -8, -1, 8, 0x688078), block(1, -8, 9, 8, 0x688078),
            block(-4, -1, -2, 2, steel), block(2, -1, 4, 2, steel)},
      Model{block(-10, -6, 10, 6, grey), block(-3, -5, 9, 5, 0x886878),
            rod({-6, -2}, {-6, 2}, 2.2, 0xD0CCC0)}};
  Canvas tile = withModel(floorPlate(), models.at(number - numberOf(Tile::Worker)));
  tile.fill(tile.bounds(), {deck[0], deck[1], deck[2], 80});
  return tile;
}

Canvas door(Tile tile) {
  const bool open = isOpenDoor(tile);
  const Tile shut = open ? toggledDoor(tile) : tile;
  const bool heavy = shut >= Tile::HeavyDoorEastWest;
  const double half = heavy ? 5 : 3;
  const std::uint32_t paint = heavy ? 0xE86040 : 0xF0C048;
  const Model model = symmetric(
      {block(open ? 7 : 0, -half, 10, half, paint), block(10, -half - 2, 13, half + 2, 0x8890A0)},
      {});
  Canvas picture = floorPlate();
  const bool across = numberOf(shut) % 2 == 1;
  picture.fill(across ? Box{{0, 10}, {cellSide, 4}} : Box{{10, 0}, {4, cellSide}}, rgb(paint, 60));
  return withModel(picture, model, across ? Facing::North : Facing::East);
}

Canvas wall(Tile tile) {
  struct WallStyle {
    int inset;
    Colour colour;
  };
  constexpr std::array<WallStyle, 4> styles{
      {{3, rgb(0xB4BCCC)}, {6, rgb(0x94ACA8)}, {8, rgb(0xD8C8A4)}, {8, rgb(0xB87850)}}};
  const auto [inset, colour] = styles.at((numberOf(tile) - numberOf(Tile::HeavyWall)) / 16);
  const auto joins = [&](int bit) { return (numberOf(tile) & bit) != 0; };
  const auto reach = [&](int bit, int gap) { return joins(bit) ? -cellSide : gap; };
  // A cross of two bars, each of which runs out of the cell on the sides that it joins.
  const auto paint = [&](Canvas& canvas, int gap, int shift, Colour shade) {
    const int width = cellSide - 2 * gap;
    const Point low{reach(8, gap), reach(1, gap)};
    const Point size = cellSide - low - Point{reach(2, gap), reach(4, gap)};
    canvas.fill({Point{low.x, gap} + shift, {size.x, width}}, shade);
    canvas.fill({Point{gap, low.y} + shift, {width, size.y}}, shade);
  };
  Canvas picture{Point{cellSide}, shaded(deck, -40)};
  paint(picture, inset, 2, shaded(deck, -120));
  paint(picture, inset - 1, 0, rgb(0x14161E));
  paint(picture, inset, 0, shaded(colour, -80));
  paint(picture, inset + 1, -1, shaded(colour, 70));
  paint(picture, inset + 1, 0, colour);
  if (withoutJoins(tile) == Tile::HeavyWall) paint(picture, inset + 5, 0, shaded(colour, -30));
  if (withoutJoins(tile) != Tile::Pipe) return picture;
  return withModel(picture, {ball(0, 0, 5.5, 0xD89860), ball(0, 0, 2, iron)});
}

} // namespace

Canvas builtinTile(Tile tile) {
  const int number = numberOf(tile);
  if (isWall(tile)) return wall(tile);
  if (isDoor(tile)) return door(tile);
  if (tile == Tile::Floor) return floorPlate();
  if (tile == Tile::Dirt) return rubble(number);
  if (tile < Tile::SparseTrees) return flecked(earth, number);
  if (tile < Tile::Water) return trees(number);
  if (tile == Tile::Water) return water(number);
  if (tile == Tile::ShallowWater) return flecked(shaded(sea, 45), number, 8, 5, 22);
  if (tile < Tile::FuelTank) return coast(number);
  if (tile < Tile::Entry) return fuelTank(number - numberOf(Tile::FuelTank));
  if (tile < Tile::Rapids) return specialSquare(tile);
  if (tile == Tile::Rapids) return flecked(shaded(sea, 25), number, 44, 4, 130);
  if (tile == Tile::Highland) return flecked(plateau, number);
  if (tile < Tile::Worker) return slope(number);
  if (tile < Tile::OpenThinDoorEastWest) return furniture(number);
  return Canvas{Point{cellSide}, rgb(0x0A0C12)};
}

Canvas builtinPad() {
  return renderModel({ball(0, 0, 10, 0xD868F0), ball(0, 0, 8, 0x381850), ball(0, 0, 5.5, 0xA848D0),
                      ball(0, 0, 4, 0x381850), ball(0, 0, 2, 0xF8D8FF)});
}

Canvas builtinSmoke() {
  Canvas puff{Point{cellSide}};
  for (const Box box : {Box{{0, 1}, {15, 14}}, Box{{9, 0}, {15, 15}}, Box{{0, 10}, {15, 14}},
                        Box{{9, 9}, {15, 15}}, Box{{5, 5}, {14, 13}}}) {
    puff.ellipse(box, rgb(0xD0D4DC, 110));
  }
  return puff;
}

} // namespace adjoin::retro::breach
