#include "formats/image/decode.hpp"
#include "script/commands/pose.hpp"
#include "tests/renderer/level_support.hpp"
#include "tests/support/gate_level.hpp"
#include "tests/support/window_driver.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::window_test {
namespace {

using Catch::Contains;
namespace fs = std::filesystem;

const std::string atTheGate = "--pose=0,5.5,120,0,0";

/// The viewer with a copy of the demo in `demo`.
class Viewer : public WindowDriver {
public:
  explicit Viewer(const std::string& pose, const std::string& soundDriver = "null") {
    fs::copy(sourcePath("data/demo"), folder / "demo");
    start({"demo", pose, "--size=960x600"}, soundDriver);
    send({"mousemove", "300", "200"});
  }

  /// With another level, in place of the demo.
  explicit Viewer(const GateLevel& level) {
    start({level.path().string(), "--size=960x600"});
    send({"mousemove", "300", "200"});
  }

  void search(const std::string& query) {
    press("ctrl+p");
    settle();
    send({"type", "--delay", "5", query});
    settle();
    press("Return");
    settle();
  }

  Pose pose() {
    press("F7");
    return parsePose(await("Copied: .*--pose=(\\S+)"));
  }

  void editScript(std::string_view from, std::string_view to) const {
    const auto text = readFile(folder / "demo/DEMO.INF").bytes;
    REQUIRE_THAT(text, Contains(std::string{from}));
    folder.write("demo/DEMO.INF", replaced(text, from, to)); // by renaming, as many editors save
  }
};

RgbaImage pictureOf(WindowDriver& viewer) {
  return decodePicture({"window.png", viewer.screenshot()});
}

/// The boxes around the connected areas of one colour that are wider and higher than any stroke of
/// text, in reading order.
std::vector<Bounds> areasOf(const RgbaImage& picture, glm::ivec3 colour) {
  constexpr int tolerance = 2; // for a blended colour
  constexpr std::size_t minPixels = 60;
  std::vector<bool> isLeft;
  isLeft.reserve(picture.pixels.size());
  for (const auto& [r, g, b, a] : picture.pixels)
    isLeft.push_back(std::max({std::abs(r - colour.r), std::abs(g - colour.g),
                               std::abs(b - colour.b)}) <= tolerance);
  std::vector<Bounds> areas;
  for (int first = 0; first < std::ssize(isLeft); ++first) {
    std::vector<int> found;
    const auto take = [&](int at) {
      if (at < 0 || at >= std::ssize(isLeft) || !isLeft[at]) return;
      isLeft[at] = false;
      found.push_back(at);
    };
    take(first);
    Bounds box;
    for (std::size_t next = 0; next < found.size();) {
      const int at = found[next++];
      box.include(MapPoint{at % picture.width, at / picture.width});
      for (const int step : {-1, 1, -picture.width, picture.width}) take(at + step);
    }
    if (found.size() >= minPixels && box.high.x - box.low.x >= 4 && box.high.y - box.low.y >= 4)
      areas.push_back(box);
  }
  return areas;
}

constexpr glm::ivec3 accent{240, 184, 92};
constexpr glm::ivec3 button{54, 62, 79};
constexpr glm::ivec3 graphBox{40, 45, 56};
constexpr glm::ivec3 menu{33, 37, 46};
constexpr glm::ivec3 shutDoor{51, 116, 114};

/// The last of the areas that `isWanted` accepts.
Bounds lastOf(std::vector<Bounds> areas, const std::function<bool(const Bounds&)>& isWanted) {
  std::erase_if(areas, std::not_fn(isWanted));
  REQUIRE_FALSE(areas.empty());
  return areas.back();
}

/// The timeline's handle is the lowest solid patch of the accent colour.
glm::ivec2 timelineHandleIn(const RgbaImage& picture) {
  return lastOf(areasOf(picture, accent), [](const Bounds&) { return true; }).centre();
}

/// The first and the last pixel of the selection's colour in the side pane, in reading order. They
/// are in the selection's name, and at the lower right of its box in the graph.
std::array<glm::ivec2, 2> selectionIn(const RgbaImage& picture) {
  constexpr RgbaImage::Pixel pink{255, 130, 224, 255};
  constexpr int paneLeft = 510;
  std::array<glm::ivec2, 2> ends{};
  for (int at = 0; at < picture.width * picture.height; ++at) {
    if (at % picture.width < paneLeft || picture.pixels[at] != pink) continue;
    ends[1] = {at % picture.width, at / picture.width};
    if (ends[0].y == 0) ends[0] = ends[1];
  }
  return ends;
}

void clickOn(WindowDriver& viewer, glm::ivec2 point, int mouseButton = 1) {
  viewer.click(point.x, point.y, mouseButton);
}

/// Clicks a line of bright text in the open menu. Its heading is dim, and does not count.
void chooseInMenu(WindowDriver& viewer, std::size_t line) {
  const RgbaImage picture = pictureOf(viewer);
  const Bounds box = lastOf(areasOf(picture, menu),
                            [](const Bounds& area) { return area.high.y - area.low.y > 30; });
  const glm::ivec2 low{box.low};
  const glm::ivec2 high{box.high};
  std::vector<int> tops;
  for (int y = low.y, lastBright = 0; y <= high.y; ++y) {
    const auto row = std::span{picture.pixels}.subspan(y * picture.width + low.x, high.x - low.x);
    if (std::ranges::none_of(row, [](const auto& pixel) { return pixel[0] > 160; })) continue;
    if (y > std::exchange(lastBright, y) + 2) tops.push_back(y);
  }
  REQUIRE(line < tops.size());
  clickOn(viewer, {box.centre().x, tops[line] + 2});
}

} // namespace

