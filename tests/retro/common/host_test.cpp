#include "formats/core/file_set.hpp"
#include "formats/core/path.hpp"
#include "retro/common/view/retro_host.hpp"
#include "session/reload/content.hpp"
#include "session/scenario/scenario_writer.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/support/window_driver.hpp"
#include "viewer/window/control_reader.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

// What all 2D games share, tried on the Lemmings and breakout levels that ship.
namespace adjoin::test::retro_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;
using retro::Button;
using retro::LevelIndex;

const std::string firstLevel = "fun_level1_DOWNTHEYGO.js";

struct HostFixture {
  explicit HostFixture(const std::string& game = "lemmings") {
    fs::copy(sourcePath("data/" + game), folder / "levels", fs::copy_options::recursive);
    content = openContent({{folder / "levels"}}, {});
    reopen();
  }

  void reopen() { retroHost.emplace(*content.game, test::storageIn(folder / "kept"), findings); }
  void frame(const retro::Controls& controls = {}) {
    retroHost->frame(controls, retroHost->minSize());
    while (retroHost->playback().progress()) retroHost->frame({}, retroHost->minSize());
  }
  void press(Button button) {
    retro::Controls controls;
    controls.presses.set(static_cast<std::size_t>(button));
    frame(controls);
  }
  void runTo(GameTime time) {
    retroHost->playback().runTo(time);
    frame();
  }
  void digAndWait() {
    runTo(3600ms);
    REQUIRE(retroHost->execute("assign 0 digger"));
    runTo(60s);
  }
  [[nodiscard]] std::string scenario() const {
    return scenarioOf(retroHost->playback(), content, folder.path());
  }
  [[nodiscard]] bool hasWonFirst() {
    return retroHost->progress().hasWon(content.game->campaign->levels().front());
  }

  TemporaryFolder folder;
  Content content;
  Diagnostics findings;
  std::optional<retro::RetroHost> retroHost;
};

} // namespace

TEST_CASE("The last path that holds a level decides what is played", "[retro]") {
  const auto kindIn = [](const std::vector<fs::path>& paths) {
    Diagnostics ignored;
    const auto campaign = Project{paths, ignored}.choose("", ignored).campaign;
    return campaign ? campaign->type->name : "sectors";
  };
  const auto lemmings = sourcePath("data/lemmings");
  const auto town = sourcePath("data/demo");
  const TemporaryFolder empty;
  CHECK(kindIn({town, lemmings}) == "lemmings");
  CHECK(kindIn({lemmings, town}) == "sectors");
  CHECK(kindIn({lemmings, town / "DEMO.LVT"}) == "sectors");
  CHECK(kindIn({lemmings, sourcePath("data/breakout"), empty.path()}) == "breakout");
  for (const retro::GameType* type : retro::gameTypes())
    CHECK(kindIn({sourcePath("data") / toPath(type->name)}) == type->name);
}

TEST_CASE("A scenario finds subfolders in capitals, and says when there is no level", "[retro]") {
  const HostFixture fixture;
  fs::rename(fixture.folder / "levels/codebase", fixture.folder / "levels/CODEBASE");
  CHECK(runAdjoin({"test", "levels/fun1.scenario"}, fixture.folder.path()).status == 0);
  fixture.folder.write("empty/a.scenario", "open .\nnuke\n");
  CHECK_THAT(runAdjoin({"test", "empty"}, fixture.folder.path()).out,
             Contains("holds no") && !Contains("nuke"));
}

TEST_CASE("A win is remembered, and the result screen leads on", "[retro]") {
  HostFixture fixture;
  fixture.digAndWait();
  REQUIRE(fixture.retroHost->game().status().ending == retro::Ending::Won);
  fixture.press(Button::Confirm);
  CHECK_FALSE(fixture.retroHost->takeRequests().level); // too soon to be meant for it
  fixture.frame({.elapsed = 1s});
  CHECK_FALSE(fixture.retroHost->isPlaying());

  SECTION("to the next level") {
    fixture.press(Button::Confirm);
    CHECK(fixture.retroHost->takeRequests().level == LevelIndex{1});
  }
  SECTION("to the same again") {
    fixture.press(Button::Right);
    fixture.press(Button::Confirm);
    CHECK(fixture.retroHost->playback().now() == Ticks{});
    CHECK(fixture.retroHost->isPlaying());
  }
  SECTION("or goes on a rewind") {
    fixture.retroHost->playback().seek({100}, 1h);
    fixture.frame();
    CHECK(fixture.retroHost->isPlaying());
  }
  fixture.retroHost->progress().store();
  fixture.reopen();
  CHECK(fixture.hasWonFirst());
}

