#include "tests/support/gate_level.hpp"
#include "tests/support/glb.hpp"
#include "tests/support/process.hpp"
#include "viewer/clip_recorder.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

namespace adjoin::test::sharing_test {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;
using Words = std::vector<std::string>;

const std::string town = sourcePath("data/demo").string();

struct Outputs : GateLevel {
  [[nodiscard]] File made(Words words, const std::string& name) const {
    words.insert(words.end(), {"-o", name});
    const Finished result = runAdjoin(words, folder.path());
    INFO(result.err);
    REQUIRE(result.status == 0);
    return readFile(folder / name);
  }
  [[nodiscard]] auto picture(Words words) const {
    words.insert(words.begin(), {"shot", "--size=64x40"});
    return decodePicture(made(words, "a.png")).pixels;
  }
  [[nodiscard]] auto clip(Words words) const {
    words.insert(words.begin(), {"shot", "--size=64x40"});
    return decodeAnimation(made(words, "a.gif"));
  }
};

float highestPointOf(const Glb& glb, const std::string& node) {
  float highest = 0;
  for (const Glb::Triangle& triangle : glb.trianglesOf(node)) {
    for (const Glb::Corner& corner : triangle.corners)
      highest = std::max(highest, corner.position.y);
  }
  return highest;
}

RgbImage greyPicture(int width, int height, int grey) {
  const auto level = static_cast<std::uint8_t>(grey);
  return {width, height,
          std::vector(static_cast<std::size_t>(width) * height, Rgb{level, level, level})};
}

} // namespace

TEST_CASE("export writes the level as it stands at --time", "[sharing]") {
  const Outputs files;
  files.editScript("STOP: 0 HOLD\nSTOP: 12 HOLD", "STOP: 0 0\nSTOP: 50 HOLD");
  const auto heightAt = [&](const std::string& time) {
    const File model = files.made({"export", "level", "--time", time}, "a.glb");
    return highestPointOf(Glb{model.bytes}, "GATE");
  };
  CHECK(heightAt("0") == Approx(40 * 0.3)); // the top of the gate's face
  CHECK(heightAt("5") == Approx(50 * 0.3));
}

TEST_CASE("export writes a 3DO, from a folder or by its name in an archive", "[sharing]") {
  const Outputs files;
  const File loose = files.made({"export", town + "/TOWER.3DO"}, "a.glb");
  const Glb tower{loose.bytes};
  CHECK(tower.json.at("materials").at(0).at("name") == "TIMBER.PCX");
  CHECK(tower.trianglesOf("TOWER").size() >= 104); // its polygons
  CHECK(highestPointOf(tower, "TOWER") > 5);
  REQUIRE(runAdjoin({"pack", town, "town.lab"}, files.folder.path()).status == 0);
  CHECK(files.made({"export", "town.lab", "TOWER.3DO"}, "b.glb").bytes == loose.bytes);
}

TEST_CASE("export and shot say why they cannot write a file, and write none", "[sharing]") {
  const Outputs files;
  const auto [words, cause] = GENERATE(table<Words, std::string>({
      {{"export", "level", "-o", "a.gltf"}, "or .glb, for a model"},
      {{"export", "level", "--layer", "3", "-o", "a.glb"}, "has no layer 3"},
      {{"export", town + "/TOWER.3DO", "-o", "a.svg"}, "has no map"},
      {{"export", town + "/TOWER.3DO", "--time", "1", "-o", "a.glb"}, "do not apply"},
      {{"export", "level", "NONE.3DO", "-o", "a.glb"}, "NONE.3DO"},
      {{"export", sourcePath("data/breakout").string(), "-o", "a.glb"}, "is a 2D level"},
      {{"shot", "level", "-o", "a.gif"}, "give --duration"},
      {{"shot", "level", "--duration", "1", "-o", "a.png"}, "must be named .gif"},
      {{"shot", "level", "--duration", "0", "-o", "a.gif"}, "more than 0"},
      {{"shot", "level", "--duration", "601", "-o", "a.gif"}, "600 seconds"},
      {{"shot", "level", town + "/walk.scenario", "-o", "a.png"}, "give no other path"},
  }));
  const Finished result = runAdjoin(words, files.folder.path());
  CHECK(result.status == 2);
  CHECK_THAT(result.err, Contains(cause));
  CHECK_FALSE(std::filesystem::exists(files.folder / words.back()));
}

