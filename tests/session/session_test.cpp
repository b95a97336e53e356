#include "session/playback/completion.hpp"
#include "session/reload/content_loader.hpp"
#include "session/scenario/scenario_writer.hpp"
#include "tests/support/process.hpp"
#include "viewer/camera_controller.hpp"
#include "viewer/platform.hpp"
#include "viewer/settings.hpp"

#include <catch2/catch.hpp>

#include <fstream>

namespace adjoin::test::session_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;
using Words = std::vector<std::string>;

Command commandOf(std::string_view text) { return parseCommand(text); }

struct Demo {
  Demo() {
    fs::copy(sourcePath("data/demo"), folder.path());
    content = openContent({{folder.path()}}, {});
  }
  [[nodiscard]] std::string script() const { return readFile(folder / "DEMO.INF").bytes; }

  TemporaryFolder folder;
  Content content;
};

void runFor(LevelPlayback& playback, GameTime length) {
  for (GameTime done{}; done < length; done += 100ms) playback.advance(100ms, 1h);
}

double gateHeight(const LevelPlayback& playback) {
  const World& world = playback.world();
  return world.geometry.sector(world.levelAssets().addresses.sectorNamed("GATE")).ceiling.height;
}

/// The next reload, after `save` has changed a file.
ContentLoader::Result reloadAfter(const Content& content, const std::function<void()>& save) {
  JobRunner jobs{JobRunner::Policy::Threads};
  ContentLoader loader{jobs, platform::watchFiles, [] {}};
  loader.watch(content);
  save();
  std::optional<ContentLoader::Result> result;
  REQUIRE(eventually([&] { return (result = loader.poll(content)).has_value(); }));
  return *result;
}

} // namespace

TEST_CASE("However an editor saves, the script is reloaded on the same scenery") {
  const Demo demo;
  const auto path = demo.folder / "DEMO.INF";
  const std::string edited = replaced(demo.script(), "STOP: 9 TERMINATE", "STOP: 7 TERMINATE");
  const int way = GENERATE(0, 1, 2);
  const auto result = reloadAfter(demo.content, [&] {
    if (way == 0) demo.folder.write("DEMO.INF", edited);
    if (way == 1) fs::rename(path, demo.folder / "DEMO.INF~");
    if (way >= 1) std::ofstream{path, std::ios::binary} << edited.substr(0, 500);
    if (way >= 1) std::ofstream{path, std::ios::binary | std::ios::app} << edited.substr(500);
  });
  REQUIRE(result.content);
  CHECK(result.content->loadedLevel->program.text() == edited);
  CHECK(result.content->loadedLevel->levelAssets == demo.content.loadedLevel->levelAssets);
  CHECK(newErrors(demo.content, *result.content).empty());
}

TEST_CASE("A changed picture or a rewritten archive is reloaded") {
  const Demo demo;
  SECTION("a picture") {
    const auto result = reloadAfter(demo.content, [&] { demo.folder.write("SAND.PCX", "broken"); });
    CHECK_THAT(describe(newErrors(demo.content, result.content.value()).at(0)),
               Contains("SAND.PCX"));
  }
  SECTION("an archive") {
    const TemporaryFolder other;
    const auto pack = [&] {
      REQUIRE(runAdjoin({"pack", demo.folder.path().string(), "map.lab", "--force"}, other.path())
                  .status == 0);
    };
    pack();
    demo.folder.write("DEMO.INF", demo.script() + "# edited\n");
    const auto result = reloadAfter(openContent({{other / "map.lab"}}, {}), pack);
    CHECK_THAT(result.content.value().loadedLevel->program.text(), Catch::EndsWith("# edited\n"));
  }
}

TEST_CASE("A folder that is removed and made again is still watched") {
  const Demo demo;
  const auto result = reloadAfter(demo.content, [&] {
    fs::remove_all(demo.folder.path());
    fs::copy(sourcePath("data/demo"), demo.folder.path());
  });
  REQUIRE(result.content);
  CHECK(result.content->loadedLevel->levelAssets != demo.content.loadedLevel->levelAssets);
}