TEST_CASE("Progress that cannot be read is never overwritten", "[retro]") {
  const std::string text = GENERATE("{\"version\": 1, \"games\"", "{\"version\": 2}",
                                    R"({"version": 1, "games": {"lemmings": {"won": 3}}})");
  HostFixture fixture;
  fixture.folder.write("kept/progress.json", text);
  fixture.reopen();
  CHECK_THAT(fixture.retroHost->progress().problem(), Contains("is left as it is"));
  fixture.digAndWait();
  fixture.retroHost->progress().store();
  CHECK(readFile(fixture.folder / "kept/progress.json").bytes == text);
}

TEST_CASE("Progress of version 1 opens, and two viewers keep each other's", "[retro]") {
  HostFixture fixture{"breakout"};
  const auto& levels = fixture.content.game->campaign->levels();
  const auto key = levels.front().name + ": " + levels.front().title;
  const nlohmann::json record{{"won", {key}}, {"high_scores", {{key, 700}}}};
  fixture.folder.write("kept/progress.json",
                       nlohmann::json{{"version", 1}, {"games", {{"breakout", record}}}}.dump());
  const auto load = [&] { return retro::Progress{fixture.folder / "kept", *fixture.content.game}; };
  auto one = load();
  auto other = load();
  CHECK(one.highScore() == 700);
  one.noteScore(900);
  one.store();
  other.noteScore(800);
  other.noteWin(levels.back());
  other.store();
  CHECK(load().highScore() == 900);
  CHECK((load().hasWon(levels.front()) && load().hasWon(levels.back())));
}

TEST_CASE("The picker chooses by keys, by title and by code", "[retro]") {
  HostFixture fixture;
  fixture.retroHost->back();
  REQUIRE(fixture.retroHost->showsPicker());
  fixture.frame({.elapsed = 1s});
  CHECK(fixture.retroHost->playback().now() == Ticks{});

  LevelIndex expected{1};
  SECTION("right") { fixture.press(Button::Right); }
  SECTION("down") {
    fixture.press(Button::Down);
    expected = LevelIndex{4};
  }
  SECTION("a title") { fixture.frame({.text = "long"}); }
  SECTION("a code") { fixture.frame({.text = "SOFTLYDOES"}); }
  SECTION("neither") {
    fixture.frame({.text = "SOFTLYDO"});
    expected = {};
  }
  fixture.press(Button::Confirm);
  CHECK(fixture.retroHost->takeRequests().level == expected);
}

TEST_CASE("A saved game goes back to the same state, or says that it cannot", "[retro]") {
  HostFixture fixture;
  fixture.digAndWait();
  fixture.retroHost->playback().seek({1000}, 1h);
  const std::string saved = fixture.scenario();
  retro::GamePlayback& session = fixture.retroHost->playback();
  session.restart();

  CHECK_THROWS_WITH(session.resume({"old", "at 1\nassign 0 juggler\n"}, session.start()),
                    Contains("old:2:"));
  CHECK(session.now() == Ticks{});
  CHECK(session.resume({"saved", saved}, session.start()));
  CHECK_FALSE(session.progress());
  CHECK(fixture.scenario() == saved);
  CHECK_FALSE(session.resume({"saved", saved + "expect saved = 99\n"}, session.start()));
}

TEST_CASE("A paused game asks for frames until its nuke is no longer armed", "[retro]") {
  HostFixture fixture;
  fixture.runTo(5s);
  fixture.retroHost->setPaused(true);
  fixture.press(Button::Cancel);
  int frames = 0; // the window draws no others, and counts no time between them
  for (; fixture.retroHost->isAnimating() && frames < 20; ++frames)
    fixture.frame({.elapsed = 250ms});
  CHECK(frames < 20);
  fixture.press(Button::Cancel);
  CHECK(fixture.retroHost->playback().recording().empty());
  fixture.press(Button::Cancel);
  CHECK(fixture.retroHost->playback().recording().size() == 1);
}

