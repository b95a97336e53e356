#include "renderer/map/map_drawing.hpp"
#include "renderer/map/map_picking.hpp"
#include "renderer/map/map_svg.hpp"
#include "session/reload/content.hpp"
#include "tests/support/gate_level.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::map_test {
namespace {

using Catch::Contains;

/// A level, and a canvas that keeps what is drawn of its map.
struct DrawnMap : MapCanvas {
  explicit DrawnMap(const std::filesystem::path& path)
      : world{openContent({{path}}, {}).loadedLevel} {
    view.fit(view.boundsOf(world.levelAssets().level));
  }

  void line(MapPixel /*from*/, MapPixel /*to*/, MapColour /*colour*/, double /*width*/) override {}
  void fill(std::span<const MapPixel> /*corners*/, MapColour colour) override { ++fills[colour]; }
  void text(MapPixel topLeft, std::string_view words, MapColour /*colour*/) override {
    labels.emplace(words, Bounds{topLeft, topLeft + sizeOf(words)});
  }
  [[nodiscard]] MapPixel sizeOf(std::string_view words) const override {
    return {7 * words.size(), 14};
  }

  void draw() {
    fills.clear();
    labels.clear();
    LabelPlacer placer{view.size};
    drawMapMarks(world, features, view, {}, placer, *this);
  }
  void run(const std::string& command, int ticks) {
    SimOutput out;
    world.execute(parseCommand(command), out);
    for (int tick = 0; tick < ticks; ++tick) world.tick(out);
  }
  [[nodiscard]] MapPick pickAt(MapPoint point) const {
    return pickOnMap(world, features, view, view.toPixel(point), 5);
  }
  [[nodiscard]] Address addressOf(std::string_view text) const {
    return world.levelAssets().addresses.find(text).address;
  }

  World world;
  MapFeatures features{CauseGraph{world.loadedLevel}};
  MapView view{.size = {900, 600}};
  std::map<MapColour, int> fills;
  std::multimap<std::string, Bounds, std::less<>> labels;
};

} // namespace

TEST_CASE("No label on the map overprints another, at any zoom", "[map]") {
  DrawnMap map{sourcePath("data/demo")};
  map.view.scale *= GENERATE(1, 2, 5);
  map.draw();
  CHECK(map.labels.size() > 30);
  const auto overlapsWith = [&](const auto& label) {
    const Bounds inner{label.second.low + 0.01, label.second.high - 0.01};
    return std::ranges::count_if(map.labels,
                                 [&](auto& each) { return each.second.overlaps(inner); });
  };
  CHECK(std::ranges::all_of(map.labels, [&](auto& label) { return overlapsWith(label) == 1; }));
}

TEST_CASE("A lock has its key's colour, and a key shows with whoever has it", "[map]") {
  DrawnMap map{sourcePath("data/dark-forces")};
  const MapColour red = map.features.keyColours.at(ItemId::Red);
  CHECK(map.features.locks == std::map<Address, MapColour>{{map.addressOf("RED_DOOR"), red}});
  map.view.size *= 3;
  map.view.scale *= 3;
  map.draw();
  CHECK(map.labels.count("red key, from officer") == 1);
  CHECK(map.labels.count("red key") == 1);
  map.run("kill #32", 500);
  map.draw();
  CHECK(map.labels.count("red key, from officer") == 0);
  CHECK(map.labels.count("red key") == 2);
}

TEST_CASE("The ending has no star at one of several switches that it needs", "[map]") {
  const bool needsBoth = GENERATE(false, true);
  const std::string lever = "TRIGGER SINGLE; EVENT_MASK: 16; CLIENT: A";
  const Sketch level{.items = onSector("A", std::string{"ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; "} +
                                                (needsBoth ? "STOP: 1 HOLD; " : "") +
                                                "STOP: 2 COMPLETE") +
                              onWall("C", "0", lever) + onWall("C", "1", lever)};
  const TemporaryFolder folder;
  for (const File& file : level.files()) folder.write(file.name, file.bytes);
  CHECK(std::ranges::count(DrawnMap{folder.path()}.features.markers, MapSymbol::Goal,
                           &MapMarker::symbol) == (needsBoth ? 0 : 1));
}

TEST_CASE("A door is filled in while it is shut", "[map]") {
  const GateLevel level;
  DrawnMap map{level.path()};
  const MapColour shut = withOpacity(map_colours::scripted, 150);
  map.draw();
  CHECK(map.fills.contains(shut));
  map.run("send NEXT_STOP to GATE", 200);
  map.draw();
  CHECK_FALSE(map.fills.contains(shut));
}

TEST_CASE("The cursor finds a sector, the near side of a wall, a vertex and a marker", "[map]") {
  const GateLevel level;
  const DrawnMap map{level.path()};
  CHECK(map.pickAt({3, 3}).element == Element{map.addressOf("HALL")});
  CHECK_FALSE(map.pickAt({3, 3}).vertex);
  CHECK(map.pickAt({9.9, 3}).element == Element{map.addressOf("HALL(2)")});
  CHECK(map.pickAt({10.1, 3}).element == Element{map.addressOf("GATE(0)")});
  CHECK(map.pickAt({20.1, 9.9}).vertex == MapPoint{20, 10});
  CHECK(map.pickAt({40, 3}).element == Element{});

  const DrawnMap relay{sourcePath("data/dark-forces")};
  const auto key = std::ranges::find(relay.features.markers, MapSymbol::Key, &MapMarker::symbol);
  const glm::dvec3 place = sectorPointOf(relay.world, *key).value_or(SectorPoint{}).point;
  CHECK(relay.pickAt({place.x, place.z}).element == key->element);
}

TEST_CASE("An SVG has the labels and a legend, and a name in it stays text", "[map]") {
  const TemporaryFolder folder;
  const Sketch level{.rooms = {{"<b>&\xE9"}, {"PLAIN"}}, .playerRoom = 0};
  for (const File& file : level.files()) folder.write(file.name, file.bytes);
  CHECK_THAT(mapAsSvg(DrawnMap{folder.path()}.world, {}),
             Contains(">PLAIN</text>") && Contains(">&#60;b&#62;&#38;é</text>") &&
                 Contains(">door that is shut</text>"));
}

TEST_CASE("The slices of a map give the same lines as the whole, in the same order", "[map]") {
  const DrawnMap map{sourcePath("data/demo")};
  const auto linesOf = [&](std::size_t slices) {
    std::vector<std::tuple<MapPixel, MapPixel, MapColour>> lines;
    const auto keep = [&](MapPixel from, MapPixel to, MapColour colour) {
      lines.emplace_back(from, to, colour);
    };
    for (std::size_t slice = 0; slice < slices; ++slice)
      drawMapWalls(map.world, map.features, map.view, keep, {slice, slices});
    return lines;
  };
  CHECK(linesOf(1).size() > 100);
  CHECK((linesOf(GENERATE(2, 7, 1000)) == linesOf(1)));
}

} // namespace adjoin::test::map_test