TEST_CASE("A reload in the past keeps the future, and a saved scenario skips what no longer fits") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  runFor(playback, 1s);
  playback.execute(commandOf("send NEXT_STOP to LIFT"));
  playback.execute(commandOf("send NEXT_STOP to GATE"));
  runFor(playback, 3s);
  playback.setPaused(true);
  playback.seek({30}, 1h);

  demo.folder.write("DEMO.LVT",
                    replaced(readFile(demo.folder / "DEMO.LVT").bytes, "NAME LIFT", "NAME HOIST"));
  playback.replaceLevel(reloadContent(demo.content, {}).loadedLevel);
  playback.advance(0s, 1h);
  REQUIRE(playback.horizon() == Ticks{240});
  playback.seek({240}, 1h);
  playback.advance(0s, 1h);
  CHECK(gateHeight(playback) == 9);

  demo.folder.write("saved.scenario", scenarioOf(playback, demo.content, demo.folder.path()));
  CHECK_THAT(readFile(demo.folder / "saved.scenario").bytes, Contains("GATE.ceiling = 9"));
  CHECK(runAdjoin({"test", "saved.scenario"}, demo.folder.path()).status == 0);
}

TEST_CASE("A half-written or vanished script counts as a save with errors") {
  const Demo demo;
  const std::string script = demo.script();
  const auto errorsAfter = [&](const std::function<void()>& save) {
    return newErrors(demo.content, reloadAfter(demo.content, save).content.value());
  };
  CHECK_FALSE(errorsAfter([&] {
                demo.folder.write("DEMO.INF", script.substr(0, script.find("STOP: 9")));
              }).empty());
  CHECK_FALSE(errorsAfter([&] { demo.folder.write("DEMO.INF", ""); }).empty());
  CHECK_FALSE(errorsAfter([&] { fs::remove(demo.folder / "DEMO.INF"); }).empty());
}

TEST_CASE("A long replay catches up a slice at a time, and ends at the same moment") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  playback.execute(commandOf("send NEXT_STOP to GATE"));
  runFor(playback, 120s);
  const Ticks moment = playback.world().now;

  demo.folder.write("DEMO.INF", replaced(demo.script(), "STOP: 9 TERMINATE", "STOP: 7 TERMINATE"));
  playback.replaceLevel(reloadContent(demo.content, {demo.folder / "DEMO.INF"}).loadedLevel);
  int slices = 0;
  for (; playback.progress(); ++slices) playback.advance(16ms, 0ms);
  CHECK(slices > 100);
  CHECK(playback.world().now == moment);
  CHECK(gateHeight(playback) == 7);
  CHECK(playback.log().entries().at(1).trace.outcome == Outcome::Started);
}

TEST_CASE("A long seek returns at once, and gets there a slice at a time") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  runFor(playback, 61s);
  playback.execute(commandOf("send NEXT_STOP to GATE"));
  runFor(playback, 200s);
  playback.setPaused(true);
  const Ticks goal = playback.tickRate().ticksAt(63s);
  playback.seek(goal, 1h);
  const World wanted = playback.world();
  const std::size_t logged = playback.log().entries().size();

  playback.seek(playback.horizon(), 1h);
  playback.seek(goal, 0s);
  REQUIRE(playback.now() < goal);
  CHECK(playback.destination() == goal);
  while (playback.progress()) playback.advance(16ms, 0ms);
  CHECK(playback.world() == wanted);
  CHECK(playback.isPaused());
  CHECK(playback.log().entries().size() == logged);
}