TEST_CASE("A game that waits for orders asks for no frames", "[retro]") {
  HostFixture fixture{"breach"};
  const auto framesUntilStill = [&] {
    int frames = 0;
    do {
      fixture.frame({.elapsed = 100ms});
    } while (++frames < 300 && fixture.retroHost->isAnimating());
    return frames;
  };
  CHECK(framesUntilStill() < 5);
  REQUIRE(fixture.retroHost->execute("move 12 5"));
  const int moving = framesUntilStill();
  CHECK(moving > 5);
  CHECK(moving < 300);

  // The order comes round again only if time passes.
  fixture.retroHost->playback().seek({}, 1h);
  framesUntilStill();
  CHECK(fixture.retroHost->playback().past().size() == 1);
}

TEST_CASE("A changed level is replayed to the same moment", "[retro]") {
  HostFixture fixture;
  fixture.digAndWait();
  const auto path = fixture.folder / "levels" / toPath(firstLevel);
  const auto text = readFile(path).bytes;
  REQUIRE_THAT(text, Contains("init_lemmings = 10"));
  writeFile(path, replaced(text, "init_lemmings = 10", "init_lemmings = 9"));
  CHECK(fixture.content.uses(path));
  CHECK_FALSE(fixture.content.uses(path.parent_path() / "adjoin-fun1-1.png"));

  fixture.retroHost->reload(*reloadContent(fixture.content, {path}).game, fixture.findings);
  fixture.frame();
  CHECK_THAT(fixture.scenario(), Contains("at 60\n") && Contains("expect saved = 9\n"));
}

TEST_CASE("A game that cannot be seen is neither saved nor loaded over", "[retro]") {
  HostFixture fixture;
  CHECK_NOTHROW(fixture.retroHost->requireGameInView());
  fixture.retroHost->showPicker();
  CHECK_THROWS_WITH(fixture.retroHost->requireGameInView(), Contains("choose a level"));
  fixture.retroHost->back();
  fixture.retroHost->playback().runTo(5s);
  CHECK_THROWS_WITH(fixture.retroHost->requireGameInView(), Contains("catch up"));
  fixture.frame();
  CHECK_NOTHROW(fixture.retroHost->requireGameInView());
}

TEST_CASE("Loading a won game replaces the result of a lost one", "[retro]") {
  HostFixture fixture;
  fixture.digAndWait();
  fixture.retroHost->saveGame(fixture.content);
  fixture.retroHost->playback().restart();
  REQUIRE(fixture.retroHost->execute("nuke"));
  fixture.runTo(20s);
  fixture.frame({.elapsed = 1s});
  REQUIRE(fixture.retroHost->game().status().ending == retro::Ending::Lost);

  CHECK(fixture.retroHost->loadGame().empty());
  fixture.frame();
  fixture.frame({.elapsed = 1s});
  fixture.press(Button::Confirm);
  CHECK(fixture.retroHost->takeRequests().level == LevelIndex{1});
}

TEST_CASE("A damaged level keeps nobody from the others", "[retro]") {
  const HostFixture fixture;
  const auto levels = fixture.folder / "levels";
  writeFile(levels / toPath(firstLevel), "var init_lemmings = ten;");
  const Content content = openContent({{levels}}, {});
  CHECK(content.game->listing().name == "fun2");
  CHECK_THAT(describe(content.findings().at(0)), Contains(firstLevel + ":1:"));
  CHECK_THROWS_WITH(openContent({{levels}, "1"}, {}), Contains("'ten;'"));
  CHECK_THROWS_WITH(openContent({{levels / toPath(firstLevel)}}, {}), Contains("'ten;'"));

  Diagnostics found;
  CHECK(firstPlayable(content.game->campaign, LevelIndex{0}, -1, found).level == LevelIndex{9});
  fs::remove_all(levels / "codebase");
  fs::remove(levels / "bang.bmp");
  fs::remove(levels / "keys.bmp");
  CHECK_THROWS_WITH(openContent({{levels}}, {}), Contains("'ten;'"));
}

TEST_CASE("A level is selected by name, number, code, file or title", "[retro]") {
  const std::string wanted = GENERATE("FUN2", "2", "softlydoes", "fun_level2_SOFTLYDOES",
                                      "fun_level2_SOFTLYDOES.js", "a long way down");
  CHECK(openContent({{sourcePath("data/lemmings")}, wanted}, {}).game->level == LevelIndex{1});
}

