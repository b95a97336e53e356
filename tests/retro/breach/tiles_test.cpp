#include "formats/core/path.hpp"
#include "retro/breach/drawing/field.hpp"
#include "retro/breach/drawing/floor_map.hpp"
#include "tests/retro/breach/support.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace adjoin::retro::breach::breach_tiles_test {
namespace {

const auto& pixelsOf(const Canvas& canvas) { return canvas.image().pixels; }

/// Every known tile, item, and figure in each facing.
std::vector<Canvas> picturesOf(const TileSet& tiles) {
  std::vector<Canvas> pictures;
  for (int number = 0; number < 256; ++number) {
    const auto tile = static_cast<Tile>(number);
    const auto kind = static_cast<Kind>(number);
    if (std::ranges::count(knownTiles(), withoutJoins(tile)) > 0)
      pictures.push_back(tiles.tile(tile));
    if (isItem(kind)) pictures.push_back(tiles.sprite(kind));
    for (int facing = 0; isFigure(kind) && facing < 8; ++facing) {
      pictures.push_back(tiles.sprite(kind, static_cast<Facing>(facing)));
    }
  }
  return pictures;
}

Canvas fieldOf(const Battle& battle, const TileSet& tiles) {
  Canvas canvas{Point{480, 320}};
  drawGround(canvas, {canvas.bounds()}, battle, tiles);
  drawFigures(canvas, {canvas.bounds()}, battle, tiles, {});
  return canvas;
}

} // namespace

TEST_CASE("Our Breach tile set has a different picture for everything", "[breach]") {
  const TileSet tiles;
  std::set<std::vector<Colour>> different;
  for (const Canvas& picture : picturesOf(tiles)) {
    CHECK(picture.size() == Point{cellSide});
    different.insert(pixelsOf(picture));
  }
  CHECK(different.size() == 55 + 1 + 64 + 12 + 22 + 80);
  CHECK((pixelsOf(tiles.tile(Tile{255})) == pixelsOf(tiles.tile(Tile::Blank))));
  CHECK(different.count(pixelsOf(tiles.sprite(Kind{249}))) == 0);
}

TEST_CASE("The user's Breach art is used wherever it has a picture", "[breach]") {
  Canvas background{Point{100, 60}};
  background.fill({{24, 24}, {24, 24}}, rgb(0x123456));
  Canvas monsters{Point{320, 500}};
  monsters.fill({{48, 336}, {24, 24}}, rgb(0x654321));
  const TileSet theirs{Art{.background = background.image(), .monsters = monsters.image()}};
  const TileSet ours;

  CHECK(theirs.averageColour(Tile::Floor) == rgb(0x123456));
  CHECK(theirs.sprite(Kind::Gun, Facing::East).at({0, 0}) == rgb(0x654321));
  for (const Tile lacking : {Tile::ThinDoorEastWest, Tile::ThinDoorNorthSouth, Tile::Water}) {
    CHECK((pixelsOf(theirs.tile(lacking)) == pixelsOf(ours.tile(lacking))));
  }
}

TEST_CASE("The real Breach art has a picture for everything", "[breach][shared]") {
  std::vector<File> files;
  for (const char* name : {"background", "objects", "Monsters", "GoodAndBadGuys", "array"}) {
    files.push_back({name, readFile(test::sharedPath("corpus/breach/art") / toPath(name)).bytes});
  }
  Diagnostics diagnostics;
  const auto theirs = picturesOf(TileSet{test::stackOf(files), diagnostics});
  const auto ours = picturesOf(TileSet{});
  for (std::size_t i = 0; i < ours.size(); ++i) {
    CAPTURE(i);
    CHECK((pixelsOf(theirs[i]) != pixelsOf(ours[i])));
  }
}

TEST_CASE("An enemy behind a wall shows only to a detector, or under the port's rules",
          "[breach]") {
  const TileSet tiles;
  LevelBuilder empty =
      LevelBuilder{}.tile({12, 10}, Tile::HeavyWall).item(Kind::Detector, {10, 10});
  Battle without = startBattle(empty.level);
  Battle with = startBattle(empty.figure(Kind::Tank, {14, 10}).level);
  const auto inField = [&] {
    return pixelsOf(fieldOf(with, tiles)) != pixelsOf(fieldOf(without, tiles));
  };
  const auto onChart = [&] {
    return pixelsOf(floorMapOf(with, tiles, 0, 3)) != pixelsOf(floorMapOf(without, tiles, 0, 3));
  };
  CHECK_FALSE(inField());
  CHECK_FALSE(onChart());

  with.rules = without.rules = Rules::Port;
  CHECK(inField());
  CHECK_FALSE(onChart());

  with.items.front().carrier = leader;
  CHECK(onChart());

  with.smoke = without.smoke = {{{10, 10}}};
  CHECK_FALSE(inField());
}

} // namespace adjoin::retro::breach::breach_tiles_test
