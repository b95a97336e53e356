#include "script/commands/pose.hpp"
#include "tests/support/process.hpp"

#include <catch2/catch.hpp>

#include <regex>

// These drive the real window with real key and mouse events, and learn what happened only as a
// user could: from what it prints and the files it saves.
namespace adjoin::test {
namespace {

using Catch::Contains;
namespace fs = std::filesystem;

const std::string atTheGate = "--pose=0,5.5,120,0,0";

/// The viewer on a display of its own, with a copy of the demo in `demo`.
class Viewer {
public:
  explicit Viewer(const std::string& pose, const std::string& soundDriver = "null") {
    fs::copy(sourcePath("data/demo"), folder / "demo");
    REQUIRE(eventually([&] { return server_.out().ends_with('\n'); }));
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.out()));
    // The window's drivers leak, and are unloaded before a sanitizer could excuse them by name.
    program_.emplace(std::vector<std::string>{"env", display_, "LSAN_OPTIONS=detect_leaks=0",
                                              "HOME=" + folder.path().string(),
                                              "XDG_CONFIG_HOME=", "ALSOFT_DRIVERS=" + soundDriver,
                                              adjoinProgram(), "demo", pose, "--size=960x600"},
                     folder.path());
    REQUIRE(eventually([&] {
      return tool({"search", "--name", "Lantern Creek", "windowfocus", "--sync", "windowmove", "0",
                   "0", "mousemove", "300", "200"});
    }));
  }

  void send(const std::vector<std::string>& events) { REQUIRE(tool(events)); }
  void press(const std::string& key) { send({"key", key}); }

  /// Waits for the next line that matches, and returns its first group.
  std::string await(const std::string& pattern) {
    std::smatch match;
    std::string unread;
    const bool found = eventually([&] {
      unread = program_->err().substr(read_);
      return std::regex_search(unread, match, std::regex{pattern + ".*\n"});
    });
    INFO("waiting for: " << pattern << "\nin: " << program_->err());
    REQUIRE(found);
    read_ += match.position() + match.length();
    return match[1];
  }

  Pose pose() {
    press("F7");
    return parsePose(await("Copied: .*--pose=(\\S+)"));
  }
  std::string screenshot() {
    press("F12");
    return readFile(await("Saved (.*png)")).bytes;
  }
  /// What has been done and what it has changed. The file must pass as it is.
  std::string scenario() {
    press("F6");
    const auto path = await("Saved (.*scenario)");
    const Finished run = runAdjoin({"test", path}, folder.path());
    INFO(run.out << readFile(path).bytes);
    CHECK(run.status == 0);
    return readFile(path).bytes;
  }
  /// The same without running it, for when the script on disk is not the one in force.
  std::string state() {
    press("F6");
    return readFile(await("Saved (.*scenario)")).bytes;
  }
  bool comesToHold(const std::string& expectation) {
    return eventually([&] { return state().find(expectation) != std::string::npos; });
  }

  /// Each answer takes a frame, and the interface needs a few to move the keyboard's focus.
  void settle() {
    for (int frame = 0; frame < 6; ++frame) pose();
  }

  void command(const std::string& line) {
    press("F3");
    settle();
    send({"type", "--delay", "5", line});
    settle();
    press("Return");
    settle();
    press("Escape");
    settle();
  }

  void editScript(std::string_view from, std::string_view to) const {
    const auto text = readFile(folder / "demo/DEMO.INF").bytes;
    REQUIRE_THAT(text, Contains(std::string{from}));
    folder.write("demo/DEMO.INF", replaced(text, from, to)); // by renaming, as many editors save
  }

  int quit() {
    press("ctrl+q");
    return program_->wait();
  }

  TemporaryFolder folder;

private:
  bool tool(std::vector<std::string> events) {
    events.insert(events.begin(), {"env", display_, "xdotool"});
    return runToEnd(events, folder.path()).status == 0;
  }

  Process server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1400x1400x24", "-nolisten", "tcp"},
                  folder.path()};
  std::string display_;
  std::optional<Process> program_;
  std::size_t read_ = 0;
};

} // namespace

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

  viewer.send({"mousemove", "600", "423", "mousedown", "1"});
  viewer.pose();
  viewer.send({"mousemove", "0", "423"});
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

} // namespace adjoin::test