TEST_CASE(
    "The log follows a message back to the act that caused it, and forgets a dropped future") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  runFor(playback, 1s);
  playback.execute(commandOf("event nudge_back on GATE by player"));
  playback.runToNextMessage();
  playback.advance(0s, 1h);
  REQUIRE(playback.isPaused());
  CHECK(playback.world().now == Ticks{61});

  const LogEntry hint = playback.log().entries().back();
  CHECK(hint.fromUser);
  CHECK(hint.trace.posted.message.kind == MessageKind::UserMessage);
  CHECK(playback.log().causesOf(hint.trace).at(0).posted.actor == Actor::Player);

  const std::size_t count = playback.log().entries().size();
  playback.seek({30}, 1h);
  playback.setPaused(false);
  runFor(playback, 1s);
  CHECK(playback.log().entries().size() == count); // the replay adds nothing twice
  playback.seek({30}, 1h);
  playback.execute(commandOf("give 101"));
  CHECK(playback.log().entries().empty());
}

TEST_CASE("Breakpoints stop on a receiver, a trigger or a stop") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  const auto [text, tick] =
      GENERATE(table<std::string, int>({{"GATE", 1}, {"GATE trigger", 1}, {"GATE stop 1", 136}}));
  Tokens words{text};
  playback.toggle(parseBreakpoint(words, playback.loadedLevel()));
  playback.execute(commandOf("event nudge_back on GATE by player"));
  playback.execute(commandOf("send NEXT_STOP to GATE"));
  runFor(playback, 5s);
  CHECK(playback.isPaused());
  CHECK(playback.world().now.count ==
        tick); // it sets off at tick 2, and 9 units at 4 a second take 135
}

TEST_CASE("A breakpoint on a sector ignores a kill there, and a generator that fires") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  Tokens words{"MAIN_STREET"};
  playback.toggle(parseBreakpoint(words, playback.loadedLevel()));
  playback.execute(commandOf(GENERATE("kill JAILER", "send TRIGGER to !#49")));
  runFor(playback, 1s);
  CHECK_FALSE(playback.isPaused());
}

TEST_CASE("Flying raises enter events, unless that is switched off") {
  const Demo demo;
  LevelPlayback playback{demo.content.loadedLevel};
  CameraController cameraController;
  cameraController.raisesEvents = GENERATE(true, false);
  cameraController.jumpTo(playback, {{0, 5, 140}, 0, 0});
  cameraController.follow(playback);
  for (int frame = 0; frame < 12; ++frame)
    cameraController.steer(playback, {.move = {0, 0, 1}}, 0.1);
  runFor(playback, 100ms);
  CHECK(cameraController.pose().eye.z == Approx(176));
  CHECK(playback.world().complete == cameraController.raisesEvents);
}

TEST_CASE("A camera left at the start rides the floor, until it flies") {
  Demo demo;
  const auto start = demo.content.loadedLevel->levelAssets->objects.start;
  const SectorIndex sector = locateEye(World{demo.content.loadedLevel}.geometry, start);
  const std::string name = demo.content.loadedLevel->levelAssets->level.info[sector].name;
  REQUIRE_FALSE(name.empty());
  demo.folder.write(
      "DEMO.INF",
      "INF 1.0\nLEVELNAME DEMO\nITEMS 1\nITEM: SECTOR NAME: " + name +
          "\nSEQ\nCLASS: ELEVATOR MOVE_FLOOR\nSPEED: 10\nSTOP: 0 0.5\nSTOP: 30 HOLD\nSEQEND\n");
  LevelPlayback playback{openContent({{demo.folder.path()}}, {}).loadedLevel};
  CameraController cameraController;
  cameraController.start(playback);
  const bool flies = GENERATE(false, true);
  if (flies) cameraController.steer(playback, {.move = {0, 0, 1}}, 0);
  runFor(playback, 5s);
  cameraController.follow(playback);
  CHECK(cameraController.pose().eye.y == Approx(start.eye.y + (flies ? 0 : 30)));
}

