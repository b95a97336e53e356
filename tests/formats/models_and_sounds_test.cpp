#include "formats/model/model.hpp"
#include "formats/model/vue.hpp"
#include "formats/outlaws/itm.hpp"
#include "formats/outlaws/msc.hpp"
#include "formats/outlaws/phy.hpp"
#include "formats/sound/sound.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <glm/geometric.hpp>

namespace adjoin::test::models_and_sounds_test {
namespace {

using Catch::Contains;
using Catch::Equals;
using Samples = std::vector<std::int16_t>;

bool isNear(glm::dvec3 a, glm::dvec3 b) { return glm::distance(a, b) < 1e-6; }

glm::dvec3 normalOf(const Model& model, const ModelFace& face) {
  const auto corner = [&](std::size_t i) { return model.vertices[face.corners.at(i).vertex]; };
  return glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
}

/// A block of 8-bit samples at 10,000 Hz.
std::string vocSamples(std::initializer_list<int> values) {
  return vocBlock(1, octets({156, 0}) + octets(values));
}

} // namespace

TEST_CASE("A 3DO") {
  Diagnostics diagnostics;
  const auto read = [&](const std::string& text) { return read3do({"ART", text}, diagnostics); };

  SECTION("loads with Y up and its faces outward, whatever its counts say") {
    const Model model = read(sample3do());
    CHECK_THAT(describeAll(diagnostics), Equals(""));
    REQUIRE(model.faces.size() == 3);
    CHECK(model.vertices.at(2) == glm::vec3{4, 2, 0});
    CHECK(isNear(normalOf(model, model.faces[0]), {0, 1, 0}));
    CHECK(isNear(normalOf(model, model.faces[1]), {0, 0, -1}));
    CHECK(model.faces[1].corners.size() == 4);
  }
  SECTION("gives each face its texture or colour") {
    const Model model = read(sample3do());
    const ModelFace& lid = model.faces.at(0);
    CHECK(model.textures[lid.texture] == "LID.BM");
    CHECK(lid.shading == ModelShading::GouraudTexture);
    CHECK(lid.corners[0].uv == glm::vec2{0, 1});
    CHECK(lid.corners[1].uv == glm::vec2{0.25, 0.5});
    CHECK_FALSE(model.faces.at(1).texture);
    CHECK(model.faces.at(1).colour == 7);
    CHECK(model.faces.at(2).colour == 153);
  }
  SECTION("lends an object without vertices those of the one before") {
    CHECK(read(sample3do()).faces.at(2).corners[0].vertex == ModelVertexIndex{5});
  }
  SECTION("loses only a damaged face, and the next keeps its own texture corners") {
    const auto text = replaced(sample3do(), " 0: 0 1 2 40", " 0: 0 1 3 40 FLAT\n 1: 0 1 2 40");
    const Model model = read(replaced(text, " 0: 1 0 1", " 0: 1 1 1\n 1: 0 0 0"));
    REQUIRE(model.faces.size() == 3);
    CHECK(model.faces[0].corners[0].uv == glm::vec2{0.25, 0.5});
    CHECK_THAT(describeAll(diagnostics), Contains("ART:16:2: error: vertex '3' is not in"));
  }
  SECTION("reports other damage by line") {
    (void)read(replaced(replaced(sample3do(), "GOURTEX", "GORTEX"), "0.25", "0,25"));
    CHECK_THAT(describeAll(diagnostics), Contains("ART:16:2") && Contains("mean 'GOURTEX'") &&
                                             Contains("ART:18:2") && Contains("not a comma"));
    CHECK_THAT(errorOf([&] { read(sampleLev()); }), Contains("ART:1: error: is not a model"));
    CHECK_THAT(errorOf([&] { read("3DO 1.2\nOBJECTS 1"); }), Contains("before any vertex"));
  }
}

TEST_CASE("A model rolls, then pitches, then yaws") {
  constexpr glm::dvec3 right{1, 0, 0};
  constexpr glm::dvec3 up{0, 1, 0};
  constexpr glm::dvec3 ahead{0, 0, 1};
  CHECK(isNear(modelRotation({90, 0, 0}) * ahead, up));
  CHECK(isNear(modelRotation({0, 90, 0}) * ahead, right));
  CHECK(isNear(modelRotation({0, 0, 90}) * right, -up));
  CHECK(isNear(modelRotation({90, 0, 90}) * right, ahead));
  CHECK(isNear(modelRotation({90, 90, 0}) * up, -right));
}

TEST_CASE("A VUE") {
  Diagnostics diagnostics;
  SECTION("gives each id its frames, in the world with Y up") {
    const Vue vue = readVue({"PATH", sampleVue()}, diagnostics);
    CHECK_THAT(describeAll(diagnostics), Equals(""));
    const auto ship = vue.path("SHIP");
    REQUIRE(ship.size() == 2);
    CHECK(isNear(ship[0] * glm::dvec4{1, 2, 3, 1}, {11, 32, 23}));
    CHECK(isNear(ship[1] * glm::dvec4{1, 2, 3, 1}, {17, 34, 18}));
    CHECK(vue.path("escort one").size() == 1);
    CHECK(vue.path("*").size() == 3);
    CHECK(vue.path("nobody").empty());
    CHECK(isNear(vue.path("camera").at(0) * glm::dvec4{0, 0, 4, 1}, {5, 3, 2}));
  }
  SECTION("finds a frame behind a word processor's bytes") {
    const auto text = replaced(sampleVue(), "\ntransform", "\n\xFF\1 \xFEtransform");
    CHECK(readVue({"PATH", text}, diagnostics).frames.size() == 3);
  }
  SECTION("reports and leaves out a frame that is cut short") {
    CHECK(readVue({"PATH", replaced(sampleVue(), " 10 20 30", "")}, diagnostics).frames.size() ==
          2);
    CHECK_THAT(describeAll(diagnostics), Contains("PATH:3:1: warning"));
  }
}

TEST_CASE("An ITM keeps the last of each value and skips what it does not know") {
  Diagnostics diagnostics;
  const Itm item = readItm({"ITEM", sampleItm()}, diagnostics);
  CHECK_THAT(describeAll(diagnostics), Equals(""));
  CHECK(item.name == "BARREL");
  CHECK(item.function.empty());
  CHECK(item.art == "KEG.NWX");
  CHECK(item.text("TYPE") == "SHOOT");
  CHECK(item.number("RADIUS") == -2.5);
  CHECK_FALSE(item.number("HEIGHT"));
  CHECK_FALSE(item.isGroundItem());
  CHECK(readItm({"ITEM", replaced(sampleItm(), "NULL", "Inv_GSheriffStar")}, diagnostics)
            .isGroundItem());

  CHECK(readItm({"ITEM", replaced(sampleItm(), "-2.5", "x")}, diagnostics).number("RADIUS") ==
        1.25);
  CHECK_THAT(describeAll(diagnostics), Contains("ITEM:10:2: warning: RADIUS needs a number"));
  CHECK_THROWS_AS(readItm({"ITEM", samplePhy()}, diagnostics), InputError);
}

TEST_CASE("A PHY overrides only the values that it has") {
  Diagnostics diagnostics;
  const Phy phy = readPhy({"PHY", samplePhy() + "JUMP_VEL: high"}, diagnostics);
  CHECK(phy.acceleration == glm::dvec3{1.5, 2, 3});
  CHECK(phy.topSpeed == 12.5);
  CHECK(phy.stepHeight == 3);
  CHECK(phy.jumpSpeed == 20);
  CHECK(describeAll(diagnostics) ==
        "PHY:5:1: warning: JUMP_VEL: needs a number, found 'high' [misread-number]\n");
}

TEST_CASE("An MSC") {
  using enum CdTrack::Disc;
  using Tracks = std::vector<CdTrack>;
  Diagnostics diagnostics;
  const auto after = [&](std::string_view from, std::string_view to) {
    return readMsc({"MSC", replaced(sampleMsc(), from, to)}, diagnostics);
  };
  SECTION("plays from its start cue through the next, and loops where it jumps") {
    const Playlist playlist = readMsc({"MSC", sampleMsc()}, diagnostics);
    CHECK(playlist.tracks == Tracks{{First, 2}, {Second, 4}, {First, 3}});
    CHECK(playlist.loopStart == 1U);
    CHECK(after("GOTO_CUE 3", "goto_cue 1").tracks.back() == CdTrack{First, 9});
    CHECK(after("GOTO_CUE 3", "goto_cue 1").loopStart == 0U);
    CHECK(after("GOTO_CUE 3", "GOTO_CUE 3\nCD_TRACK OUTLAWS_1 7").tracks == playlist.tracks);
    CHECK(describeAll(diagnostics).empty());
  }
  SECTION("ends after its last cue, or in a loop without a track") {
    CHECK_FALSE(after("GOTO_CUE 3", "").loopStart);
    const Playlist playlist = readMsc({"MSC", "CD_TRACK 4\nCUE 2\nGOTO_CUE 2"}, diagnostics);
    CHECK(playlist.tracks == Tracks{{First, 4}});
    CHECK_FALSE(playlist.loopStart);
  }
  SECTION("reports a track or cue that does not exist") {
    CHECK(after("OUTLAWS_2 4", "OUTLAWS_2 300").tracks == Tracks{{First, 2}, {First, 3}});
    CHECK_FALSE(after("GOTO_CUE 3", "GOTO_CUE 4").loopStart);
    CHECK_THAT(describeAll(diagnostics), Contains("MSC:11:2: warning: expected a disc label") &&
                                             Contains("MSC:13:2: warning: there is no cue 4"));
  }
}

TEST_CASE("A VOC") {
  Diagnostics diagnostics;
  const auto read = [&](const std::string& blocks) {
    return readSound({"NOISE.WAV", vocOf(blocks)}, diagnostics);
  };
  const auto looped = [](int count, const std::string& blocks) {
    return vocBlock(6, bytesOf(static_cast<std::uint16_t>(count))) + blocks + vocBlock(7, "");
  };

  SECTION("joins its blocks up to the end mark") {
    const Sound sound = read(vocSamples({0, 255}) + vocBlock(5, "text") + vocBlock(2, "\x81") +
                             vocBlock(3, octets({1, 0, 156})) + octets({0}) + vocSamples({1}));
    CHECK(sound.samples == Samples{-32768, 32512, 256, 0, 0});
    CHECK(sound.rate == 10000);
    CHECK(sound.length().count() == Approx(0.0005));
    CHECK_FALSE(sound.loop);
    CHECK_THAT(describeAll(diagnostics), Equals(""));
  }
  SECTION("marks a loop, whatever its count") {
    CHECK(read(vocSamples({1}) + looped(0xFFFF, vocSamples({2, 3})) + vocSamples({4})).loop ==
          Sound::Loop{1, 3});
    CHECK(read(looped(2, vocSamples({128, 129}))).loop == Sound::Loop{0, 2});
    CHECK_FALSE(read(vocSamples({1}) + looped(0xFFFF, "")).loop);
  }
  SECTION("may be 16-bit stereo") {
    const Sound sound = read(vocBlock(9, bytesOf(44100) + octets({16, 2, 4, 0, 0, 0, 0, 0}) +
                                             octets({1, 0, 0xFF, 0xFF, 9, 0})));
    CHECK(sound.samples == Samples{1, -1});
    CHECK(sound.channels == 2);
    CHECK(sound.rate == 44100);
  }
  SECTION("keeps what comes before damage, and names the byte") {
    CHECK(read(vocSamples({1, 2, 3}).substr(0, 8)).frames() == 2);
    CHECK(read(vocSamples({1}) + "junk here").frames() == 1);
    CHECK_THAT(describeAll(diagnostics),
               Contains("cut short in the block at byte 26") && Contains("junk from byte 33"));
  }
  SECTION("is refused with the cause") {
    CHECK_THAT(errorOf([&] { read(""); }), Contains("has no samples"));
    CHECK_THAT(errorOf([&] { read(vocBlock(1, octets({156, 1, 9}))); }), Contains("compressed"));
    CHECK_THAT(errorOf([&] { read(repeated(vocBlock(3, "\xFF\xFF\xFF"), 2049)); }),
               Contains("[over-limit]"));
  }
}

TEST_CASE("WAV and Ogg are known by their contents") {
  Diagnostics diagnostics;
  const auto read = [&](const std::string& bytes) {
    return readSound({"NOISE", bytes}, diagnostics);
  };

  SECTION("a WAV keeps its samples exactly, even with its size one short") {
    const Sound sound = read(wavOf(2, 16, octets({0, 0x80, 0xFF, 0x7F, 1, 0, 0xFF, 0xFF})));
    CHECK(sound.samples == Samples{-32768, 32767, 1, -1});
    CHECK(sound.frames() == 2);
    CHECK(sound.rate == 22050);
    CHECK(read(patched(wavOf(1, 8, octets({0, 129})), 4, bytesOf(37))).samples ==
          Samples{-32768, 256});
  }
  SECTION("an Ogg that overshoots is clipped, not wrapped") {
    std::vector<float> loud(9000);
    for (std::size_t i = 0; i < loud.size(); ++i) loud[i] = i % 100 < 50 ? 1.2F : -1.2F;
    const Sound sound = read(oggOf(loud));
    REQUIRE(sound.frames() == 9000);
    CHECK(sound.samples[4025] == 32767);
    CHECK(sound.samples[4075] == -32768);
  }
  SECTION("anything else is refused with the cause") {
    CHECK_THAT(errorOf([&] { read("\x80\x80\x80"); }), Contains("no VOC, WAV, Ogg or FLAC header"));
    CHECK_THAT(errorOf([&] { read("RIFF and no more"); }), Contains("NOISE: error: cannot decode"));
    CHECK_THAT(errorOf([&] { read(wavOf(6, 8, "abcdef")); }), Contains("6 channels"));
  }
}

} // namespace adjoin::test::models_and_sounds_test
