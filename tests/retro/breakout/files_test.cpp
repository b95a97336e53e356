#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/files/convert.hpp"
#include "retro/breakout/files/level_set.hpp"
#include "retro/breakout/files/map_file.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/breakout/files/ron_syntax.hpp"
#include "tests/support/damage.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sha256.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <random>

namespace adjoin::retro::breakout::breakout_test {
namespace {

using namespace test;
using Catch::Contains;

constexpr std::size_t secondRecord = 8 + 432;

MapRecord recordOf(std::string name, std::uint8_t gravityIcon = 3) {
  MapRecord record{std::move(name)};
  record.tiles[gravityCell] = gravityIcon;
  record.tiles[{4, 2}] = 12;
  return record;
}

std::string twoLevelMap() { return writeMap(std::array{recordOf("One"), recordOf("Two")}); }

Level sampleLevel() {
  Level level{7, "Caf\xC3\xA9\nsecond line", "Me", glm::dvec3{1.5, 0, -2}};
  level.bricks[{4, 2}] = Brick::Bomb;
  return level;
}

Level parsed(const std::string& text) {
  Diagnostics diagnostics;
  Level level = readRon({"a.ron", text}, diagnostics).level;
  CHECK(describeAll(diagnostics).empty());
  return level;
}

struct Converted {
  std::vector<OutputFile> outputs;
  std::string findings;
};

Converted converted(const std::vector<File>& files, const std::string& format,
                    std::optional<std::string> author = {}, bool exact = false) {
  Diagnostics diagnostics;
  const auto outputs =
      convert({{stackOf(files), {}}, "out", format, exact, std::move(author)}, diagnostics);
  REQUIRE(outputs);
  return {*outputs, describeAll(diagnostics)};
}

Converted toRon(const std::string& map) { return converted({{"A.MAP", map}}, "RON"); }
Converted toMap(const Level& level) { return converted({{"level_1.ron", writeRon(level)}}, "MAP"); }

MapRecord firstRecord(const std::string& map) {
  Diagnostics ignored;
  return MapFile{{"A.MAP", map}, ignored}.record(1, ignored);
}

nlohmann::json recorded() {
  return nlohmann::json::parse(readFile(sharedPath("corpus/yaac/expected.json")).bytes);
}

} // namespace

TEST_CASE("A MAP holds what was written to it, under either magic", "[breakout]") {
  const std::array records{recordOf("Fifteen letters"), recordOf("", 7)};
  std::string bytes = writeMap(records);
  CHECK(bytes.substr(0, 8) == "ML01" + bytesOf(2));
  CHECK(bytes.size() == 8 + 3 * 432); // the game reads one record past the count

  bytes.replace(0, 4, GENERATE("ML01", "MAP"), 4); // the second ends in a zero byte
  const bool hasSpareRecord = GENERATE(true, false);
  Diagnostics diagnostics;
  const MapFile map{{"A.MAP", bytes.substr(0, hasSpareRecord ? bytes.size() : 8 + 2 * 432)},
                    diagnostics};
  REQUIRE(map.count() == 2);
  CHECK(map.record(1, diagnostics) == records[0]);
  CHECK(map.record(2, diagnostics) == records[1]);
  CHECK(diagnostics.all().empty());
}

TEST_CASE("Tiles become the remake's bricks, and icons its gravity", "[breakout]") {
  const auto [tile, number] = GENERATE(table<int, int>({{0, 0},
                                                        {2, 2},
                                                        {3, 0},
                                                        {11, 0},
                                                        {12, 20},
                                                        {13, 10},
                                                        {16, 13},
                                                        {17, 21},
                                                        {53, 57},
                                                        {54, 90},
                                                        {61, 97},
                                                        {62, 162},
                                                        {155, 255}}));
  CHECK(numberOf(brickOf(tile)) == number);
  if (number != 0) CHECK(tileOf(brickOf(tile)) == tile);

  CHECK(levelOf(recordOf("A", 5), 1).gravity == glm::dvec3{10, 0, 0});
  CHECK(levelOf(recordOf("A", 7), 1).description == "YAAC - A - Queer Gravity (Random)");
  CHECK_FALSE(levelOf(recordOf("A", 8), 1).gravity);
}

TEST_CASE("A damaged MAP names the level and the place", "[breakout]") {
  std::string map = twoLevelMap();
  CHECK(toRon(map).findings.empty());
  std::string cause;
  SECTION("cut short") {
    map.resize(secondRecord + 100);
    cause = "level 2 of 2 is cut short: its record needs bytes 440 to 871, and the file has 540";
  }
  SECTION("with a count that no file could hold") {
    map.replace(4, 4, bytesOf(UINT32_MAX));
    cause = "level 4 of 4294967295 is cut short";
  }
  SECTION("with a long name") {
    map[secondRecord] = 16;
    cause = "level 2, byte 440: the name's length is 16; the most is 15 [bad-record]";
  }
  SECTION("with a wrong size") {
    map[secondRecord + 20] = 21;
    cause = "level 2 (Two), byte 460: the height is 21, and must be 20 [bad-record]";
  }
  SECTION("with a tile that no brick's number can hold") {
    map[secondRecord + 32 + 43] = '\x9C';
    cause = "level 2 (Two), row 3, column 4 (byte 515): unknown brick 156 [unknown-brick]";
  }
  SECTION("of another kind") {
    Diagnostics ignored;
    CHECK_THROWS_WITH(MapFile({"A.MAP", "GIF89a.."}, ignored), Contains("is not a YaAC map"));
    return;
  }
  CHECK_THROWS_WITH(toRon(map), Contains("A.MAP") && Contains(cause));
}

TEST_CASE("One damaged record leaves the others to be played", "[breakout]") {
  std::string map = twoLevelMap();
  map[8] = 99;
  Diagnostics diagnostics;
  const LevelSet set = loadMap({{"A.MAP", map}, diagnostics});
  CHECK_THROWS_AS(set.at(0).use(diagnostics), InputError);
  CHECK(titleOf(set.at(1).use(diagnostics)) == "Two");

  CHECK(loadMap({{"A.MAP", twoLevelMap().substr(0, 500)}, diagnostics}).size() == 1);
  CHECK(diagnostics.count(findings::shortMap) == 1);
}

TEST_CASE("A MAP converts to numbered RON files", "[breakout]") {
  MapRecord record = recordOf("a \"b\\\" \xE9", 4);
  const auto [outputs, findings] = toRon(writeMap(std::array{recordOf("One"), record}));
  REQUIRE(outputs.size() == 2);
  CHECK(outputs[1].path == "out/level_002.ron");
  CHECK_THAT(outputs[1].bytes, Catch::StartsWith(R"ron(LevelDefinition(
    number: 2,
    description: Some("YAAC - a \"b\\\" é - 5G (Light Gravity)"),
    author: Some("Christian Ledermann"),
    gravity: Some((2.0, 0.0, 0.0)),
    matrix: [
        [0, 0, )ron") && Catch::EndsWith("0, 0]\n    ],\n)\n"));

  SECTION("and back, with nothing lost") {
    const auto back = converted({{"b.ron", outputs[0].bytes}, {"a.ron", outputs[1].bytes}}, "MAP");
    CHECK(back.outputs.at(0).bytes == writeMap(std::array{recordOf("One"), record}));
    CHECK(back.findings.empty());
  }
  SECTION("by any author") {
    CHECK(
        parsed(converted({{"A.MAP", twoLevelMap()}}, "RON", "\"Me\"\t").outputs[0].bytes).author ==
        "\"Me\"\t");
  }
  SECTION("with a word about what is no brick") {
    record.tiles[multiplierCell] = 9;
    record.tiles[{5, 5}] = 72;
    record.tiles[{6, 5}] = 73;
    CHECK_THAT(toRon(writeMap({&record, 1})).findings,
               Contains("multiplier, x3 [left-out]") && Contains("1 tile from the score") &&
                   Contains("row 6, column 7 (byte 146): unknown brick 73"));
  }
}

TEST_CASE("Converting a MAP says when a level lies past its count", "[breakout]") {
  std::string map = writeMap(std::array{recordOf("One"), recordOf("Two")});
  CHECK(toRon(map).findings.empty()); // the record past its count is blank
  map[4] = 1;
  CHECK(toRon(map).outputs.size() == 1);
  CHECK_THAT(toRon(map).findings, Contains("level 2 is left out, since the header counts 1"));
  CHECK_THROWS_WITH(converted({{"A.MAP", map}}, "RON", {}, true), Contains("[left-out]"));
  CHECK(toRon(map.substr(0, 800)).findings.empty());
}

TEST_CASE("Converting to a MAP says what it cannot hold", "[breakout]") {
  Level level{1, "Short", {}, glm::dvec3{10, 0, 0}};
  CHECK(toMap(level).findings.empty());
  std::string lost;
  SECTION("a long description") {
    level.description = "\n  Caf\xC3\xA9 \xE2\x82\xAC and much more\n";
    CHECK(firstRecord(toMap(level).outputs[0].bytes).name == "Caf\xE9 ? and much");
    lost = "the description";
  }
  SECTION("an author") {
    level.author = "Me";
    lost = "the author";
  }
  SECTION("a gravity between its own") {
    level.gravity->x = 17;
    CHECK(firstRecord(toMap(level).outputs[0].bytes).tiles[gravityCell] == 6);
    lost = "the gravity (17, 0, 0); this becomes 20G";
  }
  SECTION("a brick where it keeps the gravity") {
    level.bricks[gravityCell] = Brick::Solid;
    lost = "the 90 at row 1, column 1";
  }
  SECTION("a gap in the numbers") {
    level.number = 9;
    lost = "the number 9; this becomes level 1";
  }
  CHECK_THAT(toMap(level).findings, Contains("a MAP cannot hold " + lost));
  CHECK_THROWS_WITH(converted({{"a.ron", writeRon(level)}}, "MAP", {}, true), Contains(lost));
}

TEST_CASE("Any level comes back from RON as it was", "[breakout]") {
  std::minstd_rand random;
  for (int round = 0; round < 50; ++round) {
    Level level{static_cast<std::uint32_t>(random()), "", {}, {}};
    for (int i = 0; i < 20; ++i) *level.description += static_cast<char>(random() % 128);
    if (round % 2 == 0)
      level.gravity = glm::dvec3{1.0 / static_cast<double>(random()), -round, round / 7.0};
    for (Brick& brick : level.bricks.cells) brick = brickOf(static_cast<int>(random() % 73));
    REQUIRE(parsed(writeRon(level)) == level);
  }
}

TEST_CASE("RON reads the same however people edit and save it", "[breakout]") {
  const std::string clean = writeRon(sampleLevel());
  const auto withDescription = [&](const std::string& text) {
    return replaced(clean, "\"Caf\xC3\xA9\\nsecond line\"", text);
  };
  const std::string raw = withDescription("r#\"Caf\xC3\xA9\nsecond line\"#");
  for (const std::string& text : {
           raw,
           replaced(raw, "\n", "\r\n"),
           replaced(raw, "\n", "\r"),
           "\xEF\xBB\xBF" + clean + "\x1A",
           replaced(clean, "\xC3\xA9", "\xE9"),
           withDescription(R"("Caf\u{e9}\u000Asecond\x20line")"),
           replaced(replaced(clean, "    number: 7,\n", ""), "],\n)\n", "],number:7)"),
           replaced(replaced(clean, "0]", "0,\t]"), "-2.0)", "-2,),"),
           "// a level\n#![enable(implicit_some)]\n" + replaced(clean, "Some(\"Me\")", "\"Me\""),
           replaced(clean, "matrix: [", "matrix /* a */ : /* b /* c */ */ // d\n ["),
           "#![enable(implicit_some)] " + clean,
           replaced(clean, "LevelDefinition", ""),
           replaced(clean, "    ", "\u00A0"),
           replaced(clean,
                    "number:", R"x(presentation: Some((a: {"b": [")"]}, c: None)), number:)x"),
       }) {
    CAPTURE(text.substr(0, 200));
    CHECK(parsed(text) == sampleLevel());
  }
  CHECK(parsed(withDescription(R"x(r##"a"#\b"##)x")).description == R"(a"#\b)");
}

TEST_CASE("A number may be written in any of RON's ways", "[breakout]") {
  const auto levelWith = [](const std::string& brick, const std::string& pull) {
    Diagnostics ignored;
    const auto text =
        fmt::format("(number: {0}, matrix: [[{0}]], gravity: ({1}, 0, 0))", brick, pull);
    return readRon({"a.ron", text}, ignored).level;
  };
  for (const auto* twenty :
       {"+20", "2_0", "0x14", "0o24", "0b1_0100", "20u8", "20_i8", "0x14u128"}) {
    CAPTURE(twenty);
    const Level level = levelWith(twenty, twenty);
    CHECK(level.number == 20);
    CHECK(level.bricks[{0, 0}] == Brick::Plain);
    CHECK(level.gravity->x == 20);
  }
  for (const auto* pull : {"-128.", "-1_28.0f32", "-128f64", "-.128E+3", "-0x80i8"}) {
    CAPTURE(pull);
    CHECK(levelWith("0xFf", pull).gravity->x == -128);
  }
  for (const auto* brick :
       {"0x", "0b2", "0o8", "0x100", "0x-0", "-1", "128i8", "2u", "2u7", "2f32"}) {
    CHECK_THROWS_WITH(levelWith(brick, "0"), Contains(fmt::format("found '{}'", brick)));
  }
  for (const auto* pull : {"1.5u8", "-1u8", "256u8", "-129i8", "1f16", "f32", "0x1f32", "inff32"}) {
    CHECK_THROWS_WITH(levelWith("0", pull), Contains(fmt::format("found '{}'", pull)));
  }
}

TEST_CASE("A mistake in RON is given its line and column", "[breakout]") {
  const auto [from, to, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"7,", "7", "a.ron:3:5: error: expected ',' or ')', found 'description:' [bad-ron]"},
      {"7,", "-7,", "a.ron:2:13: error: expected the level's number, found '-7'"},
      {"number: 7,", "", "a.ron:1:1: error: the level has no 'number'"},
      {"author", "description", "a.ron:4:18: error: 'description' is given twice"},
      {"\"Me\"", "\"Me", "a.ron:4:18: error: this string is never closed"},
      {"\"Me\"", "r#\"Me\"", "a.ron:4:18: error: this string is never closed"},
      {"\"Me\"", R"("C:\Me")", "a.ron:4:22: error: expected an escape"},
      {"\"Me\"", "\u201CMe\u201D",
       "a.ron:4:18: error: expected a value, found '\u201C', which is not"},
      {"1.5", "1,5", "a.ron:5:19: error: gravity needs 3 numbers, and has 4; write decimals"},
      {"1.5", "nan", "a.ron:5:20: error: expected a number from -1000 to 1000, found 'nan'"},
      {"40", "256", "a.ron:9:22: error: expected a brick from 0 to 255 at row 3, column 5"},
      {"],\n)\n", "],\n", "found the end of the file"},
      {"],\n)\n", "],\n))", "a.ron:28:2: error: expected the end of the file"},
      {"7", std::string(100'000, '['), "nested more than 32 deep [over-limit]"},
      {"7", replaced(std::string(50'000, '.'), ".", "/* "), "nested more than 32 deep"},
      {"7", std::string(maxRonBytes, '7'), "[over-limit]"},
      {"Level", "\xFF\xFE", "UTF-16"},
  }));
  CHECK_THROWS_WITH(parsed(replaced(writeRon(sampleLevel()), from, to)), Contains(cause));
}

TEST_CASE("A RON level with a slip still loads, with a finding", "[breakout]") {
  Diagnostics diagnostics;
  const File file{"a.ron", "(number: 1,\n gravty: None,\n matrix: [[20, 14], []])"};
  const Level level = readRon(file, diagnostics).level;
  CHECK(level.bricks[{0, 0}] == Brick::Plain);
  CHECK_THAT(describeAll(diagnostics),
             Contains("did you mean 'gravity'? [unknown-field]") &&
                 Contains("the matrix has 2 rows, and is padded to 20 [matrix-size]") &&
                 Contains("row 2 has 0 cells") &&
                 Contains("a.ron:3:16: error: row 1, column 2: unknown brick 14"));
  CHECK_THROWS_WITH(converted({file}, "MAP"), Contains("unknown brick 14"));
}

TEST_CASE("RON files are ordered by their numbers", "[breakout]") {
  const auto numbered = [](std::uint32_t number) { return writeRon({number}); };
  const GameFiles gameFiles{stackOf({{"a.ron", numbered(10)},
                                     {"b.ron", numbered(2)},
                                     {"c.ron", numbered(10)},
                                     {"level_5.ron", "("},
                                     {"manifest.ron", "(profiles: [])"}})};
  std::string order;
  for (const ParsedLevel& each : loadRonFiles(gameFiles.files, ronLevelFiles(gameFiles))) {
    order += each.name +
             (each.findings.empty() ? "" : ":" + std::string{each.findings[0].code.name}) + " ";
  }
  CHECK(order == "b level_5:bad-ron a c:same-number ");
}

TEST_CASE("No damage to a breakout level does worse than give an error", "[breakout]") {
  int refused = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    try {
      Diagnostics ignored;
      std::ignore = readRon({"a.ron", damaged(writeRon(sampleLevel()), seed)}, ignored);
      std::ignore = loadMap({{"A.MAP", damaged(twoLevelMap(), seed)}, ignored});
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > 30);
}

TEST_CASE("YAAC.MAP converts to the published files, and back", "[breakout][shared]") {
  const File original = readFile(sharedPath("corpus/yaac/YAAC.MAP"));
  const auto outputs = toRon(original.bytes).outputs;
  REQUIRE(outputs.size() == 100);
  std::vector<std::string> texts;
  std::vector<File> files;
  for (const auto& [path, bytes] : outputs) {
    texts.push_back(bytes);
    files.push_back({path.filename().string(), bytes});
  }
  const auto levels = recorded()["YAAC.MAP"]["levels"];
  for (std::size_t i = 0; i < texts.size(); ++i)
    CHECK(sha256(texts[i]) == levels[i]["ron_sha256"].get<std::string>());

  const auto back = converted(files, "MAP", {}, true);
  CHECK(std::ranges::equal(toRon(back.outputs.at(0).bytes).outputs, texts, {}, &OutputFile::bytes));
}

TEST_CASE("RON levels that people have edited load as recorded", "[breakout][shared]") {
  const std::string name = GENERATE("level_001.ron", "level_002.ron", "level_999.ron");
  const auto wanted = recorded()["ron-variants/" + name];
  Diagnostics diagnostics;
  const File file = readFile(sharedPath("corpus/yaac/ron-variants/" + name));
  const RonFile ron = readRon(file, diagnostics);
  const RonValue root = parseRon(file);
  const auto& rows = std::ranges::find(root.items, "matrix", &RonValue::key)->items;
  std::string cells;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y].items); ++x) {
      cells += static_cast<char>(isOnGrid({x, y}) ? numberOf(ron.level.bricks[{x, y}])
                                                  : std::stoi(rows[y].items[x].text));
    }
  }
  CHECK(sha256(cells) == wanted["matrix_sha256"].get<std::string>());
  CHECK(rows.size() == wanted["rows"].get<std::size_t>());
  CHECK(ron.level.number == wanted["number"].get<std::uint32_t>());
  const auto& gravity = ron.level.gravity;
  CHECK((gravity ? nlohmann::json{gravity->x, gravity->y, gravity->z} : nlohmann::json{}) ==
        wanted["gravity"]);
  CHECK(diagnostics.all().size() == (rows.size() == gridSide ? 0 : 1));
}

} // namespace adjoin::retro::breakout::breakout_test