TEST_CASE("A gamepad steers outside its dead zone, and a held button acts once") {
  GamepadButtons down;
  std::array<unsigned char, 15> buttons{};
  buttons[2] = 1; // X
  Input input;
  for (int frame = 0; frame < 2; ++frame)
    applyGamepad(std::array{0.1F, -0.4F, 0.F, 0.F, -1.F, -1.F}, buttons, down, input);
  addGamepadActions(input);
  CHECK(input.move.x == 0);
  CHECK(input.move.z == Approx(2 * 0.25));
  CHECK(input.actions == std::vector{Action::Use});
  CHECK(down.count() == 1);
}

TEST_CASE("The console completes each kind of word") {
  const Demo demo;
  const auto complete = [&](std::string_view line) {
    return completionsOf(line, LevelPlayback{demo.content.loadedLevel});
  };
  CHECK(complete("kill ") == Words{"JAILER"}); // no bandit has been generated yet
  CHECK(complete("nudge bar") == Words{"BARREL"});
  CHECK(complete("se") == Words{"send"});
  CHECK(complete("send master_") == Words{"MASTER_OFF", "MASTER_ON"});
  CHECK(complete("send DONE to gat") == Words{"GATE"});
  CHECK(complete("event enter on GATE by pl") == Words{"player"});
  CHECK(complete("expect GATE.ceiling_t") == Words{"GATE.ceiling_texture"});
}

TEST_CASE("An install is found, and lends its art to a map that lacks it") {
  const Demo demo;
  const TemporaryFolder home;
  home.write("map/DEMO.LVT", readFile(demo.folder / "DEMO.LVT").bytes);
  fs::create_directories(home / "common/Outlaws");
  for (const char* archive :
       {"common/Outlaws/OLTEX.LAB", "common/Outlaws/olobj.lab", "oltex.lab"}) {
    REQUIRE(runAdjoin({"pack", demo.folder.path().string(), archive}, home.path()).status == 0);
  }
  const auto missingWith = [&](const Installs& installs) {
    return openContent({{home / "map"}}, installs).assetFindings.count(codes::missingFiles);
  };

  Installs installs;
  CHECK(missingWith(installs) == 1);
  findInstalls(installs, {.gameParents = {home / "common", home / "absent"}});
  CHECK(missingWith(installs) == 0);
  noteInstall(installs, home.path()); // a folder with fewer of the game's archives
  CHECK(installs == Installs{{"outlaws", (home / "common/Outlaws").string()}});
}

TEST_CASE("Settings are kept") {
  const TemporaryFolder folder;
  const auto path = folder / "settings.json";

  SECTION("as the first release wrote them") {
    folder.write("settings.json", R"({"version": 1, "look": "smooth", "installs": {"outlaws": "/g"},
                                      "recent": [["a", "b"]], "views": {"x/L": {"Door": "1,2,3,4,5"}}})");
    CHECK(SettingsFile{path}.stored() == Settings{.installs = {{"outlaws", "/g"}},
                                                  .recent = {{"a", "b"}},
                                                  .views = {{"x/L", {{"Door", "1,2,3,4,5"}}}},
                                                  .look = Look::Smooth});
  }
  SECTION("when two viewers are open") {
    SettingsFile first{path};
    SettingsFile second{path};
    first.store({.views = {{"L", {{"One", "1"}, {"Gone", "0"}}}}});
    second.store({.views = {{"L", {{"Two", "2"}}}}, .muted = true});
    first.store({.views = {{"L", {{"One", "1"}}}}});
    CHECK(SettingsFile{path}.stored() ==
          Settings{.views = {{"L", {{"One", "1"}, {"Two", "2"}}}}, .muted = true});
  }
  SECTION("and a file that cannot be read is left alone") {
    const std::string text = GENERATE(R"({"version": 1, "views": )", R"({"version": 2})");
    folder.write("settings.json", text);
    SettingsFile file{path};
    file.store({.muted = true});
    CHECK_THAT(file.problem(), Contains("left as it is"));
    CHECK(readFile(path).bytes == text);
  }
}

} // namespace adjoin::test::session_test
