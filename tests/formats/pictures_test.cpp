#include "formats/dark_forces/bm.hpp"
#include "formats/dark_forces/palette.hpp"
#include "formats/image/sprite.hpp"
#include "formats/outlaws/pcx.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <limits>

namespace adjoin::test::pictures_test {
namespace {

using Catch::Contains;
using Pixels = std::vector<std::uint8_t>; // the bottom row first
using Frames = std::vector<int>;

constexpr std::uint16_t pause = 0xFFF9;
constexpr std::uint16_t jump = 0xFFFA;
constexpr std::uint16_t switchTo = 0xFFFC;
constexpr std::uint16_t playSound = 0xFFFD;
constexpr std::uint16_t restart = 0xFFFE;
constexpr std::uint16_t stop = 0xFFFF;

std::string refusal(const auto& read, const std::string& bytes) {
  return errorOf([&] { (void)read(File{"ART", bytes}); });
}

/// The number of the frame that shows, or -1.
int shown(const Sprite& sprite, double bearing, double seconds, int action = 0) {
  const SpriteFrame* frame =
      frameAt(sprite, SpriteActionIndex{action}, bearing, std::chrono::duration<double>{seconds});
  return frame == nullptr ? -1 : static_cast<int>(frame - sprite.frames.data());
}

Frames firstSixOf(const std::vector<NwxRows>& choreographies) {
  const Sprite sprite = readNwx({"ART", nwxOf(choreographies)});
  Frames frames(6);
  for (int tick = 0; tick < 6; ++tick) frames[tick] = shown(sprite, 0, (tick + 0.5) / 10);
  return frames;
}

void checkQuad(const SpritePart& part, double left, double top, double width, double height) {
  CHECK(part.left == Approx(left));
  CHECK(part.top == Approx(top));
  CHECK(part.width == Approx(width));
  CHECK(part.height == Approx(height));
}

} // namespace

TEST_CASE("A PCX") {
  const auto pixelsOf = [](const std::string& pcx) { return readPcx({"ART", pcx}).image.pixels; };
  SECTION("is unpacked as the game does, whatever row length it states") {
    const int stated = GENERATE(0, 3, 4, 999);
    const Pcx pcx = readPcx({"ART", pcxOf(3, 2, stated, octets({1, 0xC1, 200, 7, 4, 5, 6}))});
    CHECK(pcx.image.pixels == Pixels{4, 5, 6, 1, 200, 7});
    CHECK(pcx.palette[1] == Rgb{10, 20, 30});
    CHECK(pixelsOf(pcxOf(3, 2, stated, octets({1, 0xC5, 7, 4, 5, 6}))) == Pixels{4, 5, 6, 1, 7, 7});
    CHECK(pixelsOf(pcxOf(1, 2, stated, "ab" + std::string(9, 'x'))) == Pixels{'b', 'a'});
  }
  SECTION("may have padded rows, and runs that cross them, if nothing else fits") {
    CHECK(pixelsOf(pcxOf(3, 2, 4, octets({1, 2, 3, 0, 4, 5, 6, 0}))) == Pixels{4, 5, 6, 1, 2, 3});
    CHECK(pixelsOf(pcxOf(3, 2, 4, octets({1, 0xC5, 7, 5, 0}))) == Pixels{7, 7, 5, 1, 7, 7});
  }
  SECTION("loses empty columns on the right and rows at the bottom, and no others") {
    const auto rows = octets({0, 0, 0, 0, 5, 0, 0, 0, 0});
    const Image image = trimmed(readPcx({"ART", pcxOf(3, 3, 3, rows)}).image);
    CHECK(image.width == 2);
    CHECK(image.pixels == Pixels{0, 5, 0, 0});
    CHECK(trimmed(Image{3, 3}).width == 3);
  }
  SECTION("holds a colour map with the brightest row on top") {
    std::string rows;
    for (int row = 0; row < 128; ++row) rows += std::string(256, static_cast<char>(row));
    const auto map = colourMapOf(readPcx({"ART", pcxOf(256, 128, 256, rows)}).image).value();
    CHECK(map.levels[31][9] == 0);
    CHECK(map.levels[0][9] == 31);
    CHECK_FALSE(colourMapOf(Image{64, 64}));
  }
  SECTION("is refused with the cause") {
    CHECK_THAT(refusal(readPcx, patched(pcxOf(1, 1, 1, "a"), 65, "\3")), Contains("24 bits"));
    CHECK_THAT(refusal(readPcx, pcxOf(60000, 60000, 1, "a")), Contains("[over-limit]"));
    CHECK_THAT(refusal(readPcx, pcxOf(64, 64, 64, "a")), Contains("ART: error: is cut short"));
  }
}

TEST_CASE("A BM") {
  Diagnostics diagnostics;
  const auto read = [&](const File& file) { return readBm(file, diagnostics); };
  const auto pixelsOf = [&](const std::string& bm) { return read({"ART", bm}).frames[0].pixels; };
  SECTION("is stored by columns") {
    const auto bytes = bmOf(2, 2, 0, octets({1, 2, 3, 4}));
    CHECK(pixelsOf(bytes) == Pixels{1, 3, 2, 4});
    CHECK(read({"ART", bytes}).transparent);
    CHECK_FALSE(read({"ART", patched(bytes, 12, octets({0x36}))}).transparent);
  }
  SECTION("may be packed, with 128 as an empty run") {
    CHECK(pixelsOf(bmOf(1, 5, 1, octets({0x83, 7, 2, 10, 11}), {0})) == Pixels{7, 7, 7, 10, 11});
    CHECK(pixelsOf(bmOf(2, 2, 2, octets({0x80, 0x81, 1, 6, 0x85}), {4, 0})) == Pixels{0, 0, 0, 6});
  }
  SECTION("may have several frames, which at no rate make a switch") {
    const Bm bm = read({"ART", multiFrameBm(6)});
    REQUIRE(bm.frames.size() == 2);
    CHECK(bm.frames[1].width == 2);
    CHECK(bm.frames[1].pixels == Pixels{3, 4});
    CHECK(bm.framesPerSecond == 6);
    CHECK_FALSE(bm.isSwitch());
    CHECK(read({"ART", multiFrameBm(0)}).isSwitch());
    CHECK(describeAll(diagnostics).empty());
  }
  SECTION("keeps a frame that is cut short, padded with colour 0") {
    const std::string whole = multiFrameBm(6);
    CHECK(read({"ART", whole.substr(0, whole.size() - 1)}).frames.at(1).pixels == Pixels{3, 0});
    CHECK_THAT(describeAll(diagnostics), Contains("ART: warning: frame 1 lacks its last 1 pixel"));
    CHECK(read({"ART", whole.substr(0, whole.size() - 9)}).frames.at(1).pixels == Pixels{0, 0});
  }
  SECTION("is refused with the cause") {
    CHECK_THAT(refusal(read, bmOf(2, 2, 0, "abc")), Contains("is cut short"));
    CHECK_THAT(refusal(read, bmOf(2, 2, 3, "abcd")), Contains("method 3"));
    CHECK_THAT(refusal(read, bmOf(1, 1, 2, std::string(99, '\x80') + "\x81", {0})),
               Contains("never ends"));
  }
}

TEST_CASE("A PAL widens six bits to eight, and a CMP ends with the lamp") {
  CHECK(readPal({"ART", patched(std::string(768, '\0'), 3, octets({63, 32, 1}))})[1] ==
        Rgb{255, 130, 4});
  const std::string cmp = patched(std::string(8320, '\0'), 8191, octets({5, 6}));
  CHECK(readCmp({"ART", cmp}).levels[31][255] == 5);
  CHECK(readCmp({"ART", cmp}).lampFalloff[0] == 6);
  CHECK_THAT(refusal(readPal, "short"), Contains("is cut short"));
}

TEST_CASE("An FME is one frame at ten pixels a unit") {
  const Sprite sprite = readFme({"ART", sampleFme()});
  CHECK(sprite.cells.at(0).image.pixels == Pixels{1, 0, 2, 0, 3, 9});
  checkQuad(sprite.frames.at(0).parts.at(0), -0.5, 3, 0.2, 0.3);
  CHECK(sprite.frames.at(0).parts.at(0).mirrored);
  CHECK(shown(sprite, 123, 45) == 0);
}

TEST_CASE("A WAX") {
  const Sprite sprite = readWax({"ART", sampleWax()});
  SECTION("shares its cells and frames, all at the scale of the first action") {
    CHECK(sprite.cells.size() == 1);
    REQUIRE(sprite.frames.size() == 2);
    checkQuad(sprite.frames.back().parts.at(0), -0.6, 1, 0.4, 0.1);
  }
  SECTION("counts its views against the bearing") {
    CHECK(shown(sprite, 0, 0) == 1);
    CHECK(shown(sprite, 179, 0) == 1);
    CHECK(shown(sprite, 181, 0) == 0);
    CHECK(shown(sprite, -1e-30, 0) == 0);
    CHECK(shown(sprite, 730, 0) == 1);
  }
  SECTION("loops each action at its own rate, the first standing in for one it lacks") {
    CHECK(shown(sprite, -90, 0.3) == 1);
    CHECK(shown(sprite, -90, 0.6) == 0);
    CHECK(shown(sprite, -90, 0.3, 1) == 0);
    CHECK(shown(sprite, -90, 0.3, 5) == 1);
  }
  SECTION("shows something at any time and bearing") {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    CHECK(shown(sprite, -90, -5) == 0);
    CHECK(shown(sprite, infinity, infinity) == 1);
  }
  SECTION("is refused with the cause") {
    CHECK_THAT(refusal(readWax, std::string(200, '\0')), Contains("has no actions"));
    CHECK_THAT(refusal(readWax, sampleWax().substr(0, 500)), Contains("is cut short"));
    CHECK_THAT(refusal(readFme, patched(sampleFme(), 32, bytesOf(1 << 30))), Contains("limit"));
  }
}

TEST_CASE("An NWX") {
  const std::string bytes = nwxOf({{{0}, {1}, {2}, {3}}});
  const Sprite sprite = readNwx({"ART", bytes});
  SECTION("has cells by columns, by rows and with nothing in them") {
    CHECK(sprite.cells.at(0).image.pixels == Pixels{1, 9, 2, 9, 3, 9});
    CHECK(sprite.cells.at(0).tinted);
    CHECK(sprite.cells.at(1).image.pixels == Pixels{7, 7, 1, 2});
    CHECK(sprite.frames.at(2).parts.empty());
  }
  SECTION("has 14 pixels a unit, scales all but the top, and mirrors about the object") {
    checkQuad(sprite.frames.at(0).parts.at(0), -1, 2, 4. / 14, 6. / 14);
    checkQuad(sprite.frames.at(1).parts.at(0), 10. / 14, 2, 4. / 14, 6. / 14);
    CHECK(sprite.frames.at(1).parts.at(0).mirrored);
    CHECK(sprite.frames.at(1).parts.at(1).upsideDown);
  }
  SECTION("turns from its front round by its left side") {
    CHECK(shown(sprite, -1, 0) == 0);
    CHECK(shown(sprite, -91, 0) == 1);
    CHECK(shown(sprite, 1, 0) == 3);
  }
  SECTION("is refused with the cause") {
    CHECK_THAT(refusal(readNwx, sampleWax()), Contains("is not an Outlaws NWX"));
    CHECK_THAT(refusal(readNwx, patched(bytes, 12, bytesOf(~0U))), Contains("scale"));
    CHECK_THAT(refusal(readNwx, patched(bytes, bytes.find("FRMT") + 36, "\7")), Contains("cell 7"));
    CHECK_THAT(refusal(readNwx, patched(bytes, bytes.find("CHOT") + 36, bytesOf(~0U))),
               Contains("is cut short"));
  }
}

TEST_CASE("An NWX's commands are played out at load") {
  CHECK(firstSixOf({{{0, 1, 2}}}) == Frames{0, 1, 2, 2, 2, 2});
  CHECK(firstSixOf({{{0, 1, stop, 0, 2}}}) == Frames{0, 1, 1, 1, 1, 1});
  CHECK(firstSixOf({{{0, 1, pause, 0, 2}}}) == Frames{0, 1, 1, 1, 1, 1});
  CHECK(firstSixOf({{{1, playSound, 1, 3, 2, restart, 0}}}) == Frames{1, 2, 1, 2, 1, 2});
  CHECK(firstSixOf({{{3, 1, 2, jump, 1, 1}}}) == Frames{3, 1, 2, 1, 2, 1});
  CHECK(firstSixOf({{{3, switchTo, 1, 1}}, {{0, 1, restart, 0}}}) == Frames{3, 0, 1, 0, 1, 0});
  CHECK(firstSixOf({{{3, switchTo, 1, 9, 2}}}) == Frames{3, 2, 2, 2, 2, 2});
  CHECK(firstSixOf({{{2, jump, 1, 1}}}) == Frames(6, 2));
  CHECK(firstSixOf({{{restart, 0}}}) == Frames(6, -1));
  CHECK(readNwx({"ART", nwxOf({{{77}}})}).frames.at(4).parts.empty());

  const NwxRows manySwitches(1001, {switchTo, 1, 1});
  const NwxRows oneLongRow{std::vector<std::uint16_t>(1000)};
  CHECK_THAT(refusal(readNwx, nwxOf({manySwitches, oneLongRow})), Contains("[over-limit]"));
}

TEST_CASE("A choreography that switches to another takes on its rate", "[pictures]") {
  // Two frames of a tenth of a second, two of half a second, and round again.
  const Sprite sprite =
      readNwx({"ART", nwxOf({{{0, 1, switchTo, 1, 1}}, {{2, 3, switchTo, 1, 0}}}, {10, 2})});
  std::vector<std::ptrdiff_t> shown;
  for (const double seconds : {0.05, 0.15, 0.25, 0.65, 0.75, 1.15, 1.25, 1.35, 1.85, 120.75})
    shown.push_back(frameAt(sprite, SpriteActionIndex{0}, 0, SpriteTime{seconds}) -
                    sprite.frames.data());
  CHECK(shown == std::vector<std::ptrdiff_t>{0, 1, 2, 2, 3, 3, 0, 1, 2, 3});
}

} // namespace adjoin::test::pictures_test
