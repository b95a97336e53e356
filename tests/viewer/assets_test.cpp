#include "session/reload/content.hpp"
#include "tests/support/files.hpp"
#include "viewer/assets/asset_files.hpp"
#include "viewer/assets/atx_player.hpp"
#include "viewer/assets/atx_preview_data.hpp"
#include "viewer/assets/lazy_cache.hpp"
#include "viewer/assets/thumbnail.hpp"
#include "viewer/assets/waveform.hpp"
#include "world/world.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::assets_test {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;
using Names = std::vector<std::string>;

File demoFile(const std::string& name) {
  return {name, readFile(sourcePath("data/demo/" + name)).bytes};
}

File atxOf(const std::string& body) { return {"A.ATX", "ATX 1.0\nINST 99\n" + body}; }

struct PlayedAtx {
  explicit PlayedAtx(const std::string& body)
      : player{compileAtx(atxOf(body), findings),
               [this](const std::string& file) { heard.push_back(file); }} {}

  [[nodiscard]] std::string shown() const { return player.program().frames[player.state().frame]; }

  Diagnostics findings;
  Names heard;
  AtxPlayer player;
};

struct StoppedClock : std::chrono::steady_clock {
  static inline time_point time;
  static time_point now() { return time; }
};

TEST_CASE("The catalogue") {
  FileStack files = stackOf({{"wall.pcx"}, {"DOOR.ATX"}, {"DOOR.WAV"}, {"MAP.LVT"}, {"GUY.WAX"}});
  auto mod = std::make_shared<Source>("mods/snow/");
  mod->add({"WALL.PCX", 7});
  files.push(mod);
  const Catalogue catalogue{files};
  const auto found = [&](std::string_view query, std::optional<AssetKind> kind = {}) {
    Names names;
    for (const AssetIndex index : catalogue.search(query, kind))
      names.push_back(catalogue.assets()[index].name);
    return names;
  };

  SECTION("lists each asset once, by name, with the source that wins") {
    CHECK(found("") == Names{"DOOR.ATX", "DOOR.WAV", "GUY.WAX", "WALL.PCX"});
    CHECK(catalogue.assets()[catalogue.find("Wall.pcx")].sourceTitle() == "snow");
    CHECK_FALSE(catalogue.find("MAP.LVT"));
  }
  SECTION("is searched by words, source and kind") {
    CHECK(found("wav door") == Names{"DOOR.WAV"});
    CHECK(found("snow") == Names{"WALL.PCX"});
    CHECK(found("door", AssetKind::Animation) == Names{"DOOR.ATX"});
  }
}

TEST_CASE("The ATX player") {
  PlayedAtx lever{"RATE 10\nTEXTURE UP\nSTOP\nSTART_SOUND 64 CLANK\nTEXTURE DOWN\nSTOP\nGOTO 1\n"};
  AtxPlayer& player = lever.player;

  SECTION("waits at a STOP, and resumes with its sound") {
    player.run(5s);
    CHECK(player.describeState() == "waiting at STOP 2");
    CHECK(lever.heard.empty());
    CHECK(player.send({MessageKind::NextStop}) == Outcome::Resumed);
    CHECK(lever.shown() == "DOWN");
    CHECK(lever.heard == Names{"CLANK.WAV"});
    player.restart();
    CHECK(player.state() == Animation{});
  }
  SECTION("takes GOTO_STOP only at a STOP, and only to an instruction") {
    const Message jump{.kind = MessageKind::GotoStop, .number = 4};
    CHECK(player.send(jump) == Outcome::NotAtStop);
    player.run(1s);
    CHECK(player.send({.kind = MessageKind::GotoStop, .number = 7}) == Outcome::NoSuchInstruction);
    CHECK(player.send(jump) == Outcome::Resumed);
    CHECK(lever.shown() == "DOWN");
    CHECK(lever.heard.empty());
  }
  SECTION("steps a picture at a time, and plays on from there") {
    PlayedAtx loop{"RATE 1\nTEXTURE A\nTEXTURE B\nTEXTURE C\nGOTO 1\n"};
    while (loop.shown() == "A") loop.player.step();
    loop.player.step();
    CHECK(loop.shown() == "C");
    loop.player.run(1s);
    CHECK(loop.shown() == "A");
  }
  SECTION("loses no time to frames shorter than a tick") {
    for (int frame = 0; frame < 250; ++frame) player.run(1ms);
    CHECK(player.state().stopped);
  }
  SECTION("does not hang on a program that would hang the game") {
    PlayedAtx spin{"TEXTURE A\nGOTO 0\n"};
    for (int step = 0; step < 3; ++step) spin.player.step();
    CHECK_THAT(spin.player.describeState(), Contains("frozen"));
  }
}