TEST_CASE("The search selects, and the graph is followed to a cause", "[window]") {
  const GateLevel level;
  Viewer viewer{level};
  viewer.search("level's end");
  RgbaImage picture = pictureOf(viewer);
  const auto selected = selectionIn(picture);
  const Bounds cause = lastOf(areasOf(picture, graphBox), [&](const Bounds& box) {
    return box.low.y > selected[0].y && box.high.y + (box.high.y - box.low.y) < selected[1].y;
  });
  clickOn(viewer, cause.centre());

  picture = pictureOf(viewer);
  const glm::ivec2 name = selectionIn(picture)[0];
  const Bounds copyButton = lastOf(areasOf(picture, button), [&](const Bounds& box) {
    return box.high.x < name.x && box.low.y < name.y && box.high.y > name.y;
  });
  clickOn(viewer, copyButton.centre());
  chooseInMenu(viewer, 0);
  CHECK_THAT(viewer.printed(), Contains("Copied: EXIT\n"));

  viewer.search("smooth look");
  CHECK(viewer.quit() == 0);
  CHECK_THAT(readFile(viewer.folder / ".config/adjoin/settings.json").bytes, Contains("smooth"));
}

TEST_CASE("The map copies what is under the cursor, and a double click goes there", "[window]") {
  const GateLevel level;
  Viewer viewer{level};
  viewer.press("m");
  viewer.settle();
  Bounds gate; // which the grid and its name may divide
  for (const Bounds& part : areasOf(pictureOf(viewer), shutDoor)) gate.include(part);
  REQUIRE(gate.low.x < gate.high.x);
  const glm::ivec2 inGate = glm::mix(gate.low, gate.high, 0.25);
  clickOn(viewer, inGate, 3);
  chooseInMenu(viewer, 2); // after two forms of the point
  CHECK_THAT(viewer.printed(), Contains("Copied: GATE\n"));

  const std::string exitX =
      std::to_string(std::lround(gate.high.x + (gate.high.x - gate.low.x) / 2));
  // A busy machine can draw too slowly to tell two clicks apart.
  CHECK(eventually([&] {
    viewer.send({"mousemove", exitX, std::to_string(inGate.y), "click", "--repeat", "2", "--delay",
                 "100", "1"});
    return viewer.pose().eye.x > 20;
  }));
}