TEST_CASE("A converted copy does not take the place of the level being edited", "[retro]") {
  const HostFixture fixture;
  const auto levels = fixture.folder / "levels";
  const Content named = openContent({{levels / "bang.lem"}}, {});
  const Content picked = openContent({{levels}, "bang"}, {});
  fs::copy(levels / toPath(firstLevel), levels / "bang.js");
  for (const Content* old : {&named, &picked})
    CHECK_THAT(reloadContent(*old, {}).game->listing().file, Catch::EndsWith("bang.lem"));
  CHECK(reloadContent(named, {}).game->listing().name == "bang");
}

TEST_CASE("A codebase may have the name of its level", "[retro]") {
  const HostFixture fixture;
  const auto levels = fixture.folder / "levels";
  writeFile(levels / "twin.js",
            replaced(readFile(levels / toPath(firstLevel)).bytes, "cb_earth.js", "twin.js"));
  CHECK_THROWS_WITH(openContent({{levels / "twin.js"}}, {}), Contains("'twin.js' is missing"));
  fs::copy(levels / "codebase/cb_earth.js", levels / "codebase/twin.js");
  CHECK(openContent({{levels / "twin.js"}}, {}).game->listing().name == "twin");
}

TEST_CASE("The left stick chooses in menus, where W A S D are letters", "[retro]") {
  const retro::CanvasFit fit{{100, 100}, {{0, 0}, {300, 300}}};
  HostFixture fixture;
  fixture.retroHost->showPicker();
  retro::ControlReader reader;
  Input input;
  input.move.x = 1;
  const bool isKey = GENERATE(false, true);
  input.keysDown['D'] = isKey;
  for (int frame = 0; frame < 3; ++frame) fixture.frame(reader.read(input, {}, fit, 20ms));
  fixture.press(Button::Confirm);
  CHECK(fixture.retroHost->takeRequests().level == LevelIndex{isKey ? 0 : 1});
}

TEST_CASE("The picker finds a title with punctuation", "[retro]") {
  HostFixture fixture;
  const auto path = fixture.folder / "levels/fun_level2_SOFTLYDOES.js";
  writeFile(path, replaced(readFile(path).bytes, "A long way down", "Don\\'t fall"));
  fixture.content = reloadContent(fixture.content, {path});
  fixture.reopen();
  fixture.retroHost->showPicker();
  fixture.frame({.text = "DON'T"});
  fixture.press(Button::Confirm);
  CHECK(fixture.retroHost->takeRequests().level == LevelIndex{1});
}

TEST_CASE("Keys, mouse and gamepad give the same controls", "[retro]") {
  constexpr int enterKey = 257;
  constexpr std::size_t padA = 0;
  constexpr std::size_t padStart = 7;
  constexpr std::size_t padRight = 12;
  const retro::CanvasFit fit{{100, 100}, {{0, 0}, {302, 300}}};
  retro::ControlReader reader;
  Input keys{.keyPresses = {enterKey, 'N'}};
  const auto typed = reader.read(keys, {{31, 60}, true, {true, false}}, fit, 0s);
  CHECK((typed.pressed(Button::Confirm) && typed.pressed('N')));
  CHECK(typed.clicked({{10, 20}, {1, 1}}));

  Input pad;
  for (const auto button : {padA, padStart, padRight}) pad.gamepadPresses.set(button);
  pad.gamepadDown = pad.gamepadPresses;
  CHECK(reader.read(pad, {}, fit, 0s).pressed(Button::Confirm));
  CHECK(pad.actions == std::vector{Action::Pause});
  pad.gamepadPresses.reset();
  CHECK(reader.read(pad, {}, fit, 100ms).presses.none());
  const auto later = reader.read(pad, {}, fit, 300ms);
  CHECK((later.pressed(Button::Right) && !later.pressed(Button::Confirm)));
}

TEST_CASE("A tone lasts as long as its recipe, at its pitch", "[retro]") {
  const Sound sound =
      retro::synthesise(std::array{retro::Tone{retro::Wave::Square, 400, 400, 500ms}});
  CHECK(sound.length().count() == Approx(0.5));
  int rises = 0;
  for (std::size_t i = 1; i < sound.samples.size(); ++i)
    rises += static_cast<int>(sound.samples[i - 1] < 0 && sound.samples[i] > 0);
  CHECK(rises == Approx(200).margin(2));
}

