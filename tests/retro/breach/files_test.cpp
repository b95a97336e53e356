#include "formats/core/path.hpp"
#include "retro/breach/files/art.hpp"
#include "retro/breach/files/art_packer.hpp"
#include "retro/breach/files/codes.hpp"
#include "retro/breach/files/convert.hpp"
#include "retro/breach/files/level_file.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "tests/retro/breach/samples.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::retro::breach::breach_test {
namespace {

namespace samples = test::breach_samples;
using Catch::Contains;
using Lines = std::vector<std::string>;
using test::describeAll;

std::string noise(std::size_t size, unsigned seed) {
  std::mt19937 random{seed};
  std::string bytes(size, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

/// Floors 2 and 4, with a transporter between them and a free slot between two records.
Level twoFloors() {
  Level level = blankLevel();
  level.terrain.set({1, 1, 2}, Tile::Entry);
  level.terrain.set({2, 2, 4}, Tile::Exit);
  level.records[0] = {StoredCell::of({5, 6, 2}), Owner{1}, Kind::Tank};
  level.records[2] = {StoredCell::of({7, 8, 4}), Owner::Ground, Kind::Hostage};
  level.transporters[3] = {StoredCell::of({1, 1, 2}), StoredCell::of({2, 2, 4})};
  level.victory = {.bits = 5, .timeLimitSeconds = 0x1234};
  return level;
}

struct Converted {
  Diagnostics found;
  Level level;

  explicit Converted(const samples::Scenario& scenario, decltype(convertForPlay) how)
      : level{how(readScenario({"A.B2S", scenario.packed()}, found), {"A.B2S", found})} {}

  [[nodiscard]] auto count(Kind kind) const {
    return std::ranges::count(level.records, kind, &Record::kind);
  }
};

bool recognised(const File& file, bool isNamed) {
  return isLevelFile({file.name, file.bytes.size(), [&] { return file; }}, isNamed);
}

} // namespace

TEST_CASE("A Breach level", "[breach]") {
  SECTION("keeps every byte, whatever they are") {
    const std::string bytes = noise(levelBytes, GENERATE(1U, 2U, 3U));
    CHECK(writeLevel(readLevel({"noise", bytes})) == bytes);
  }
  SECTION("is big-endian, with rows first") {
    const std::string bytes = writeLevel(twoFloors());
    CHECK(bytes[2 * 2500 + 51] == 29);
    CHECK(bytes.substr(12'530, 6) == samples::bytes({5, 6, 1, 37}) + samples::words({5000}));
    CHECK(bytes.substr(14'050) == samples::bytes({5, 0, 0x12, 0x34, 0, 0}));
  }
  SECTION("of the wrong size is refused with both sizes") {
    Diagnostics found;
    CHECK_THROWS_WITH(readLevelFile({"river", std::string(14'000, '\0')}, found, found),
                      Contains("wrong size") && Contains("14000") && Contains("14056"));
  }
  SECTION("is known by its size and records in a folder, and by its name when named") {
    const std::string level = writeLevel(twoFloors());
    CHECK(recognised({"river", level}, false));
    CHECK_FALSE(recognised({"river.bak", level}, false));
    CHECK(recognised({"river.bak", level}, true));
    CHECK_FALSE(recognised({"LICENSE", std::string(levelBytes, 'x')}, false));
    CHECK_FALSE(recognised({"river", "short"}, false));
    CHECK(recognised({"river", "short"}, true));
    CHECK(recognised({"cut.breach", "short"}, false));
    CHECK_FALSE(recognised({"gfx", samples::gfx()}, true));
    CHECK_FALSE(recognised({"text", samples::ilbm(true)}, true));
  }
}

TEST_CASE("A Breach briefing", "[breach]") {
  Level level = blankLevel();
  SECTION("breaks between words, whatever ends its lines") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    CHECK_FALSE(setBriefing(level, "Cross the river by night and hold the far bank." + end + end +
                                       "Good\tluck." + end));
    CHECK(briefingLines(level) ==
          Lines{"Cross the river by night and hold", "the far bank.", "", "Good luck."});
  }
  SECTION("fills fifteen rows and no more") {
    CHECK_FALSE(setBriefing(level, std::string(540, 'x')));
    const Level full = level;
    CHECK_THAT(setBriefing(level, std::string(541, 'y')).value(), Contains("16 rows"));
    CHECK_THAT(setBriefing(level, "caf\xC3\xA9").value(), Contains("ASCII"));
    CHECK(level == full);
  }
  SECTION("ends at a NUL") {
    CHECK_FALSE(setBriefing(level, "one\ntwo"));
    level.briefing[2] = '\0';
    CHECK(briefingLines(level) == Lines{"on"});
  }
}

TEST_CASE("A Breach wall joins its own family and closed doors", "[breach]") {
  Terrain terrain;
  terrain.set({49, 1, 0}, Tile::ThinWall);
  terrain.set({49, 0, 0}, Tile::ThinWall);
  terrain.set({49, 2, 0}, Tile::HeavyWall);
  terrain.set({48, 1, 0}, Tile::HeavyDoorEastWest);
  terrain.set({0, 2, 0}, Tile::ThinWall); // next in the file, but not beside it
  joinWalls(terrain);
  CHECK(numberOf(terrain.at({49, 1, 0})) == 160 + 1 + 8);
  CHECK(terrain.at({49, 2, 0}) == Tile::HeavyWall);
}

TEST_CASE("A shrunk Breach level", "[breach]") {
  Diagnostics found;
  const Level level = twoFloors();
  const std::string lossless = writeShrunk(level, ShrunkVariant::Lossless, {"in", found});
  CHECK(found.all().empty());

  SECTION("keeps all that play uses") {
    Level expected = level;
    std::swap(expected.records[1], expected.records[2]);
    CHECK(readShrunk({"s", lossless}, found) == expected);
    CHECK(found.count(codes::guessedFloors) == 0);
  }
  SECTION("in the exact form says what it drops, and has its floors guessed") {
    const std::string exact = writeShrunk(level, ShrunkVariant::Exact, {"in", found});
    CHECK(exact.size() == 548 + 2 * 6 + 2 * 2500);
    CHECK(exact == lossless.substr(0, lossless.size() - 86));
    CHECK_THAT(describeAll(found), Contains("1 transporter") && Contains("(2, 4)"));

    const Level loaded = readShrunk({"s", exact}, found);
    CHECK(found.count(codes::guessedFloors) == 1);
    CHECK(loaded.terrain.entry() == Cell{1, 1, 2});
    CHECK(loaded.terrain.at({2, 2, 4}) == Tile::Exit);
    CHECK(loaded.terrain.at({0, 0, 0}) == Tile::Blank);
  }
  SECTION("is refused when it lists other floors than it holds") {
    std::string damaged = lossless;
    damaged[damaged.size() - 86] = 1;
    CHECK_THROWS_WITH(readShrunk({"s", damaged}, found), Contains("holds 2 floors and lists 1"));
  }
}

TEST_CASE("An Amiga scenario's bit stream", "[breach]") {
  samples::Scenario scenario;
  std::string file = scenario.packed();
  Diagnostics found;
  const auto read = [&] { return readScenario({"A.B2S", file}, found); };

  SECTION("gives back what was packed") {
    CHECK(unpackScenario({"A.B2S", file}) == scenario.data);
    CHECK(read().title == "SAMPLE");
    CHECK(read().victory == Victory{4, 50, 600, 2});
    CHECK(found.all().empty());
  }
  SECTION("may stop in the padding") {
    file.resize(file.size() - 20);
    CHECK(read().entry == Cell{1, 2, 0});
  }
  SECTION("may not stop sooner") {
    file.resize(1000);
    CHECK_THROWS_WITH(read(), Contains("bit stream ends after"));
    file.resize(100);
    CHECK_THROWS_WITH(read(), Contains("cut short"));
  }
  SECTION("needs a sound table of ranks") {
    file[30] = 9;
    CHECK_THROWS_WITH(read(), Contains("byte 30 gives rank 9"));
    file[30] = 1;
    CHECK_THROWS_WITH(read(), Contains("a second time"));
  }
  SECTION("may use only the ranks that it has") {
    file[300] = 0x10;
    CHECK_THROWS_WITH(read(), Contains("broken bit stream") && Contains("rank 4"));
  }
  SECTION("that has slipped is reported") {
    scenario.data.insert(0, 1, 87);
    file = scenario.packed();
    std::ignore = read();
    CHECK(found.count(codes::damagedScenario) == 1);
  }
}

TEST_CASE("Converting an Amiga scenario", "[breach]") {
  samples::Scenario scenario;

  SECTION("keeps a slanting wall and its door, and moves what stands in the door") {
    for (int i = 10; i < 15; ++i) scenario.tile({i, i, 0}, i == 12 ? 37 : 20);
    scenario.object(0, 11, {11, 11, 0});
    scenario.opponent(0, 1, {12, 12, 0});
    const Level played = Converted{scenario, convertForPlay}.level;
    CHECK(played.terrain.separates({10, 11, 0}, {11, 10, 0}));
    CHECK(isClosedDoor(played.terrain.at({12, 12, 0})));
    CHECK(played.records[0].cell() == Cell{11, 11, 0});
    CHECK(played.terrain.at(played.records[1].cell().value()) == Tile::Dirt);

    const Converted exact{scenario, convertExactly};
    CHECK(exact.level.terrain.at({12, 12, 0}) == Tile::Floor);
    CHECK(exact.level.terrain.at({10, 10, 0}) == Tile::HeavyWall);
    CHECK_THAT(describeAll(exact.found), Contains("1 door cell"));
  }
  SECTION("lets nobody step between solid walls that touch at a corner") {
    for (int i = 10; i < 15; ++i) scenario.tile({i, i, 0}, 31);
    const Terrain played = Converted{scenario, convertForPlay}.level.terrain;
    CHECK(played.separates({10, 11, 0}, {11, 10, 0}));
    CHECK_FALSE(played.separates({10, 11, 0}, {11, 12, 0}));
  }
  SECTION("keeps the only way out, which is through the open parts of walls' cells") {
    for (int i = 0; i < 50; ++i) scenario.tile({20, i, 0}, 30);
    scenario.tile({20, 7, 0}, 26); // open to the west and north
    scenario.tile({20, 6, 0}, 27); // open to the south and east
    const Converted played{scenario, convertForPlay};
    CHECK(played.level.terrain.at({20, 7, 0}) == Tile::ThinSlant);
    CHECK_THAT(describeAll(played.found), Contains("50 wall cells"));
  }
  SECTION("skips junk, and says so") {
    scenario.object(0, 0, {3, 3, 0});
    scenario.object(1, 15, {}, true);
    scenario.opponent(0, 10, {4, 5, 1});
    scenario.opponent(1, 2, {70, 5, 1});
    scenario.marine(0, true, {2, 99});
    scenario.marine(1, false, {2, 99});
    scenario.tile({9, 9, 0}, 62);
    const Converted played{scenario, convertForPlay};
    CHECK(played.level.records[0] == Record{StoredCell::of({4, 5, 1}), Owner{1}, Kind::Robot});
    CHECK(played.count(Kind::Commando) == 9);
    CHECK(played.count(Kind::SmokeBomb) == 1);
    CHECK(std::ranges::count_if(played.level.records, &Record::used) == 11);
    CHECK_THAT(describeAll(played.found), Contains("3 inventory slots, 1 object, 1 opponent") &&
                                              Contains("1 seeker") && Contains("1 stun field"));
    CHECK(Converted{scenario, convertExactly}.count(Kind{130}) == 1);
  }
  SECTION("loses items before commandos when there is too much") {
    for (std::size_t i = 0; i < 60; ++i) scenario.object(i, 47, {3, 3, 0});
    for (std::size_t i = 0; i < 60; ++i) scenario.opponent(i, 1, {4, 4, 0});
    for (std::size_t i = 0; i < 9; ++i) scenario.marine(i, true, {1, 2, 3, 4, 5});
    const Converted played{scenario, convertForPlay};
    CHECK(played.count(Kind::Commando) == 9);
    CHECK_THAT(describeAll(played.found), Contains("174 records"));
    CHECK(Converted{scenario, convertExactly}.count(Kind::Commando) == 5);

    scenario.object(58, 25, {}, true);
    scenario.object(59, 9, {}, true);
    scenario.marine(8, true, {1, 2, 3, 59, 60});
    const Converted armed{scenario, convertForPlay};
    CHECK(armed.count(Kind::LaserPistol) == 1);
    CHECK(armed.count(Kind::DataPack) == 1);
  }
  SECTION("keeps a passage between walls, and the walls on both sides") {
    const auto slant = [&](int offset) {
      for (int y = 10; y < 20; ++y) {
        scenario.tile({30 - y + offset, y, 0}, 26);
        scenario.tile({31 - y + offset, y, 0}, 27);
      }
    };
    slant(0);
    slant(2);
    CHECK_THAT(describeAll(Converted{scenario, convertForPlay}.found), Contains("40 wall cells"));
    const Terrain played = Converted{scenario, convertForPlay}.level.terrain;
    CHECK_FALSE(played.separates({16, 15, 0}, {17, 15, 0}));
    CHECK_FALSE(played.separates({16, 15, 0}, {17, 14, 0}));
    CHECK(played.separates({16, 15, 0}, {15, 15, 0}));
    CHECK(played.separates({16, 15, 0}, {17, 16, 0}));
  }
}

TEST_CASE("Breach's art is packed from a list of sheets", "[breach]") {
  RgbImage sheet{24, 8, std::vector<Rgb>(192)};
  sheet.pixels[9] = {0xF0, 0x20, 0};
  const auto pack = [&](const std::string& list) {
    Diagnostics found;
    return packArt({"a.par", list}, test::stackOf({{"SHEET.png", encodePng(sheet)}}), found);
  };
  const std::string blank(32, '\0');
  CHECK(pack("1\r\n0,sheet,3,1\r\n") == samples::words({0, 4, 2, 0x0301, 0, 0x002F}) +
                                            blank.substr(4) + samples::words({0, 1, 0}) + blank +
                                            samples::bytes({1}) + blank.substr(1));
  CHECK(pack("\uFEFF1\n0,sheet,3,1") == pack("1\n0,sheet,3,1"));
  CHECK_THROWS_WITH(pack("1\n0,sheet,4,1"), Contains("smaller than the 32 x 8"));
  CHECK_THROWS_WITH(pack("1\n0,other,1,1"), Contains("no sheet 'other'"));
  CHECK_THROWS_WITH(pack("2\n0,sheet,1,1"), Contains("no line for number 1"));
  CHECK_THROWS_WITH(pack("1\n1,sheet,1,1"), Contains("from 0 to 0"));
  for (std::uint8_t i = 0; i < 16; ++i) sheet.pixels[24 + i].b = static_cast<std::uint8_t>(i * 16);
  CHECK_THROWS_WITH(pack("1\n0,sheet,3,1"), Contains("first 16 colours"));
}

TEST_CASE("Breach's art", "[breach]") {
  using Pixel = RgbaImage::Pixel;
  Diagnostics found;

  SECTION("is read from ILBM, packed or not") {
    const Picture picture = readIlbm({"a", samples::ilbm(GENERATE(false, true))});
    CHECK(std::vector<int>{picture.at(0, 0), picture.at(1, 0), picture.at(2, 0), picture.at(3, 0),
                           picture.at(15, 1)} == std::vector{1, 2, 3, 0, 1});
    CHECK(picture.palette[2] == Rgb{0, 0x88, 0});
  }
  SECTION("comes from the sheets before gfx, with colour 0 clear but in terrain") {
    const Art art =
        loadArt(test::stackOf({{"gfx", samples::gfx()}, {"OBJECTS", samples::ilbm(true)}}), found);
    CHECK(art.objects.pixels[1] == Pixel{0, 0x88, 0, 255});
    CHECK(art.objects.pixels[3] == Pixel{});
    CHECK(art.background.pixels[1] == Pixel{0, 0, 0xEE, 255});
    CHECK(art.background.pixels[2] == Pixel{0, 0, 0, 255});
    CHECK(art.background.pixels[24] == Pixel{}); // a picture that no file has
  }
  SECTION("from array is moved to where the sheets have it") {
    const Art art = loadArt(test::stackOf({{"array", samples::array(24, 36)}}), found);
    CHECK(art.monsters.pixels[std::size_t{48} * art.monsters.width] == Pixel{0, 255, 0, 255});
  }
  SECTION("that is damaged is reported and left out") {
    const Art art = loadArt(test::stackOf({{"gfx", samples::gfx().substr(0, 90)},
                                           {"array", "short"},
                                           {"objects", samples::ilbm(true).substr(0, 70)}}),
                            found);
    CHECK(found.count(codes::unreadable) == 3);
    CHECK(art.objects.pixels.empty());
  }
}

TEST_CASE("A Breach conversion is chosen by input and format", "[breach]") {
  Diagnostics found;
  const auto run = [&](const File& input, const std::string& output, const std::string& format) {
    return convert({{test::stackOf({input}), input.name}, toPath(output), format}, found);
  };
  const File scenario{"A.B2S", samples::Scenario{}.packed()};
  CHECK(run(scenario, "a", "")->front().bytes.size() == levelBytes);
  CHECK(isShrunk(run(scenario, "a", "BREACH-SHRUNK")->front().bytes));
  CHECK(run({"gfx", samples::gfx()}, "out", "PNG")->size() == 10);
  CHECK(run({"gfx", samples::gfx()}, "out.png", "PNG")->size() == 1);
  CHECK(run({"array", samples::array(1, 1)}, "a.png", "PNG")->front().bytes.substr(1, 3) == "PNG");
  CHECK(run({"text", samples::ilbm(true)}, "a.png", "PNG").has_value());
  CHECK_THROWS_WITH(run({"objects", "junk"}, "a.png", "PNG"), Contains("lacks 'FORM'"));
  CHECK_THROWS_WITH(run({"array", "junk"}, "a.png", "PNG"), Contains("before its tiles"));
  CHECK_THROWS_WITH(run({"copy", "junk"}, "a.png", "PNG"), Contains("is damaged, or"));
  CHECK_FALSE(run({"level", writeLevel(blankLevel())}, "a.png", "PNG"));
  CHECK_FALSE(run({"WALL.PCX", "other"}, "a.png", "PNG"));
  CHECK_FALSE(run({"MAP.LVT", "other"}, "a.lvb", "LVB"));
}

} // namespace adjoin::retro::breach::breach_test