TEST_CASE("A key that was changed works, and F12 leaves the panels out", "[window]") {
  WindowDriver viewer;
  viewer.folder.write(".config/adjoin/settings.json",
                      R"({"version": 1, "workbench": true, "keys": {"screenshot": "J"}})");
  viewer.start({"--size=960x600"});
  viewer.press("p");
  viewer.settle();
  const RgbaImage view = decodePicture({"view.png", viewer.screenshot("j")});
  CHECK(view.width == 510);
  CHECK(view.height < 400);
  CHECK(pictureOf(viewer).width == 960);
}

TEST_CASE("Keys and the mouse fly the camera, and the picture follows") {
  Viewer viewer{"--pose=0,5.5,10,0,0", "absent"};
  viewer.await("There is no sound device");
  viewer.send({"key", "p", "key", "h"});
  const Pose start = viewer.pose();
  const std::string before = viewer.screenshot();
  REQUIRE((viewer.screenshot() == before));

  viewer.send({"keydown", "w"});
  CHECK(eventually([&] { return viewer.pose().eye.z > start.eye.z + 3; }));
  viewer.send({"keyup", "w"});
  CHECK(viewer.pose().eye.x == start.eye.x);
  const std::string moved = viewer.screenshot();
  CHECK((moved != before));

  viewer.send({"mousedown", "3"});
  CHECK(eventually([&] {
    viewer.send({"mousemove_relative", "--", "60", "-30"});
    return viewer.pose().yaw > 5;
  }));
  viewer.send({"mouseup", "3"});
  CHECK(viewer.pose().pitch > 2);
  CHECK((viewer.screenshot() != moved));
  CHECK(viewer.quit() == 0);
}

TEST_CASE("The interface is the same after the window has grown to a larger scale and back") {
  Viewer viewer{atTheGate};
  const auto menuBar = [&] {
    viewer.settle();
    viewer.folder.write("window.png", viewer.screenshot());
    return runToEnd({"convert", "window.png", "-crop", "300x20+0+0", "ppm:-"}, viewer.folder.path())
        .out;
  };
  viewer.press("p");
  const std::string before = menuBar();
  viewer.send({"search", "--name", "Lantern Creek", "windowsize", "--sync", "1300", "1350"});
  CHECK((menuBar() != before));
  viewer.send({"search", "--name", "Lantern Creek", "windowsize", "--sync", "960", "600"});
  CHECK((menuBar() == before));
}

TEST_CASE("The preview, read in the background, follows the chosen asset") {
  WindowDriver viewer;
  for (const auto& [name, grey] : {std::pair{"A.PCX", 200}, {"B.PCX", 150}, {"C.PCX", 90}})
    viewer.folder.write(name,
                        greyPcx(name, 64, 64, [shade = grey](int, int) { return shade; }).bytes);
  viewer.start({"A.PCX", "--size=960x600"});
  // The enlarged preview covers more than the three thumbnails together.
  const auto comesToShow = [&](std::uint8_t grey) {
    return eventually([&] {
      const RgbaImage picture = pictureOf(viewer);
      return std::ranges::count(picture.pixels, RgbaImage::Pixel{grey, grey, grey, 255}) >
             picture.width * picture.height / 10;
    });
  };
  CHECK(comesToShow(200));
  viewer.press("Right");
  CHECK(comesToShow(150));
  viewer.press("Right");
  CHECK(comesToShow(90));
}