TEST_CASE("An ATX loads without some of its files, and says on which lines") {
  AssetFiles files{stackOf({atxOf("TEXTURE GONE.PCX\n# note\nTEXTURE LEVERUP.PCX\nTEXTURE BAD.PCX\n"
                                  "START_SOUND 1 HUSH\nTEXTURE GONE.PCX\n"),
                            demoFile("LEVERUP.PCX"),
                            {"BAD.PCX", "junk"}})};
  const AtxPreviewData previewData = loadPreviewData(files, "A.ATX");
  REQUIRE(previewData.pictures.size() == 3);
  CHECK_FALSE(previewData.pictures[FrameIndex{0}]);
  CHECK(previewData.pictures[FrameIndex{1}]);
  CHECK_FALSE(previewData.pictures[FrameIndex{2}]);
  REQUIRE(previewData.findings.size() == 3);
  CHECK(previewData.lines[2].finding.value().message == "GONE.PCX was not found");
  CHECK_THAT(previewData.lines[5].finding.value().message, Contains("BAD.PCX"));
  CHECK(previewData.lines[6].finding.value().message == "HUSH.WAV was not found");
  CHECK_FALSE(previewData.lines[3].instruction);
  CHECK(previewData.lines[4].instruction == InstructionIndex{1});
}

TEST_CASE("Each animated surface is listed under its own ATX") {
  const World world{openContent({{sourcePath("data/demo")}}, {}).loadedLevel};
  const auto levers = surfacesShowing(world, "lever.atx");
  REQUIRE_FALSE(levers.empty());
  CHECK(levers.front().part == WallPart::Sign);
  std::size_t listed = 0;
  for (const std::string& name : world.levelAssets().artNames) {
    if (name.ends_with(".ATX")) listed += surfacesShowing(world, name).size();
  }
  CHECK(listed == world.levelAssets().animated.size());
}

TEST_CASE("A thumbnail") {
  const auto thumbnail = [](const std::vector<File>& stack) {
    AssetFiles files{stackOf(stack)};
    const Catalogue catalogue{files.stack()};
    return thumbnailOf(catalogue.assets()[catalogue.find(stack.front().name)], files);
  };

  SECTION("of every kind is small and shows something") {
    const std::string name =
        GENERATE("SKY.PCX", "LEVER.ATX", "HORSE.NWX", "TOWER.3DO", "LEVER.WAV");
    const RgbaImage image = thumbnail({demoFile(name), demoFile("LEVERDN.PCX")}).value();
    CHECK(std::max(image.width, image.height) <= thumbnailSide);
    CHECK(std::set(image.pixels.begin(), image.pixels.end()).size() > 1);
  }
  SECTION("says that a palette is missing") {
    CHECK_THROWS_WITH(thumbnail({demoFile("HORSE.NWX")}), Contains("palette"));
  }
  SECTION("is not made of a file that would be slow to read") {
    CHECK_FALSE(thumbnail({{"SONG.OGG", std::string(1 << 20, 'x')}}));
  }
}

