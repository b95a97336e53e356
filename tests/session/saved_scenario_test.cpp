#include "session/reload/content.hpp"
#include "session/scenario/scenario_writer.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/files.hpp"
#include "viewer/camera_controller.hpp"
#include "viewer/editor_command.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::saved_scenario_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;
using Words = std::vector<std::string>;

Command commandOf(std::string_view text) { return parseCommand(text); }

/// A door that opens and shuts again, in a room that flickers and has a floor that rises and falls
/// by itself. NEXT_STOP sets the lamp in TUNNEL_2 going for ever.
constexpr std::string_view script = R"(INF 1.0
LEVELNAME DEMO
ITEMS 2
ITEM: SECTOR NAME: GATE
SEQ
  CLASS: ELEVATOR MOVE_CEILING
    SPEED: 9
    EVENT_MASK: 32
    STOP: 0 HOLD
    STOP: 9 1
  CLASS: ELEVATOR CHANGE_LIGHT
    SPEED: -120
    STOP: 2 0
    STOP: 30 0
  CLASS: ELEVATOR MOVE_FLOOR
    SPEED: 0.1
    EVENT_MASK: 0
    STOP: -1 0
    STOP: -3 0
SEQEND
ITEM: SECTOR NAME: TUNNEL_2
SEQ
  CLASS: ELEVATOR CHANGE_LIGHT
    SPEED: 0
    STOP: 30 HOLD
    STOP: 20 0.01
    STOP: 10 HOLD
    MESSAGE: 2 TUNNEL_2 GOTO_STOP 1
SEQEND
)";

struct Workshop {
  explicit Workshop(const std::string& name = "lv") {
    folder.write(name + "/DEMO.LVT", readFile(sourcePath("data/demo/DEMO.LVT")).bytes);
    folder.write(name + "/DEMO.OBT", readFile(sourcePath("data/demo/DEMO.OBT")).bytes);
    folder.write(name + "/DEMO.INF", script);
    open(name);
  }

  void open(const std::string& name) {
    content = openContent({{folder / name}}, {});
    playback.emplace(content.loadedLevel);
  }
  void execute(std::string_view line) { playback->execute(commandOf(line)); }
  void runTo(GameTime time) {
    playback->runTo(time);
    playback->advance(0s, 1h);
  }

  /// The scenario so far, which must pass.
  [[nodiscard]] std::string scenario() const {
    std::string text = scenarioOf(*playback, content, folder.path());
    INFO(text);
    for (const Diagnostic& failure : runScenario({(folder / "s.scenario").string(), text}).failures)
      FAIL_CHECK(describe(failure));
    return text;
  }

  TemporaryFolder folder;
  Content content;
  std::optional<LevelPlayback> playback;
};

} // namespace

TEST_CASE("A saved scenario expects what an act caused, when it did, and nothing else",
          "[saving]") {
  Workshop level;
  level.runTo(1s);
  level.execute("event nudge_back on GATE by player");
  level.runTo(6s);
  const std::string text = level.scenario();
  CHECK_THAT(text, Catch::Matches("open lv --level \\w+\nat 1\nevent .*\n"
                                  "at 2[.0-9]*\nexpect GATE.ceiling = 9\n"
                                  "at 4[.0-9]*\nexpect GATE.ceiling = 0\n"
                                  "at 6\nexpect GATE.ceiling = 0\nexpect complete = no\n"));

  SECTION("also after a replay") {
    level.playback->replaceLevel(level.content.loadedLevel);
    CHECK_THROWS_WITH(level.scenario(), Contains("wait for the replay"));
    level.playback->advance(0s, 1h);
    CHECK(level.scenario() == text);
  }
  SECTION("and none of a future that was dropped") {
    level.playback->seek({30}, 1h);
    level.execute("give 101");
    level.runTo(6s);
    CHECK_THAT(level.scenario(), !Contains("GATE"));
  }
}

TEST_CASE("An expectation is of the moment after its tick's commands", "[saving]") {
  Workshop level;
  fs::copy(sourcePath("data/dark-forces"), level.folder / "df");
  level.open("df");
  // Dark Forces delivers at once, so both take effect within one tick.
  level.execute("send SET_BITS 1 65536 to @0");
  level.execute("send SET_BITS 1 131072 to @0");
  level.runTo(1s);
  CHECK_THAT(level.scenario(), Catch::Matches("[^]*131072 to @0\nexpect .*flags1 = \\d+\nat [^]*"));
}

TEST_CASE("A saved scenario keeps its expectations when the log has turned over", "[saving]") {
  Workshop level;
  level.execute("event nudge_back on GATE by player");
  level.execute("send NEXT_STOP to TUNNEL_2");
  level.runTo(2000s);
  REQUIRE(level.playback->log().entries().front().trace.time > Ticks{1000});
  const std::string text = level.scenario();
  CHECK_THAT(text, Contains("expect GATE.ceiling = 9\n"));
  CHECK(text.size() < 1000); // the endless loop is expected once
}

TEST_CASE("A whole level, played and saved again, passes", "[saving]") {
  Workshop level;
  const std::string game = GENERATE("demo", "dark-forces");
  level.content = openContent({{sourcePath("data/" + game + "/walk.scenario")}}, {});
  const OpenedScenario& opened = *level.content.scenario;
  level.playback.emplace(level.content.loadedLevel).play(opened.result.commands, opened.length);
  level.runTo(opened.length);
  CHECK(level.playback->past().size() == opened.result.commands.size());
  CHECK_THAT(level.scenario(), Contains("expect complete = yes"));
}