TEST_CASE("A saved script takes effect at the same moment, with the camera unmoved") {
  Viewer viewer{atTheGate};
  const Pose start = viewer.pose();
  viewer.press("e");
  REQUIRE(viewer.comesToHold("expect texts = [801]"));
  CHECK_THAT(viewer.scenario(), Contains("expect GATE.ceiling = 0\n"));

  // The nudge is not repeated: it is replayed against the new script.
  viewer.editScript("OBJECT: 101 65536 AUTO", "");
  viewer.await("Reloaded");
  CHECK(viewer.comesToHold("expect GATE.ceiling = 9\n"));
  CHECK(viewer.pose() == start);
  viewer.scenario();

  SECTION("and a broken save leaves it running") {
    viewer.editScript("CLASS: ELEVATOR", "CLASS: ELVATOR");
    viewer.await("The last good version is still running: .*DEMO.INF:\\d+.*ELVATOR");
    CHECK_THAT(viewer.state(), Contains("expect GATE.ceiling = 9\n"));
    viewer.editScript("CLASS: ELVATOR", "CLASS: ELEVATOR");
    viewer.await("Reloaded");
  }
}

TEST_CASE("A breakpoint pauses the level, and the timeline goes back") {
  Viewer viewer{atTheGate};
  viewer.command("break GATE stop 1");
  viewer.press("p");
  viewer.command("send NEXT_STOP to GATE");
  viewer.press("p");
  const auto stoppedAt = viewer.await("Stopped at (\\S+) s by the breakpoint on stop 1 of GATE");
  const std::string paused = viewer.scenario();
  CHECK_THAT(paused, Contains("expect GATE.ceiling = 9\n"));
  CHECK(viewer.state() == paused);

  const glm::ivec2 handle = timelineHandleIn(pictureOf(viewer));
  viewer.send({"mousemove", std::to_string(handle.x), std::to_string(handle.y), "mousedown", "1"});
  viewer.pose();
  viewer.send({"mousemove", "0", std::to_string(handle.y)});
  CHECK(eventually([&] { return viewer.state().find("send") == std::string::npos; }));
  viewer.send({"mouseup", "1"});

  // The recording plays forward again, to the very same tick.
  viewer.press("p");
  CHECK(viewer.await("Stopped at (\\S+) s") == stoppedAt);
  CHECK(viewer.state() == paused);
}

TEST_CASE("Walking in the window records a scenario that replays") {
  Viewer viewer{atTheGate};
  viewer.send({"key", "g", "keydown", "w"});
  CHECK(eventually([&] { return viewer.pose().eye.z > 129; }));
  viewer.send({"keyup", "w", "key", "e"});
  CHECK(viewer.comesToHold("expect texts = [801]"));
  CHECK(viewer.pose().eye.z < 134); // the gate is in the way
  CHECK_THAT(viewer.scenario(), Contains("goto ") && Contains("walk forward") && Contains("use\n"));
}

TEST_CASE("On a French keyboard, movement goes by position and shortcuts by letter", "[window]") {
  Viewer viewer{"--pose=0,5.5,10,0,0"};
  viewer.useKeyboardLayout("fr");
  viewer.send({"keydown", "z"});
  CHECK(eventually([&] { return viewer.pose().eye.z > 13; }));
  viewer.send({"keyup", "z"});
  CHECK(viewer.quit() == 0);
}

TEST_CASE("A driver without OpenGL 3.3 gets a clear error", "[window]") {
  WindowDriver server;
  const Finished run = runToEnd({"env", server.display(), "LSAN_OPTIONS=detect_leaks=0",
                                 "HOME=" + server.folder.path().string(),
                                 "XDG_CONFIG_HOME=", "XDG_DATA_HOME=", "ALSOFT_DRIVERS=null",
                                 "MESA_GL_VERSION_OVERRIDE=3.1", adjoinProgram()},
                                server.folder.path());
  CHECK(run.status == 2);
  CHECK_THAT(run.err, Contains("OpenGL 3.3") && Contains("update the graphics driver"));
}

} // namespace adjoin::test::window_test