TEST_CASE("A set of files is written whole or not at all", "[retro]") {
  const TemporaryFolder folder;
  folder.write("old", "kept");
  const auto at = [&](const std::string& name) { return File{(folder / name).string(), "new"}; };
  CHECK_THROWS_WITH(writeFiles(std::array{at("a/b/one"), at("old")}, Overwrite::No),
                    Contains("--force"));
  CHECK_THROWS_AS(writeFiles(std::array{at("a/b/one"), at("old"), at("old/two")}, Overwrite::Yes),
                  InputError);
  CHECK(listFolder(folder.path()) == std::vector{folder / "old"});
  CHECK(readFile(folder / "old").bytes == "kept");
  writeFiles(std::array{at("a/b/one"), at("old")}, Overwrite::Yes);
  CHECK(readFile(folder / "a/b/one").bytes + readFile(folder / "old").bytes == "newnew");
}

TEST_CASE("Every subcommand takes every 2D game", "[retro]") {
  const TemporaryFolder folder;
  for (const retro::GameType* type : retro::gameTypes()) {
    CAPTURE(type->name);
    const auto levels = (sourcePath("data") / toPath(type->name)).string();
    const auto info =
        nlohmann::json::parse(runAdjoin({"info", levels, "--json"}, folder.path()).out);
    CHECK(info.at("levels").at(0).at("kind") == type->name);
    CHECK_THAT(runAdjoin({"check", levels}, folder.path()).out, Contains("0 errors, 0 warnings"));
    CHECK(
        runAdjoin({"shot", levels, "--level=2", "--time=1", "-o", "a.png"}, folder.path()).status ==
        0);
    CHECK_THAT(runAdjoin({"shot", levels, "--level=99", "-o", "a.png"}, folder.path()).err,
               Contains("no level has the name, number or code '99'"));
    const auto bench = runAdjoin({"bench", levels, "--frames=1", "--json"}, folder.path());
    CHECK(nlohmann::json::parse(bench.out).at("level_bytes") > 0);
  }
}

TEST_CASE("bench counts every file that a 2D level is parsed from", "[retro]") {
  const auto levels = sourcePath("data/lemmings");
  const auto [level, terrain] = GENERATE(table<std::string, std::string>(
      {{firstLevel, "codebase/cb_earth.js"}, {"keys.lem", "keys.bmp"}}));
  const auto bench = runAdjoin({"bench", level, "--frames=1", "--size=64x40", "--json"}, levels);
  CHECK(nlohmann::json::parse(bench.out).at("level_bytes") ==
        fileSize(levels / toPath(level)) + fileSize(levels / toPath(terrain)));
}

TEST_CASE("In the window, a level is picked, saved, reloaded and loaded again", "[retro][window]") {
  WindowDriver window;
  fs::copy(sourcePath("data/lemmings"), window.folder / "levels", fs::copy_options::recursive);
  window.folder.write("levels/fun_level3_HALTFRIEND.js", "ruined");
  window.start({"levels"});
  window.press("F8");
  window.await("choose a level first");
  for (const auto* key : {"Right", "Return"}) {
    window.press(key);
    window.settle();
  }
  CHECK(window.comesToHold("--level fun2"));
  window.press("p");
  window.command("faster");
  const std::string saved = window.scenario();
  CHECK_THAT(saved, Contains("faster\n"));
  window.press("F8");
  window.await("Game saved");

  window.press("F5");
  CHECK_THAT(window.state(), !Contains("faster\n"));
  const auto played = window.folder / "levels/fun_level2_SOFTLYDOES.js";
  writeFile(played, readFile(played).bytes + "\n");
  window.await("Reloaded");
  window.press("F9");
  window.await("Game loaded");
  CHECK(window.comesToHold(saved));
  for (const auto* key : {"Escape", "period", "Escape"}) window.press(key);
  CHECK(window.state() == saved);

  window.press("Next");
  window.await("Passed over .*fun_level3");
  CHECK(window.comesToHold("--level fun4"));
  CHECK(window.quit() == 0);
}

} // namespace adjoin::test::retro_test
