#include "formats/core/text.hpp"
#include "formats/image/decode.hpp"
#include "formats/image/flipbook.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/convert.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/level_files.hpp"
#include "retro/lemmings/files/painting.hpp"
#include "retro/lemmings/files/spectrum.hpp"
#include "retro/lemmings/files/tape.hpp"
#include "tests/retro/lemmings/level_builder.hpp"
#include "tests/support/damage.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <rapidcheck.h>

namespace adjoin::retro::lemmings::lemmings_test {
namespace {

using Catch::Contains;
using test::replaced;
using namespace std::string_literals;
using Files = std::vector<File>;

const std::string levelText = "/* A\n   test */\n"
                              "var level_title = 'It\\'s a test';\n"
                              "var init_lemmings = 10;\n"
                              "var save_lemmings = 4;  // a count\n"
                              "var min_release_rate = 50;\n"
                              "var play_time = 120;\n"
                              "var lemming_types = new Array();\n"
                              "  lemming_types['dig'] = 3;\n"
                              "include('../levels/codebase/cb.js');\n";
const std::string codebaseText = "var level_images = new Array();\n"
                                 "level_images['field'] = ['fields', 'f.gif', 320, 40, 0, 0, 0];\n"
                                 "level_images['field'] = ['fields', 'f.gif', 320, 64, 0, 0, 0];\n"
                                 "var level_start = -20;\n"
                                 "var start_pos = [[10,-3],\n[12,30],\n];\n"
                                 "var traps = [[5, 6, 'trap1', 'snap', 1500, 10, 0]];\n"
                                 "var level = ',159bcdefghij';\n";
const std::string lemText = "7,2 ; level 7, Tricky\n12, 9\n40\n3\n; skills\n0,2,0,1,6,0,0,3\n"
                            "MIND THE PUDDLE                 ; the name\n"
                            "48,16,384,72\n68\n4,200,88\n0,0,0\n0,0,0\n0,0,0\n0,0,0\n0,0,0\n"
                            "0,0,0\n0,0,0\n0,0,0\n0,0,0\npuddle.bmp\n";

std::string flatBitmap() {
  Grid grid{bitmapSize};
  for (int y = 104; y < bitmapSize.y; ++y) std::ranges::fill(grid.row(y), Cell::Earth);
  return writeBitmap(grid);
}

Files dhtmlFiles() { return {{"a.js", levelText}, {"cb.js", codebaseText}}; }
Files spectrumFiles() { return {{"a.lem", lemText}, {"PUDDLE.BMP", flatBitmap()}}; }

Files edited(Files files, std::string_view from, std::string_view to) {
  for (File& file : files) {
    if (extensionOf(file.name) != "BMP") file.bytes = test::replacedIfAny(file.bytes, from, to);
  }
  return files;
}

Level levelIn(const Files& files) {
  Diagnostics ignored;
  return readLevel(files.front().name, test::stackOf(files), ignored);
}

/// What reading the first file reports or throws.
std::string findingsIn(const Files& files) {
  Diagnostics findings;
  try {
    (void)readLevel(files.front().name, test::stackOf(files), findings);
  } catch (const InputError& error) {
    findings.add(error.diagnostic());
  }
  return test::describeAll(findings);
}

struct Mistake {
  std::string from, to;
  std::string place, cause;
  Code code;
};

void checkMistakes(const Files& clean, const std::vector<Mistake>& mistakes) {
  REQUIRE(findingsIn(clean).empty());
  for (const auto& [from, to, place, cause, code] : mistakes) {
    CAPTURE(to);
    CHECK_THAT(findingsIn(edited(clean, from, to)),
               Contains(place) && Contains(cause) && Contains(fmt::format("[{}]", code.name)));
  }
}

std::string rowsOf(const Grid& grid) {
  std::string text;
  for (int y = 0; y < grid.size().y; ++y) {
    for (const Cell cell : grid.row(y)) text += std::to_string(static_cast<int>(cell));
    text += ' ';
  }
  return text;
}

struct Converted {
  Files files; // by bare name
  std::string findings;
};

Converted converted(const Files& input, const std::filesystem::path& output, bool exact = false) {
  Diagnostics findings;
  const ConversionJob job{
      {test::stackOf(input), input.front().name}, output, extensionOf(output.string()), exact};
  const auto outputs = convert(job, findings).value();
  Converted result{{}, test::describeAll(findings)};
  for (const auto& [path, bytes] : outputs)
    result.files.push_back({path.filename().string(), bytes});
  return result;
}

Level everyCell() {
  test::LemmingsLevelBuilder builder;
  builder.floor();
  for (int type = 2; type < 10; ++type) builder.post(static_cast<Cell>(type), 20 * type, 1, 12);
  builder.level.entrances.emplace_back(90, 40);
  return builder.level;
}

File paintingFile(const Level& level) {
  Diagnostics ignored;
  return {"mine.png", encodePng(paintingOf(level, {"", ignored}))};
}

} // namespace

TEST_CASE("A Lemmings grid unpacks by its runs and commas", "[lemmings]") {
  CHECK(rowsOf(decodeGrid(",2a3b2,c2ab,3e,", {8, 7}, {})) ==
        "00000000 00000000 00011000 22011111 22011111 22011111 44444444 ");
  CHECK(rowsOf(decodeGrid("b1,aj", {3, 2}, {})) == "100 099 ");
  const bool holds = rc::check("packing and unpacking changes nothing", [] {
    Grid grid{{*rc::gen::inRange(1, 12), *rc::gen::inRange(1, 6)}};
    const int types = *rc::gen::inRange(1, 11);
    for (int y = 0; y < grid.size().y; ++y) {
      for (Cell& cell : grid.row(y)) cell = static_cast<Cell>(*rc::gen::inRange(0, types));
    }
    RC_ASSERT(decodeGrid(encodeGrid(grid), grid.size(), {}) == grid);
  });
  CHECK(holds);
}

TEST_CASE("A DHTML level is read as data", "[lemmings]") {
  const Level level = levelIn(dhtmlFiles());
  CHECK(level.settings == Settings{"It's a test", 10, 4, 50, 120, {{0, 0, 0, 0, 0, 0, 0, 3}}});
  CHECK(level.grid.size() == Point{32, 160});
  CHECK(level.grid.at({31, 159}) == Cell::Slicer);
  CHECK(level.entrances == std::vector<Point>{{-2, 5}, {15, 6}});
  CHECK(level.pictures.size() == 1);
  REQUIRE(level.traps.size() == 1);
  CHECK(level.traps[0].cell == Point{6, 5});
  CHECK(level.traps[0].busy.count() == 1500);

  SECTION("and written back, whatever its title holds") {
    Level odd = level;
    odd.settings.title = "\\'); alert(\"\xC3\xA9\") /* //";
    const Level again =
        levelIn({{"b.js", writeLevelFile(odd, "c.js")}, {"c.js", writeCodebase(odd, "")}});
    CHECK(again.settings == odd.settings);
    CHECK(writeCodebase(again, "") == writeCodebase(level, ""));
  }
  SECTION("with a title in Latin-1") {
    CHECK(levelIn(edited(dhtmlFiles(), "a test", "\xE9")).settings.title == "It's \xC3\xA9");
  }
}

TEST_CASE("Lemmings levels are the same however they are saved", "[lemmings]") {
  const Files clean = GENERATE(dhtmlFiles(), spectrumFiles());
  Files marked = clean;
  marked[0].bytes = "\xEF\xBB\xBF" + marked[0].bytes + "\x1A";
  Files unfinished = clean;
  unfinished[0].bytes.pop_back();
  for (const Files& files : {edited(clean, "\n", "\r\n"), edited(clean, "\n", "\r"),
                             edited(clean, "\n", " \t\n"), marked, unfinished}) {
    CHECK(findingsIn(files).empty());
    CHECK(levelIn(files).settings == levelIn(clean).settings);
    CHECK(levelIn(files).grid == levelIn(clean).grid);
  }
  CHECK_THAT(findingsIn({{clean[0].name, "\xFF\xFEv\0a\0"s}}), Contains("UTF-16"));
}

TEST_CASE("A mistake in a DHTML level gives file, line and cause", "[lemmings]") {
  const std::string include = "../levels/codebase/cb.js";
  checkMistakes(
      dhtmlFiles(),
      {{",159", ",158", "cb.js:9:", "has 159 rows; it must have 160", codes::badGrid},
       {",159", ",2000000000", "cb.js:9:", "has 2000000001 rows", codes::badGrid},
       {"ghij", "gxij", "cb.js:9:24", "row 160 has 'x'", codes::badGrid},
       {"ghij", "g0hij", "cb.js:9:", "a count of 0", codes::badGrid},
       {"ghij", "g40", "cb.js:9:", "longer than the field", codes::badGrid},
       {"cb.js", "cc.js", "a.js:10:", "'cc.js' is missing", codes::missingTerrain},
       {include, "../../cb.js", "a.js:10:", "outside the level pack", codes::outsidePack},
       {include, "x/../../../cb.js", "a.js:10:", "outside", codes::outsidePack},
       {include, R"(..\\..\\cb.js)", "a.js:10:", "outside", codes::outsidePack},
       {include, "/cb.js", "a.js:10:", "outside", codes::outsidePack},
       {include, "C:cb.js", "a.js:10:", "outside", codes::outsidePack},
       {"= 120", "= 1,5", "a.js:7:", "decimal comma", codes::syntax},
       {"= 120", "= 1.5", "a.js:7:", "whole number", codes::syntax},
       {"= 120", "= 2 * 60", "a.js:7:", "never run", codes::syntax},
       {"= 120", "= eval('1')", "a.js:7:", "found 'eval", codes::syntax},
       {"a test'", "a test", "a.js:3:", "closing quote", codes::syntax},
       {"test */", "test", "a.js:11:", "closing */", codes::syntax},
       {"[12,30]", "[12 30]", "cb.js:6:", "',' or ']'", codes::syntax},
       {"= 120", "= [[[[[[[[[1]]]]]]]]]", "a.js:7:", "nested", codes::overLimit},
       {"= 120", "= 99999999999999999999", "a.js:7:", "too large", codes::overLimit},
       {"= 50", "= 100", "a.js:6:", "from 1 to 99", codes::badSetting},
       {"= 50", "= '50'", "a.js:6:", "must be a number", codes::badSetting},
       {"var play_time = 120;", "", "a.js:10", "without 'play_time'", codes::badSetting},
       {"320, 64", "320, 9000", "cb.js:3:", "the field's width", codes::badSetting},
       {"'field'", "'feld'", "cb.js:9:", "['field'] is missing", codes::badSetting},
       {"[12,30]", "[12]", "cb.js:6:", "needs 2 values", codes::badSetting},
       {"'dig'", "'digg'", "a.js:9:", "did you mean 'dig'", codes::ignored},
       {"level_title", "level_titel", "a.js:3:", "'level_title'", codes::ignored},
       {"include(", "adjoin_theme='x';include(", "a.js:10:", "no theme 'x'", codes::ignored}});
  CHECK_THAT(findingsIn({{"cb.js", codebaseText}}), Contains("this is a codebase"));
  CHECK_THAT(findingsIn({{"a.js", std::string(limits::textBytes + 1, ' ')}}),
             Contains("[over-limit]"));
}

TEST_CASE("A Spectrum level is read with its bitmap", "[lemmings]") {
  const Level level = levelIn(spectrumFiles());
  CHECK(level.settings == Settings{"MIND THE PUDDLE", 12, 9, 40, 180, {{0, 2, 0, 1, 6, 0, 0, 3}}});
  CHECK(level.entrances == std::vector<Point>{{40, 0}});
  CHECK(level.grid.at({0, 103}) == Cell::Empty);
  CHECK(level.grid.at({0, 104}) == Cell::Earth);
  CHECK(level.home == Point{384, 72});
  CHECK(std::ranges::count(level.grid.all(), Cell::Water) == 256);
  CHECK((level.colours->ink() == 4 && level.colours->paper() == 0 && level.colours->isBright()));

  SECTION("whose name may be empty, or hold a semicolon") {
    CHECK(levelIn(edited(spectrumFiles(), "THE", "A;B")).settings.title == "MIND A;B PUDDLE");
    CHECK(levelIn(edited(spectrumFiles(), "MIND THE PUDDLE                 ; the name", ""))
              .settings.title.empty());
  }
  SECTION("with no-break spaces among its numbers") {
    CHECK(levelIn(edited(spectrumFiles(), "12, 9", "12,\xC2\xA0 9")).settings == level.settings);
  }
  SECTION("inverted on request") {
    CHECK(levelIn(edited(spectrumFiles(), ".bmp", ".bmp ; invert")).grid.at({0, 0}) == Cell::Earth);
  }
  SECTION("top row first") {
    Files files = spectrumFiles();
    files[1].bytes.replace(22, 4, test::bytesOf(-128));
    CHECK(levelIn(files).grid.at({0, 0}) == Cell::Earth);
  }
  SECTION("and written back the same") {
    const Converted copy = converted(spectrumFiles(), "b.lem", true);
    CHECK(copy.files[1].bytes == flatBitmap());
    CHECK(copy.files[1].bytes.size() == 8254);
    CHECK(copy.files[0].bytes.starts_with("7,2 "));
    CHECK(levelIn(copy.files).settings == level.settings);
    CHECK(levelIn(copy.files).grid == level.grid);
  }
}

TEST_CASE("A mistake in a Spectrum level gives file, line and cause", "[lemmings]") {
  checkMistakes(
      spectrumFiles(),
      {{"12, 9", "12", "a.lem:2:", "expected 2 numbers", codes::syntax},
       {"\n3\n", "\n2,5\n", "a.lem:4:", "a comma parts", codes::syntax},
       {"\n40\n", "\nfast\n", "a.lem:3:", "found 'fast'", codes::syntax},
       {"puddle.bmp\n", "", "a.lem:20:", "ends before the bitmap", codes::syntax},
       {"7,2", "7,5", "a.lem:1:", "the rating is 5", codes::badSetting},
       {"\n40\n", "\n0\n", "a.lem:3:", "played as 1", codes::ignored},
       {"4,200", "3,200", "a.lem:10:", "type 3", codes::ignored},
       {"4,200", "4,900", "a.lem:10:", "(900, 88) is outside", codes::ignored},
       {"\n40\n", "\n\n40\n", "a.lem:3:", "a blank line", codes::ignored},
       {".bmp\n", ".bmp\nmore", "a.lem:21:", "after the bitmap", codes::ignored},
       {"\n68\n", "\n9\n", "a.lem:9:", "the same colour", codes::oddColour},
       {"MIND", "Mind", "a.lem:7:", "only capitals", codes::oddName},
       {"; the name", "MORE", "a.lem:7:", "cut to 32", codes::oddName},
       {"puddle.", "pond.", "a.lem:20:", "'pond.bmp' is missing", codes::missingTerrain}});

  const auto [offset, bytes, cause] = GENERATE(table<std::size_t, std::string, std::string>(
      {{0, "PK", "not a Windows BMP"},
       {18, test::bytesOf(256), "is 256x128; it must be 512x128"},
       {28, "\x08", "has 8 bits a pixel"},
       {30, "\x01", "is compressed"},
       {10, test::bytesOf(70), "is cut short"}}));
  Files files = spectrumFiles();
  files[1].bytes.replace(offset, bytes.size(), bytes);
  CHECK_THAT(findingsIn(files), Contains("a.lem:20:") && Contains("'puddle.bmp'") &&
                                    Contains(cause) && Contains("[lemmings-bitmap]"));
}

TEST_CASE("A tape's blocks are listed, and its levels are not invented", "[lemmings]") {
  const auto header = "\x13\0\0\x03LEVEL     \x02\0\0\x80\0\x80\x77"s;
  const auto data = "\x04\0\xFF\x01\x02\xFC"s;
  const auto blocks = readTape({"", header + data + replaced(data, "\xFC", "x") + "\x09\0ab"s});
  REQUIRE(blocks.size() == 4);
  CHECK(blocks[0].description ==
        "block 1 at byte 0 (header: code \"LEVEL\", 2 bytes at 32768, checksum good)");
  CHECK_THAT(blocks[1].description, Contains("data: 2 bytes, checksum good"));
  CHECK(blocks[2].damage == TapeBlock::Damage::BadChecksum);
  CHECK_THAT(blocks[3].description, Contains("cut short: 2 of 9 bytes"));
  CHECK_THROWS_WITH(readTape({"", std::string(9000, '\0')}), Contains("more than 4096 blocks"));
  CHECK_THAT(findingsIn({{"a.tap", data}}),
             Contains("holds no level") && Contains("[lemmings-tape]"));
}

TEST_CASE("A painting becomes a level, and back", "[lemmings]") {
  const Level drawn = everyCell();
  const Converted made = converted({paintingFile(drawn)}, "absent/mine.js", true);
  const Level level = levelIn(made.files);
  CHECK(made.findings.empty());
  CHECK(level.grid == drawn.grid);
  CHECK(level.entrances == drawn.entrances);
  CHECK(level.traps.size() == 12);
  CHECK(converted(made.files, "back.png").files[0].bytes == paintingFile(drawn).bytes);

  SECTION("again, keeping what the author has edited") {
    const test::TemporaryFolder folder;
    const auto edits = "// mine\r\n" + replaced(made.files[0].bytes, "= 300", "= 77");
    folder.write("mine.js", edits);
    folder.write("codebase/cb_mine.js", replaced(made.files[1].bytes, "2000", "640"));
    Level redrawn = drawn;
    redrawn.grid.set({3, 3}, Cell::Steel);
    const Converted again = converted({paintingFile(redrawn)}, folder / "mine.js");
    CHECK(again.files[0].bytes == edits);
    CHECK(levelIn(again.files).grid == redrawn.grid);
    CHECK(levelIn(again.files).traps[0].busy.count() == 640);
    CHECK(levelIn({paintingFile(redrawn), {"mine.js", edits}}).settings.seconds == 77);

    folder.write("mine.js", edits + "oops(");
    CHECK_THROWS_AS(converted({paintingFile(redrawn)}, folder / "mine.js"), InputError);
  }
  SECTION("with other colours as earth") {
    auto image = decodePicture(paintingFile(drawn));
    image.pixels[201] = {10, 120, 90, 255};
    image.pixels[202] = {10, 120, 90, 0};
    image.pixels[203] = {5, 8, 250, 255};
    const File file{"mine.png", encodePng(image)};
    CHECK_THAT(findingsIn({file}), Contains("1 pixel") && Contains("#0A785A at (1, 1)"));
    CHECK(rowsOf(crop(levelIn({file}).grid, {{1, 1}, {3, 1}})) == "105 ");
  }
  SECTION("unless it has the wrong height, or no entrance") {
    Level wrong = drawn;
    wrong.entrances.clear();
    CHECK_THAT(findingsIn({paintingFile(wrong)}), Contains("has no entrance"));
    wrong.grid = Grid{{200, 100}};
    CHECK_THAT(findingsIn({paintingFile(wrong)}), Contains("is 200x100; a level must be 160 high"));
  }
}

TEST_CASE("Converting between the two formats says what is lost", "[lemmings]") {
  SECTION("a Spectrum level comes back from DHTML as it was") {
    const Converted dhtml = converted(spectrumFiles(), "tricky_level7_X.js");
    CHECK_THAT(dhtml.findings, Contains("attribute 68"));
    CHECK(levelIn(dhtml.files).entrances == std::vector<Point>{{40, 32}});
    const Converted back = converted(dhtml.files, "b.lem", true);
    CHECK(back.files[0].bytes.starts_with("7,2 "));
    CHECK(levelIn(back.files).grid == levelIn(spectrumFiles()).grid);
    CHECK(levelIn(back.files).home == levelIn(spectrumFiles()).home);
    CHECK(levelIn(back.files).entrances == levelIn(spectrumFiles()).entrances);
    CHECK(levelIn(back.files).settings == levelIn(spectrumFiles()).settings);
  }
  SECTION("a Spectrum level holds little") {
    Level rich = everyCell();
    rich.settings = {.title = "What's this*", .seconds = 90};
    rich.grid.set({0, 0}, Cell::Earth);
    const Files files{{"a.js", writeLevelFile(rich, "c.js")}, {"c.js", writeCodebase(rich, "")}};
    CHECK_THAT(converted(files, "b.lem").findings,
               Contains("12 steel cells: changed to earth") && Contains("12 fire cells") &&
                   Contains("one entrance; 1 more") && Contains("90 s becomes 2 minutes") &&
                   Contains("'WHAT'S THIS'") && Contains("1 filled cell left out"));
    CHECK_THROWS_WITH(converted(files, "b.lem", true), Contains("with --exact"));
    CHECK(readTape(converted(files, "b.tap").files.at(0)).at(0).levelName == "level01");
  }
}

TEST_CASE("GIFs are decoded frame by frame, within the limits", "[lemmings]") {
  using namespace std::chrono_literals;
  Flipbook book;
  book.transparent = true;
  Palette palette{};
  palette[1] = {10, 20, 30};
  for (const int column : {0, 1}) {
    Image image{2, 1};
    image.at(column, 0) = 1;
    book.frames.push_back({book.pages.add({image, palette}), 70ms});
  }
  const File gif{"a.gif", encodeGif(book, "")};
  const auto frames = decodeAnimation(gif);
  REQUIRE(frames.size() == 2);
  CHECK(frames[1].length == 70ms);
  CHECK(frames[1].image.pixels == std::vector<RgbaImage::Pixel>{{0, 0, 0, 0}, {10, 20, 30, 255}});
  CHECK(decodePicture(gif).pixels == frames[0].image.pixels);

  File huge = gif;
  huge.bytes.replace(6, 4, "\xFF\x1F\xFF\x1F");
  CHECK_THROWS_WITH(decodePicture(huge), Contains("[over-limit]"));
  CHECK_THROWS_WITH(decodePicture({"", gif.bytes.substr(0, 400)}), Contains("damaged"));
  CHECK_THROWS_WITH(decodePicture({"", "BM"}), Contains("neither"));
}

TEST_CASE("Damaged Lemmings files are read or refused, and nothing worse", "[lemmings]") {
  int refused = 0;
  for (const Files& clean : {dhtmlFiles(), spectrumFiles()}) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
      Files files = clean;
      files[seed % 2].bytes = test::damaged(files[seed % 2].bytes, seed);
      refused += findingsIn(files).find("error") != std::string::npos ? 1 : 0;
    }
  }
  CHECK(refused > 100);
}

} // namespace adjoin::retro::lemmings::lemmings_test
