#include "formats/dark_forces/gol.hpp"
#include "formats/level/readers.hpp"
#include "formats/outlaws/forms.hpp"
#include "formats/text/message_texts.hpp"
#include "formats/text/word_lines.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <limits>

namespace adjoin::test::levels_test {
namespace {

using Catch::Contains;
using Kind = PlacedObject::Kind;
using namespace std::string_literals;

/// Reads a file that must give no findings.
auto clean(const auto& read, const std::string& bytes) {
  Diagnostics diagnostics;
  auto result = read(File{"MAP", bytes}, diagnostics);
  CHECK_THAT(describeAll(diagnostics), Catch::Equals(""));
  return result;
}

std::string findingsOf(const auto& read, const std::string& bytes) {
  Diagnostics diagnostics;
  try {
    (void)read(File{"MAP", bytes}, diagnostics);
  } catch (const InputError& error) {
    return describeAll(diagnostics) + "thrown: " + error.what();
  }
  return describeAll(diagnostics);
}

void checkSame(Level a, Level b) {
  for (Level* level : {&a, &b}) {
    for (Wall& wall : level->walls) wall.line = 0;
  }
  CHECK(a.sectors == b.sectors);
  CHECK(a.walls == b.walls);
  CHECK(a.vertices == b.vertices);
  CHECK(a.textures == b.textures);
  CHECK(a.palettes == b.palettes);
}

std::string lowerCase(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::vector<std::string> asPeopleSave(const std::string& text) {
  return {replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          replaced(text, " ", "\t"),
          replaced(text, "\n", "  \n\n"),
          "\xEF\xBB\xBF" + text,
          lowerCase(text),
          text + "\x1A",
          text.substr(0, text.size() - 1),
          text.substr(0, text.size() - 1) + "\x1A"};
}

} // namespace

TEST_CASE("An LVT in LawMaker's spelling") {
  const Level level = clean(readLvt, lawMakerLvt());
  REQUIRE(level.sectors.size() == 2);
  REQUIRE(level.walls.size() == 6);
  const Sector& barn = level.sectors.front();

  SECTION("gives its settings") {
    CHECK(level.palettes.front() == "DUSK.PCX");
    CHECK(level.colourMap == "DUSK.PCX");
    CHECK(level.parallax == glm::dvec2{1024, 512});
    CHECK(level.shades.at(0).kind == Shade::Kind::Darken);
    CHECK(level.shades.at(0).strength == Approx(0.85));
  }
  SECTION("has ids in hexadecimal, even when all digits, and may leave a name out") {
    CHECK(level.info.front().id == Id{0x10});
    CHECK(level.info.back().id == Id{0xFEDCBA98});
    CHECK(level.info.front().name.empty());
    CHECK(level.info.back().name == "loft");
  }
  SECTION("slopes only what has its flag, which may be written as a negative number") {
    CHECK(barn.floor.height == -2.5);
    CHECK_FALSE(barn.floor.hinge);
    CHECK(barn.ceiling.slope == 45);
    CHECK(barn.ceiling.hinge == WallRef{SectorIndex{0}, WallIndex{1}});
  }
  SECTION("gives each wall its values") {
    const Wall& wall = level.walls.front();
    CHECK(wall.mapping(WallPart::Middle) ==
          TextureMapping{.texture = TextureIndex{1}, .offset = {.25, -1.5}});
    CHECK(wall.adjoin == WallRef{SectorIndex{1}, WallIndex{0}});
    CHECK(wall.light == -2);
    CHECK(wall.line == 45);
  }
  SECTION("makes glass block walking from both sides") {
    CHECK(level.walls[0].has(outlawsLevel.passage.blocksWalking));
    CHECK(level.walls[3].has(outlawsLevel.passage.blocksWalking));
    CHECK_FALSE(level.walls[4].has(outlawsLevel.passage.blocksWalking));
  }
  SECTION("is the same level in the retail spelling") {
    checkSame(level, clean(readLvt, retailLvt()));
  }
  SECTION("may have SIGN for OVERLAY and a third flag word") {
    const auto text = replaced(lawMakerLvt(), " OVERLAY:", " SIGN:");
    checkSame(level, clean(readLvt, replaced(text, " LIGHT:", " 7 LIGHT:")));
  }
}

TEST_CASE("A LEV loads with Y up") {
  const Level level = clean(readLev, sampleLev());
  REQUIRE(level.sectors.size() == 2);
  const Sector& lift = level.sectors.front();
  CHECK(lift.floor.height == -1.5);
  CHECK(lift.ceiling.height == 12);
  CHECK(lift.secondAltitude == 3);
  CHECK(lift.floor.mapping.offset == glm::dvec2{1, 2});
  CHECK(lift.has(darkForcesLevel.sector.sky));
  CHECK(level.info.front().name == "lift#2");
  CHECK(level.info.front().layer == -1);
  CHECK(level.palettes.front() == "GREY.PAL");
  CHECK(level.colourMap == "MAP.CMP");
  CHECK(level.textures.front() == "STEEL.BM");
  CHECK(level.textures.back().empty());
  CHECK(level.walls[0].light == -2);
  CHECK_FALSE(level.walls[1].adjoin);
  CHECK(level.walls[3].flags[2].has(darkForcesLevel.passage.blocksWalking)); // from its mirror
}

TEST_CASE("Text files read the same however an editor saved them") {
  for (const auto& text : asPeopleSave(lawMakerLvt())) {
    checkSame(clean(readLvt, text), clean(readLvt, lawMakerLvt()));
  }
  for (const auto& text : asPeopleSave(sampleLev())) {
    checkSame(clean(readLev, text), clean(readLev, sampleLev()));
  }
  for (const auto& text : asPeopleSave(sampleObt())) {
    CHECK(clean(readObt, text).at(2).existsOn(Difficulty::Easy));
  }
  for (const auto& text : asPeopleSave(sampleO())) {
    CHECK(clean(readO, text).at(2).paths.at(0).file == "FLY.VUE");
  }
}

TEST_CASE("Each kind of line break counts as one line") {
  const std::string lineBreak = GENERATE("\n", "\r\n", "\r");
  CHECK(clean(readLvt, replaced(lawMakerLvt(), "\n", lineBreak)).walls.front().line == 45);
  CHECK(clean(readO, replaced(sampleO(), "\n", lineBreak)).front().line == 11);
}

TEST_CASE("A damaged level gives file, line and cause") {
  const auto after = [](std::string_view from, std::string_view to) {
    return findingsOf(readLvt, replaced(lawMakerLvt(), from, to));
  };
  CHECK(after("AMBIENT 20", "AMBIENT dim") ==
        "MAP:21:10: error: expected a number, found 'dim' [bad-line]\n");
  CHECK_THAT(after("AMBIENT 20", "AMBIANT 20"),
             Contains("MAP:21:2: warning: no line starts with 'AMBIANT'"));
  CHECK_THAT(after("-2.50", "-2,50"), Contains("MAP:30:10:") && Contains("a point, not a comma"));
  CHECK_THAT(after("-2.50", "1e30"), Contains("MAP:30:10: error: expected a number within"));
  CHECK_THAT(after("-2.50", "nan"), Contains("MAP:30:10: error: expected a number within"));
  CHECK_THAT(after("NUMSECTORS 2", "NUMSECTORS 2000000000"),
             Contains("MAP:17:1: error: NUMSECTORS says 2000000000, but the file has 2"));
  CHECK_THAT(after("A2 V1: 1", "A2 V1: 3"), Contains("MAP:46: error: vertex 3 is not in"));
  CHECK_THAT(after("ADJOIN: 1", "ADJOIN: 2"), Contains("MAP:45: error: sector 2 has no wall 0"));
  CHECK_THAT(after("16.00 1", "16.00 2"), Contains("MAP:19: error: texture 2 is not in"));
  CHECK_THAT(after("CEILING 0 1", "CEILING 0 3"), Contains("MAP:19: warning: the slope's hinge"));
  CHECK_THAT(findingsOf(readLev, sampleLev().substr(0, sampleLev().rfind("RIGHT"))),
             Contains("MAP:44:16: error: expected 'RIGHT:', found the end of the file"));
  CHECK_THAT(findingsOf(readLev, ""), Contains("thrown: MAP:1: error: is not a level"));
  CHECK_THAT(findingsOf(readLvt, "\xFF\xFEL\0V\0T\0"s), Contains("thrown: MAP: error: is UTF-16"));
  CHECK_THAT(findingsOf(readO, "\xFE\xFF\0O"s), Contains("thrown: MAP: error: is UTF-16"));
}

TEST_CASE("An OBT gives kinds, places and difficulties") {
  const auto objects = clean(readObt, sampleObt());
  REQUIRE(objects.size() == 3);
  CHECK(objects[0].kind == Kind::Player);
  CHECK(objects[0].position == glm::dvec3{1.1, -2.5, 3});
  CHECK(objects[0].onDifficulty == std::array{true, true, true});
  CHECK(objects[1].kind == Kind::Model);
  CHECK(objects[1].name == "CART");
  CHECK(objects[1].angles == glm::dvec3{10, 20, 30});
  CHECK(objects[1].onDifficulty == std::array{false, false, true});
  CHECK(objects[2].kind == Kind::Sound);
  CHECK(objects[2].sector == Id{0xFEDCBA98});

  CHECK_THAT(findingsOf(readObt, sampleObt().substr(0, sampleObt().find("NAME: wind"))),
             Contains("MAP:3:1: warning: OBJECTS says 3, but the file has 2"));
}

TEST_CASE("An O file gives kinds, places, difficulties and logic") {
  const auto objects = clean(readO, sampleO());
  REQUIRE(objects.size() == 3);
  CHECK(objects[0].kind == Kind::Player);
  CHECK(objects[0].position == glm::dvec3{4, -1.5, 5});
  CHECK(objects[1].name == "DROID.WAX");
  CHECK(objects[1].angles.y == -90);
  CHECK(objects[1].onDifficulty == std::array{true, true, false});
  CHECK(objects[2].onDifficulty == std::array{false, false, true});
  CHECK(objects[2].spin == glm::dvec3{0, 30, 0});
  CHECK(objects[2].paths.at(0).id == "SHIP");

  CHECK_THAT(findingsOf(readO, replaced(sampleO(), "DATA: 1", "DATA: 2")),
             Contains("MAP:15:1: warning: DATA 2 is not in the SPR table"));
  CHECK_THAT(findingsOf(readO, replaced(sampleO(), "1.5", "1,5")),
             Contains("MAP:11:1:") && Contains("a point, not a comma"));
}

TEST_CASE("A line ends at CRLF, LF or CR, in any mixture") {
  using Lines = std::vector<std::string>;
  const auto split = [](const std::string& text) {
    Lines found;
    forEachLine({"", text}, [&](std::string_view line) { found.emplace_back(line); });
    return found;
  };
  CHECK(split("") == Lines{""});
  CHECK(split("a\r\nb\nc\rd") == Lines{"a", "b", "c", "d"});
  CHECK(split("\n\r\r\n\n\r") == Lines(6));
}

TEST_CASE("A GOL lists goals, and reports a line that is not one") {
  const auto goals = clean(readGol, sampleGol()).goals;
  REQUIRE(goals.size() == 2);
  CHECK(goals[0].cause == GolEntry::Cause::Item);
  CHECK(goals[1].cause == GolEntry::Cause::Trigger);
  CHECK(goals[1].goal == 1);
  CHECK(goals[1].number == 3);
  CHECK_THAT(findingsOf(readGol, replaced(sampleGol(), "TRIG", "TRIGGER")), Contains("MAP:4:1:"));
}

TEST_CASE("A GOL with a bad first line has no goals") {
  const std::string header = GENERATE("XGOL 1.0", "gol 1.0", "GOL 1", "GOL .0", "GOAL: 2 TRIG: 2");
  Diagnostics diagnostics;
  CHECK(readGol({"MAP", replaced(sampleGol(), "GOL 1.0", header)}, diagnostics).goals.empty());
  CHECK_THAT(describeAll(diagnostics), Contains("MAP:1:1: error") && Contains("reads no goals"));
  CHECK(clean(readGol, "// notes\n\n" + replaced(sampleGol(), "1.0", "2.11")).goals.size() == 2);
}

TEST_CASE("A huge texture offset is read as 0, and costs nothing else") {
  const std::string huge = GENERATE("9000000000000.00", "-1e30");
  const auto checkReadAsZero = [&](auto read, const std::string& text, const std::string& before,
                                   const std::string& offset) {
    checkSame(clean(read, replaced(text, before + offset, before + huge)),
              clean(read, replaced(text, before + offset, before + "0")));
  };
  checkReadAsZero(readLev, sampleLev(), "MID: 0 ", "0.50");
  checkReadAsZero(readLev, sampleLev(), "FLOOR TEXTURE 0 ", "1.00");
  checkReadAsZero(readLvt, lawMakerLvt(), "MID: 1 0.25 ", "-1.50");
  const std::string lvt = replaced(lawMakerLvt(), "0.10", huge);
  checkSame(clean(readLvt, toLvt({"MAP", toLvb({"MAP", lvt})})), clean(readLvt, lvt));
}

TEST_CASE("A texture number below -1 means no texture, as -1 does") {
  const auto withTexture = [](const std::string& number) {
    return clean(readLev, replaced(sampleLev(), "MID: 0 ", "MID: " + number + " "));
  };
  checkSame(withTexture(GENERATE("-2", "-9999999")), withTexture("-1"));
}

TEST_CASE("A message may hold a hash sign and Latin-1") {
  const auto texts = readMessageTexts({"TEXT.MSG", "MSG 1.0\n910 1: \"Caf\xE9 #2\" # note\nEND"});
  CHECK(texts == MessageTexts{{TextId{910}, "Caf\xC3\xA9 #2"}});
}

TEST_CASE("An LVB assembled by hand") {
  const std::string lvb = sampleLvb();
  const std::size_t ambientAt = lvb.find(octets({0x11, 0, 0, 0, 1, 9}));

  SECTION("loads") {
    const Level level = clean(readLvt, lvb);
    REQUIRE(level.walls.size() == 3);
    CHECK(level.info.front().id == Id{0x36A11});
    CHECK(level.info.front().layer == -1.5F);
    CHECK(level.sectors.front().light == 9);
    CHECK(level.sectors.front().floor.height == -3);
    CHECK(level.sectors.front().floor.slope == 22.5);
    CHECK(level.shades.at(0).kind == Shade::Kind::Add);
    CHECK(level.textures.front() == "HAY.PCX");
    CHECK(level.vertices[1].y == 271.88);
    CHECK(level.walls[2].id == Id{0xA2});
    CHECK(level.walls[2].has(outlawsLevel.wall.flipped));
    CHECK(level.walls[2].light == -3);
  }
  SECTION("comes back byte for byte from its text") {
    CHECK(toLvb({"MAP", toLvt({"MAP", lvb})}) == lvb);
  }
  SECTION("names the byte of a number that is not one, and still loads") {
    const float bad = GENERATE(std::numeric_limits<float>::quiet_NaN(), -1e30F);
    const File file{"MAP", patched(lvb, ambientAt + 14, bytesOf(bad))};
    Diagnostics diagnostics;
    CHECK(readLvt(file, diagnostics).walls.size() == 3);
    CHECK_THAT(describeAll(diagnostics),
               Contains("MAP:13: error") && Contains(fmt::format("at byte {}", ambientAt + 14)));
    CHECK_THROWS_AS(toLvt(file), InputError);
  }
  SECTION("names the byte of a record that it cannot follow") {
    CHECK_THAT(findingsOf(readLvt, patched(lvb, ambientAt, octets({40}))),
               Contains(fmt::format("record at byte {} has the unknown tag 40", ambientAt)));
    CHECK_THAT(findingsOf(readLvt, patched(lvb, ambientAt + 4, octets({200}))),
               Contains(fmt::format("AMBIENT record at byte {} has 200 values", ambientAt)));
    CHECK_THAT(findingsOf(readLvt, lvb.substr(0, lvb.size() - 2)), Contains("is cut short"));
  }
  SECTION("is not written as text when a name would not survive it") {
    CHECK_THAT(errorOf([&] {
                 (void)toLvt({"MAP", replaced(lvb, "hay.pcx", "my hay")});
               }),
               Contains("MAP:8: error") && Contains("'my hay'"));
  }
}

TEST_CASE("An OBB assembled by hand loads and converts, and is not taken for a level") {
  const auto objects = clean(readObt, sampleObb());
  REQUIRE(objects.size() == 1);
  CHECK(objects[0].position == glm::dvec3{1.1, -3, 2});
  const std::string text = toObt({"MAP", sampleObb()});
  CHECK(text == "OBT 1.0\r\nLEVELNAME shed\r\nOBJECTS 1\r\nNAME: PLAYER ID: 7 SECTOR: 36A11 X: 1.1 "
                "Y: -3 Z: 2 PCH: 0 YAW: 90 ROL: 0 FLAGS: 0 4294967295\r\n");
  CHECK(toObb({"MAP", text}) == sampleObb());
  CHECK_THAT(findingsOf(readLvt, sampleObb()), Contains("thrown") && Contains("no '.LVT'"));
}

TEST_CASE("LVT to LVB to LVT keeps every value") {
  const std::string lvb = toLvb({"MAP", lawMakerLvt()});
  checkSame(clean(readLvt, lvb), clean(readLvt, lawMakerLvt()));

  // Lines that the Level has no place for count too, so compare the text itself.
  std::string expected = lawMakerLvt();
  for (const auto& [from, to] : std::initializer_list<std::pair<const char*, const char*>>{
           {"#Made up for these tests\n", ""},
           {" # 0", ""},
           {" # 1", ""},
           {"\n\n", "\n"},
           {"\n ", "\n"},
           {"\n ", "\n"},
           {".00", ""},
           {" 0.0", " 0"},
           {".10", ".1"},
           {".20", ".2"},
           {".30", ".3"},
           {".50", ".5"},
           {"-2147483648", "2147483648"},
           {"4294967295", "-1"},
           {"\n", "\r\n"}}) {
    expected = replaced(expected, from, to);
  }
  CHECK(toLvt({"MAP", lvb}) == expected);
}

TEST_CASE("Converted text is spelled as the game reads it") {
  CHECK(toLvt({"MAP", "lvt 1\n\tx: 1e-7 z: 1e6\n"}) == "LVT 1.0\r\nX: 0.0000001 Z: 1000000\r\n");
  CHECK(toLvt({"MAP", replaced(lawMakerLvt(), " OVERLAY:", " sign:")}) ==
        toLvt({"MAP", lawMakerLvt()}));
}

TEST_CASE("Converting refuses to drop a line") {
  const auto refusal = [](const std::string& text) {
    return errorOf([&] { (void)toLvb({"MAP", text}); });
  };
  CHECK_THAT(refusal(replaced(lawMakerLvt(), "AMBIENT 20", "AMBIENT")),
             Contains("MAP:21:9: error"));
  CHECK_THAT(refusal(lawMakerLvt() + "FOG 3"), Contains("error: cannot convert without loss"));
  CHECK_THAT(refusal("AMBIENT 3"), Contains("does not start with an LVT line"));
  CHECK_THAT(refusal(""), Contains("does not start with an LVT line"));
}

} // namespace adjoin::test::levels_test
