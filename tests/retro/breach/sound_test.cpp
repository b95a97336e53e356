#include "retro/breach/files/song.hpp"
#include "retro/breach/files/song_vgm.hpp"
#include "retro/breach/view/sounds.hpp"
#include "retro/breach/view/view.hpp"
#include "tests/retro/breach/samples.hpp"
#include "tests/retro/breach/support.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

namespace adjoin::retro::breach::breach_sound_test {
namespace {

namespace samples = test::breach_samples;
using Catch::Contains;
using samples::bytes;

/// How often the left channel rises through zero between two moments, given in seconds.
int waves(const Sound& sound, double from, double to) {
  constexpr int noise = 1000;
  int count = 0;
  bool isLow = false;
  for (auto frame = static_cast<std::size_t>(from * sound.rate);
       frame < static_cast<std::size_t>(to * sound.rate); ++frame) {
    const int value = sound.samples.at(2 * frame);
    if (std::abs(value) > noise && std::exchange(isLow, value < 0) && value > 0) ++count;
  }
  return count;
}

} // namespace

TEST_CASE("An editor's song is converted for the cartridge", "[breach]") {
  Diagnostics found;
  std::string song = samples::song();
  const auto convert = [&] { return convertSong({"tune", song}, found); };

  SECTION("as its voices, patterns, their offsets and their order") {
    const std::string silent = bytes({1, 104, 31, 0, 0, 9});
    CHECK(convert() == samples::words({5, 40, 40}) + silent + silent + silent +
                           bytes({1, 4, 31, 0, 0, 9, 8, 0xC0, 0, 0, 0, 0, 0, 0}) +
                           bytes({10, 57, 0, 12, 0xFF}) + samples::words({-6}) +
                           bytes({0, 10, 0xFF}));
    CHECK(found.all().empty());
  }
  SECTION("with a warning for what the driver cannot play") {
    song[8 + 6 * 4] = 60;
    song[8 + 3 * 32 + 5 * 4] = 60;
    std::ignore = convert();
    CHECK_THAT(test::describeAll(found), Contains("1 note beyond") && Contains("row 3"));
  }
  SECTION("unless it is cut short") {
    song.pop_back();
    CHECK_THROWS_WITH(convert(), Contains("cut short"));
  }
  SECTION("unless it plays a pattern that it lacks") {
    song[song.find("PICK") + 8] = 1;
    CHECK_THROWS_WITH(convert(), Contains("plays pattern 1"));
  }
}

TEST_CASE("A song gives the same VGM in either form", "[breach]") {
  Diagnostics found;
  const File song{"tune", samples::song()};
  const Vgm vgm = songToVgm(song, found);
  std::string converted = convertSong(song, found);
  CHECK(vgm.bytes == songToVgm({"", converted}, found).bytes);
  CHECK_THAT(vgm.bytes, Catch::StartsWith("Vgm ") && Contains(bytes({0x53, 0xA5, 0x1C})) &&
                            Contains(bytes({0x52, 0x28, 0xF5})));
  converted.pop_back();
  for (int i = 0; i < 100; ++i) converted += bytes({0, 255});
  CHECK_THROWS_WITH(songToVgm({"", converted}, found), Contains("more than 10 minutes"));
  CHECK_THROWS_WITH(songToVgm({"", "text"}, found), Contains("not a Breach song"));
}

TEST_CASE("The user's song sounds its note at the right time and pitch", "[breach]") {
  Diagnostics found;
  const MusicDecoder decode = portMusic("fail", test::stackOf({{"fail1", samples::song()}}));
  Sound song = decode(found).value();
  CHECK(song.length().count() < 0.5); // so it starts at once
  while (const auto part = decode(found))
    song.samples.insert(song.samples.end(), part->samples.begin(), part->samples.end());
  CHECK(waves(song, 0, 0.16) == 0); // a row lasts 0.172 seconds
  CHECK(waves(song, 0.18, 1.18) == Approx(220).margin(2));
  CHECK(song.length().count() == Approx(3 * 0.172 + 1.32 + 1).margin(0.02));
  CHECK(waves(song, 2.6, 2.8) == 0);
}

TEST_CASE("The user's samples replace Breach's sounds, as far as the file goes", "[breach]") {
  Diagnostics found;
  std::string data = samples::soundData();
  data.resize(2 + 7 * 12);
  const FileStack files = test::stackOf({{"SOUNDDATA", data}});
  const Sound door = viewType.usersSound("door", files, found).value();
  CHECK(door.rate == 8012);
  CHECK(door.samples == std::vector<std::int16_t>{-12 * 128});
  CHECK_FALSE(portSound("click", files, found));
  CHECK_FALSE(portMusic("title", files)(found));
  CHECK(found.all().empty());
  CHECK_FALSE(portSound("lift", files, found));
  CHECK_THAT(test::describeAll(found), Contains("cut short"));
}

TEST_CASE("Breach has music once a mission has ended", "[breach]") {
  Diagnostics found;
  const auto view = viewType.make({}, found);
  Mission mission{LevelBuilder{}.level, ""};
  CHECK(view->music(mission).empty());
  execute(mission, "abort");
  CHECK(view->music(mission) == "fail");
}

} // namespace adjoin::retro::breach::breach_sound_test