TEST_CASE("A model preview shows only the front of a face, the right way up") {
  AssetFiles files{stackOf({{"FIN.3DO", "3DO 1.2\n3DONAME fin\nOBJECTS 1\nVERTICES 3\nPOLYGONS 1\n"
                                        "PALETTE X.PAL\nTEXTURES 0\nOBJECT \"fin\"\nTEXTURE -1\n"
                                        "VERTICES 3\n0: 0 0 0\n1: 0 -2 0\n2: 4 0 0\n"
                                        "TRIANGLES 1\n0: 0 1 2 7 FLAT\n"}})};
  Diagnostics findings;
  const TexturedModel fin = loadModel(files, "FIN.3DO", findings);
  CHECK_THAT(describeAll(findings), Contains("palette"));
  CHECK(drawModel(fin, {180, 0}, 40).pixels == std::vector<RgbaImage::Pixel>(1600));
  // Its right angle is at the lower left. It faces no light, so its grey of 170 is lit by 22 / 31.
  const RgbaImage front = drawModel(fin, {0, 0}, 40);
  CHECK(pixelAt(front, {8, 25}) == RgbaImage::Pixel{120, 120, 120, 255});
  CHECK(pixelAt(front, {8, 17})[3] == 255);
  CHECK(pixelAt(front, {26, 27})[3] == 255);
  CHECK(pixelAt(front, {26, 17})[3] == 0);
}

TEST_CASE("A model preview stands a texture on its bottom row") {
  const ModelFace face{.corners = {{ModelVertexIndex{0}, {0, 0}},
                                   {ModelVertexIndex{1}, {0, 1}},
                                   {ModelVertexIndex{2}, {1, 1}},
                                   {ModelVertexIndex{3}, {1, 0}}},
                       .shading = ModelShading::Texture,
                       .texture = ModelTextureIndex{0}};
  TexturedModel square{{.vertices = {{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 0, 0}}, .faces = {face}}};
  square.textures.add(
      {2, 2, {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {0, 0, 0, 255}}});
  const RgbaImage front = drawModel(square, {0, 0}, 40);
  CHECK(pixelAt(front, {13, 13}) == RgbaImage::Pixel{180, 0, 0, 255});
  CHECK(pixelAt(front, {27, 13}) == RgbaImage::Pixel{0, 180, 0, 255});
  CHECK(pixelAt(front, {13, 27}) == RgbaImage::Pixel{0, 0, 180, 255});
}

TEST_CASE("A flipbook is played by its frames' own times") {
  Flipbook book{.frames = {{{}, 1s}, {{}, 3s}}};
  CHECK(frameReached(book, 999ms).value() == 0);
  CHECK(frameReached(book, 1s).value() == 1);
  CHECK(frameReached(book, 4s).value() == 2);
  book.loops = true;
  CHECK(frameReached(book, 4s).value() == 0);
}

TEST_CASE("A waveform keeps each stretch's peaks, even with more columns than samples") {
  const Sound sound{.samples = {0, 16384, -32768, 0}};
  const auto halves = waveformOf(sound, 2);
  CHECK(halves.at(0).high == 0.5F);
  CHECK(halves.at(1).low == -1);
  CHECK(waveformOf(sound, 8).at(5).high == -1);
}

TEST_CASE("The thumbnail cache") {
  LazyCache<int, StoppedClock> cache{2, 4ms};
  int loads = 0;
  const auto frame = [&](const Names& names) {
    const auto load = [&] {
      StoppedClock::time += 3ms;
      return ++loads;
    };
    cache.beginFrame();
    std::vector<int> values;
    for (const std::string& name : names) {
      const int* value = cache.get(name, load);
      values.push_back(value != nullptr ? *value : 0);
    }
    return values;
  };

  SECTION("leaves for the next frame what there is no time for") {
    CHECK(frame({"a", "b", "c"}) == std::vector{1, 2, 0});
    CHECK(cache.isBehind());
    CHECK(frame({"a", "b", "c"}) == std::vector{1, 2, 3});
    CHECK_FALSE(cache.isBehind());
  }
  SECTION("forgets what has gone unused the longest") {
    frame({"a", "b"});
    frame({"a", "c"});
    CHECK(frame({"a", "b"}) == std::vector{1, 4});
  }
  SECTION("shows old values while it loads new ones") {
    frame({"a", "b", "c"});
    frame({"a", "b", "c"});
    cache.expire();
    CHECK(frame({"a", "b", "c"}) == std::vector{4, 5, 3});
  }
}

} // namespace
} // namespace adjoin::test::assets_test