TEST_CASE("A clip's frames are the pictures at their times", "[sharing]") {
  const Outputs files;
  const std::string atTheWheel = "--pose=-20,5.5,90,-20,0";
  const auto frames = files.clip({atTheWheel, "--time=1", "--duration=1"});
  REQUIRE(frames.size() == 25);
  CHECK(frames[0].image.pixels == files.picture({atTheWheel, "--time=1"}));
  CHECK(frames[15].image.pixels == files.picture({atTheWheel, "--time=1.6"}));
  CHECK(frames[15].image.pixels != frames[0].image.pixels);
}

TEST_CASE("A scenario is seen through the player's eyes, unless a pose is given", "[sharing]") {
  const Outputs files;
  std::filesystem::copy(toPath(town), files.folder / "town");
  files.folder.write("walk.scenario", "open town\nwalk forward yaw 10\nwait 1.2\n");
  const auto frames = files.clip({"walk.scenario", "--duration=1.24"});
  const auto end = files.picture({"--after", "walk.scenario"});
  CHECK(frames.back().image.pixels == end);
  CHECK(frames.front().image.pixels != end);
  CHECK(end != files.picture({"town", "--time=1.2"}));
  const std::string pose = "--pose=0,5.5,60,0,0";
  CHECK(files.picture({"--after", "walk.scenario", pose}) ==
        files.picture({"town", "--time=1.2", pose}));
}

TEST_CASE("A 2D game's scenario makes a clip", "[sharing]") {
  const std::string scenario = sourcePath("data/breakout/level_001.scenario").string();
  const auto frames = decodeAnimation(
      Outputs{}.made({"shot", scenario, "--size=640x400", "--duration=1"}, "a.gif"));
  CHECK((frames.front().image.pixels != frames.back().image.pixels));
}

TEST_CASE("convert --scale enlarges every frame", "[sharing]") {
  const TemporaryFolder folder;
  const auto framesAt = [&](const std::string& scale) {
    const std::string name = scale + ".gif";
    REQUIRE(
        runAdjoin({"convert", town + "/LEVER.ATX", name, "--scale", scale}, folder.path()).status ==
        0);
    return decodeAnimation(readFile(folder / name));
  };
  const auto small = framesAt("1");
  const auto large = framesAt("3");
  CHECK(large.size() == small.size());
  CHECK(large.back().image.height == 3 * small.back().image.height);
  CHECK(runAdjoin({"convert", town + "/LEVER.ATX", "0.gif", "--scale=0"}, folder.path()).status ==
        2);
}

TEST_CASE("A recording", "[sharing]") {
  ClipRecorder recorder;
  const auto frames = [&] { return decodeAnimation({"a.gif", recorder.encode()}); };

  SECTION("keeps the last eight seconds, and reads 25 pictures a second") {
    int reads = 0;
    for (int frame = 0; frame < 1000; ++frame)
      recorder.record(10ms, [&] { return greyPicture(2, 2, reads++); });
    CHECK(reads == 250);
    const auto kept = frames();
    REQUIRE(kept.size() == 200);
    CHECK(kept.front().image.pixels[0][0] == 50);
    CHECK(kept.back().image.pixels[0][0] == 249);
  }
  SECTION("holds a picture for one second of a long rest") {
    for (const int grey : {1, 2}) recorder.record(1h, [&] { return greyPicture(2, 2, grey); });
    const auto kept = frames();
    REQUIRE(kept.size() == 26);
    CHECK(kept[24].image.pixels[0][0] == 1);
    CHECK(kept[25].image.pixels[0][0] == 2);
  }
  SECTION("shrinks a large view, and centres one of an earlier size") {
    recorder.record(40ms, [] { return greyPicture(2, 2, 9); });
    recorder.record(40ms, [] { return greyPicture(1920, 1080, 7); });
    const RgbaImage first = frames().front().image;
    REQUIRE(first.pixels.size() == std::size_t{640} * 360);
    CHECK(first.pixels[0][0] == 0);
    CHECK(first.pixels[std::size_t{640} * 180 + 320][0] == 9);
  }
}

} // namespace adjoin::test::sharing_test
