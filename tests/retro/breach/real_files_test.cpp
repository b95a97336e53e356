#include "formats/core/path.hpp"
#include "retro/breach/files/amiga.hpp"
#include "retro/breach/files/art_packer.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "retro/breach/files/song.hpp"
#include "retro/breach/rules/routes.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sha256.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <bitset>

namespace adjoin::retro::breach::breach_real_test {
namespace {

using Json = nlohmann::json;
using test::sha256;

File realFile(const std::string& name) {
  return readFile(test::sharedPath("corpus/breach/" + name));
}

/// Checks every value that is known for each file in `folder` against what `measure` gives.
void compareAll(std::string_view folder, Json (*measure)(const File&), int files) {
  const Json known = Json::parse(realFile("expected.json").bytes);
  for (const auto& [name, expected] : known.items()) {
    if (!name.starts_with(folder)) continue;
    --files;
    const File file = realFile(name);
    Json measured = measure(file);
    measured["size"] = file.bytes.size();
    measured["sha256"] = sha256(file.bytes);
    for (const auto& [key, value] : expected.items()) {
      // Earlier copies of the levels are not at hand, and the pixels vouch for the packing.
      if (value.is_null() || key.ends_with("_earlier") || key == "planes" || key == "compression") {
        continue;
      }
      CAPTURE(name, key);
      CHECK(measured[key].dump() == value.dump());
    }
  }
  CHECK(files <= 0);
}

Json ordersOf(const Level& level) {
  return {{"transporters", std::ranges::count_if(level.transporters, &Transporter::used)},
          {"briefing_row0", briefingLines(level).at(0)},
          {"victory_bits", level.victory.bits},
          {"kill_percent", level.victory.killPercent},
          {"time_limit_s", level.victory.timeLimitSeconds},
          {"occupy_count", level.victory.squaresToOccupy}};
}

Json jsonOf(Cell cell) { return {cell.x, cell.y, cell.floor}; }

std::string_view groupOf(const Record& record) {
  if (record.kind == Kind::Commando) return "commandos";
  if (isEnemy(record.kind)) return "enemies";
  if (!isItem(record.kind)) return "unknown_kinds";
  return record.owner == Owner::Ground ? "ground_items" : "carried_items";
}

Json measureLevel(const File& file) {
  const Level level = readLevel(file);
  const std::string saved = writeLevel(level);
  CHECK(saved == file.bytes);
  Json facts = ordersOf(level);
  facts["terrain_sha256"] = sha256(saved.substr(0, cellCount));
  for (int floor = 0; floor < floorCount; ++floor) {
    if (level.terrain.usesFloor(floor)) facts["stored_floors"].push_back(floor);
  }
  facts["entry"] = jsonOf(level.terrain.entry().value());
  facts["exit_squares"] = std::ranges::count(level.terrain.tiles, Tile::Exit);
  facts["occupation_squares"] = std::ranges::count(level.terrain.tiles, Tile::Occupation);

  std::map<std::string, int> counts{{"unknown_kinds", 0}};
  std::map<std::string, int> kinds;
  for (const Record& record : level.records) {
    if (!record.used()) continue;
    ++counts["records_used"];
    ++counts[std::string{groupOf(record)}];
    ++kinds[std::to_string(numberOf(record.kind))];
  }
  facts.update(Json(counts));
  facts["kinds"] = kinds;
  facts["datapacks"] = kinds["0"];
  facts["hostages"] = kinds["1"];

  Diagnostics found;
  const std::string exact = writeShrunk(level, ShrunkVariant::Exact, {"", found});
  facts["shrunk_size"] = exact.size();
  facts["shrunk_sha256"] = sha256(exact);
  CHECK(readShrunk({"", exact}, found).terrain.entry() == level.terrain.entry());
  const Level back =
      readShrunk({"", writeShrunk(level, ShrunkVariant::Lossless, {"", found})}, found);
  CHECK(back.terrain == level.terrain);
  CHECK(back.transporters == level.transporters);
  return facts;
}

template <typename List> int differences(const List& a, const List& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus{}, std::not_equal_to{});
}

Json measureScenario(const File& file) {
  Diagnostics found;
  const AmigaScenario scenario = readScenario(file, found);
  CHECK(found.all().empty());
  const Level level = convertExactly(scenario, {"", found});
  const std::string converted = writeLevel(level);
  std::string stream = unpackScenario(file);

  Json facts = ordersOf(level);
  facts["stream_bytes"] = stream.size();
  stream.resize(scenarioBytes);
  const auto opponents = [&](int type) {
    return std::ranges::count(scenario.opponents, type, &AmigaScenario::Opponent::type);
  };
  facts.update(
      {{"title", scenario.title},
       {"difficulty", scenario.difficulty},
       {"decoded_sha256", sha256(stream)},
       {"amiga_map_sha256", sha256(stream.substr(0, cellCount))},
       {"entry", jsonOf(scenario.entry)},
       {"opponents", 60 - opponents(0)},
       {"seekers", opponents(10)},
       {"marines", std::ranges::count(scenario.marines, true, &AmigaScenario::Marine::present)},
       {"chain", scenario.next},
       {"converted_terrain_sha256", sha256(converted.substr(0, cellCount))},
       {"converted_tail_sha256", sha256(converted.substr(13'430))},
       {"converted_sha256", sha256(converted)},
       {"converted_records", exactRecords(scenario).size()}});

  std::string twin = toPath(file.name).stem().string();
  for (char& letter : twin) letter = static_cast<char>(std::tolower(letter));
  if (std::filesystem::exists(test::sharedPath("corpus/breach/levels") / toPath(twin))) {
    const Level shipped = readLevel(realFile("levels/" + twin));
    facts["terrain_diff_vs_levels"] = differences(level.terrain.tiles, shipped.terrain.tiles);
    facts["record_diff_vs_levels"] = differences(level.records, shipped.records);
  }
  return facts;
}

Json factsOf(const Picture& picture, int width, int height) {
  std::string pixels;
  for (int i = 0; i < width * height; ++i) {
    pixels += static_cast<char>(picture.at(i % width, i / width));
  }
  return {{"width", width}, {"height", height}, {"pixels_sha256", sha256(pixels)}};
}

Json factsOf(const Picture& picture) {
  return factsOf(picture, picture.image.width, picture.image.height);
}

Json measureArt(const File& file) {
  Json facts;
  std::string colours;
  if (isGfx(file.bytes)) {
    for (const Picture& picture : readGfx(file)) {
      facts["resources"].push_back(factsOf(picture));
      facts["resources"].back()["tiles"] = picture.tiles;
    }
  } else if (isArray(file.bytes)) {
    const Picture picture = readArray(file);
    facts = factsOf(picture, 384, 528);
    facts["tiles"] = picture.tiles;
    for (const auto [r, g, b] : std::span{picture.palette}.first(64)) {
      colours += fmt::format("0{:x}{:x}{:x}", r / 17, g / 17, b / 17);
    }
    facts["colours_hex"] = colours;
  } else {
    const Picture picture = readIlbm(file);
    facts = factsOf(picture);
    for (const auto [r, g, b] : std::span{picture.palette}.first(16)) {
      colours += fmt::format("{:x}0{:x}0{:x}0", r / 17, g / 17, b / 17);
    }
    facts["cmap_hex"] = colours;
  }
  return facts;
}

/// The cells that are reached from `start`, given the cells that each leads to.
std::bitset<cellCount> flood(Cell start, auto stepsFrom) {
  std::bitset<cellCount> reached;
  for (std::vector frontier{start}; !frontier.empty();) {
    const Cell cell = frontier.back();
    frontier.pop_back();
    if (!cell.onMap() || reached[cell.slot()]) continue;
    reached.set(cell.slot());
    std::ranges::copy(stepsFrom(cell), std::back_inserter(frontier));
  }
  return reached;
}

/// Where the Amiga game lets a commando go next on foot, with every door open, in its own tiles.
std::vector<Cell> amigaSteps(const AmigaScenario& scenario, Cell from) {
  const auto tileAt = [&](Cell cell) {
    const int tile = cell.onMap() ? scenario.map[cell.slot()] : 0;
    return tile >= 36 && tile <= 47 ? std::array{48, 49, 50, 52}[tile % 4] : tile;
  };
  const auto isAmong = [](int tile, std::initializer_list<int> tiles) {
    return std::ranges::count(tiles, tile) != 0;
  };
  // The directions, clockwise from north, in which a tile cannot be left.
  static const std::map<int, unsigned> walledSides{{18, 0x1C}, {19, 0xC1}, {20, 0x70}, {21, 0x07},
                                                   {26, 0x1C}, {27, 0xC1}, {28, 0x70}, {29, 0x07},
                                                   {48, 0x40}, {49, 0x04}, {50, 0x0C}};
  constexpr std::array<Cell, 8> directions{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  const int here = tileAt(from);
  std::vector<Cell> steps;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const auto [dx, dy, floor] = directions[i];
    const auto isAcross = [&](int tile) {
      return i % 4 == 1 ? isAmong(tile, {20, 21, 23, 28, 29, 31, 49, 52})
                        : i % 4 == 3 && isAmong(tile, {18, 19, 22, 26, 27, 30, 48, 50});
    };
    if (walledSides.contains(here) && (walledSides.at(here) >> i & 1U) != 0) continue;
    if (!isAcross(tileAt(from.moved(dx, 0))) && !isAcross(tileAt(from.moved(0, dy))))
      steps.push_back(from.moved(dx, dy));
  }
  if (here == 34 || here == 35)
    steps.push_back({from.x, from.y, from.floor + (here == 34 ? 1 : -1)});
  for (const Link& link : scenario.transporters) {
    if (here == 63 && link.from == from) steps.push_back(link.to);
  }
  std::erase_if(steps, [&](Cell cell) {
    return isAmong(tileAt(cell),
                   {0, 22, 23, 24, 25, 30, 31, 32, 33, 51, 53, 54, 64, 65, 66, 70, 73});
  });
  return steps;
}

} // namespace

TEST_CASE("A commando reaches every cell that he can reach on the Amiga", "[shared][breach]") {
  std::size_t cells = 0;
  for (const auto& item :
       std::filesystem::directory_iterator{test::sharedPath("corpus/breach/scenarios")}) {
    Diagnostics found;
    const AmigaScenario scenario = readScenario(readFile(item.path()), found);
    Battle battle = startBattle(convertForPlay(scenario, {"", found}));
    for (Figure& figure : battle.figures) figure.presence = Presence::Waiting;
    for (Tile& tile : battle.terrain.tiles) tile = isClosedDoor(tile) ? toggledDoor(tile) : tile;
    const auto here = flood(battle.entry, [&](Cell from) {
      const Routes routes{battle, {.cell = from}, 7}; // the dearest step
      std::vector<Cell> steps;
      for (const Cell cell : cellsAround(from)) {
        if (routes.costTo(cell)) steps.push_back(cell);
      }
      for (const auto end : {battle.terrain.liftEnd(from), battle.transporterTarget(from)}) {
        if (end && battle.isFree(*end)) steps.push_back(*end);
      }
      return steps;
    });
    const auto amiga = flood(scenario.entry, [&](Cell from) { return amigaSteps(scenario, from); });
    CAPTURE(scenario.title);
    CHECK((amiga & ~here).count() == 0);
    // Walls must not leak. The one difference is that a table can be crossed here, as a floor can.
    AmigaScenario cleared = scenario;
    std::ranges::replace(cleared.map, 54, 72);
    CHECK((here ^ flood(cleared.entry, [&](Cell from) {
             return amigaSteps(cleared, from);
           })).count() == 0);
    cells += amiga.count();
  }
  CHECK(cells > 5000);
}

TEST_CASE("Real songs and art convert to what the port's tools made", "[shared][breach]") {
  Diagnostics found;
  CHECK(convertSong(realFile("sound/title1"), found) == realFile("sound/t1").bytes);
  CHECK(convertSong(realFile("sound/fail1"), found) == realFile("sound/f1").bytes);
  std::vector<File> sheets;
  for (const auto& item :
       std::filesystem::directory_iterator{test::sharedPath("corpus/breach/art")})
    sheets.push_back({item.path().filename().string(), readFile(item.path()).bytes});
  CHECK(sha256(packArt(realFile("art/gfx.par"), test::stackOf(sheets), found)) ==
        sha256(realFile("art/gfx").bytes));
}

TEST_CASE("Real Breach levels load, save and shrink as measured", "[shared][breach]") {
  compareAll("levels/", measureLevel, 6);
}

TEST_CASE("Real Amiga scenarios decode and convert as measured", "[shared][breach]") {
  compareAll("scenarios/", measureScenario, 10);
}

TEST_CASE("Real Breach art decodes as measured", "[shared][breach]") {
  compareAll("art/", measureArt, 7);
}

} // namespace adjoin::retro::breach::breach_real_test