TEST_CASE("A saved scenario opens a path of any spelling", "[saving]") {
#ifdef _WIN32 // which allows no quote, backslash or control character in a name
  const std::string name = GENERATE("--level", "--x", "a=b #1");
#else
  const std::string name = GENERATE("12\" disc", "\"a\" \"b\"", "back\\slash", "--level", "--x",
                                    "two\nlines\r", "a=b #1", "end\\");
#endif
  CHECK_THAT(Workshop{name}.scenario(), Contains("expect complete"));
}

#ifndef _WIN32 // symbolic links
TEST_CASE("A saved scenario opens a linked level beside the link", "[saving]") {
  Workshop level;
  fs::rename(level.folder / "lv/DEMO.LVT", level.folder / "DEMO.LVT");
  fs::create_symlink("../DEMO.LVT", level.folder / "lv/DEMO.LVT");
  level.open("lv/DEMO.LVT");
  CHECK_THAT(level.scenario(), Catch::StartsWith("open lv/DEMO.LVT "));
}
#endif

TEST_CASE("Only a line that starts with 'escaped' has escapes", "[saving]") {
  const auto paths = [](std::string_view line) {
    return std::get<statements::Open>(parseStatement(line, levelCommands).value()).paths;
  };
  CHECK(paths(R"(open "..\new maps\" "a""b" C:\n)") == Words{"../new maps/", "ab", "C:/n"});
  CHECK(paths(R"(escaped open "a\"\\\n" b)") == Words{"a\"\\\n", "b"});
  CHECK_THROWS_WITH(paths(R"(escaped open "C:\maps")"), Contains("backslash"));

  const std::string name = GENERATE("A\\B", "A\"B", "A\nB", "A#B");
  const Command sent = commandOf(describe(commands::Send{.target = name}));
  CHECK(std::get<commands::Send>(sent).target == name);
}

TEST_CASE("A scenario that is too large to be read again is refused", "[saving]") {
  const TemporaryFolder folder;
  const Content content = openContent({{sourcePath("data/breakout")}}, {});
  retro::GamePlayback playback{*content.game};
  playback.play(
      std::vector<Recorded<std::string>>(17, {{}, "launch #" + std::string(1 << 20, '.')}), {});
  CHECK_THROWS_WITH(scenarioOf(playback, content, folder.path()), Contains("16 MiB"));
}

TEST_CASE("A 2D game's scenario opens its level and plays to the same end", "[saving]") {
  const Content content = openContent({{sourcePath("data/lemmings/fun2.scenario")}}, {});
  REQUIRE(content.game);
  CHECK(content.game->level == retro::LevelIndex{1});
  retro::GamePlayback playback{*content.game};
  playback.play(content.scenario->result.commands, content.scenario->length);
  playback.seek(playback.horizon(), 1h);
  playback.advance(0s, 1h);
  CHECK(playback.world().game().status().ending == retro::Ending::Won);
}

TEST_CASE("A typed goto gives that view, walking or flying", "[saving]") {
  Workshop level;
  LevelPlayback& playback = *level.playback;
  CameraController cameraController;
  cameraController.start(playback);
  const bool walks = GENERATE(false, true);
  if (walks) cameraController.toggleWalking(playback);
  cameraController.execute(playback, commandOf("goto 0,5.5,120,135,-20"));
  cameraController.steer(playback, {}, 0.1);
  playback.advance(100ms, 1h);
  cameraController.follow(playback);
  CHECK(cameraController.isWalking() == walks);
  CHECK(roundedPose(cameraController.pose()).eye.z == 120);
  CHECK(cameraController.pose().yaw == Approx(135));
  CHECK(cameraController.pose().pitch == Approx(-20));
  if (walks) return;
  cameraController.execute(playback, commandOf("goto 5000,900,0,0,-60"));
  CHECK(cameraController.pose().eye.x == 5000);
}

TEST_CASE("The editor command takes either quote, and never runs the file", "[saving]") {
  const auto words = [](const std::string& command) {
    return editorWords(command, "a 'b'.INF", 7);
  };
  CHECK(words(" ed '{file}' ") == Words{"ed", "a 'b'.INF"});
  CHECK(words(R"("C:\My Editor\ed" --at="{file}:{line}")") ==
        Words{"C:\\My Editor\\ed", "--at=a 'b'.INF:7"});
  CHECK(words("/home/o'brien/ed") == Words{"/home/o'brien/ed", "a 'b'.INF"});
  CHECK(words(" \t") == words(""));
  CHECK(words("").front() != "a 'b'.INF");
  CHECK_THROWS_WITH(words("{file}"), Contains("name of a program"));
}

TEST_CASE("A saved scenario opens the same level, of several that share a name", "[saving]") {
  Workshop shop;
  const auto mission = [&](std::string_view items) {
    return labOf({{"DEMO.LVT", readFile(shop.folder / "lv/DEMO.LVT").bytes},
                  {"DEMO.OBT", readFile(shop.folder / "lv/DEMO.OBT").bytes},
                  {"DEMO.INF", std::string{items}}});
  };
  const std::vector<File> both{{"A.LAB", mission("INF 1.0\nITEMS 0\n")},
                               {"B.LAB", mission(script)}};
  shop.folder.write("both.zip", zipOf(both));
  for (const File& file : both) shop.folder.write("maps/" + file.name, file.bytes);
  const auto [path, opening] = GENERATE(table<std::string, std::string>(
      {{"both.zip", "open both.zip --level 2"}, {"maps", "open maps maps/B.LAB --level DEMO"}}));
  shop.content = openContent({{shop.folder / path}, "2"}, {});
  shop.playback.emplace(shop.content.loadedLevel);
  shop.execute("send NEXT_STOP to GATE");
  shop.runTo(1500ms);
  CHECK_THAT(shop.scenario(), Catch::StartsWith(opening) && Contains("GATE.ceiling = 9"));
}

} // namespace adjoin::test::saved_scenario_test
