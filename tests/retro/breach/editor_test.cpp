#include "formats/core/path.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/mission.hpp"
#include "retro/breach/view/editor_canvas.hpp"
#include "retro/common/view/retro_host.hpp"
#include "session/games/loaded_campaign.hpp"
#include "tests/retro/breach/samples.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/window_driver.hpp"
#include "viewer/platform.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::retro::breach::breach_editor_test {
namespace {

namespace fs = std::filesystem;

/// An editor on the level at a path, with a host that only keeps the game.
class EditorFixture final : public test::IdleHost {
public:
  explicit EditorFixture(const fs::path& path)
      : campaign_{test::levelAt(path, found_).campaign},
        game_{campaign_->contents->start(test::levelAt(path, found_).index, found_)},
        editor_{mission(), campaign_->gameFiles, storage().shippedFolder} {}

  [[nodiscard]] const GameLogic& game() const override { return *game_; }
  void startTrial(std::unique_ptr<GameLogic> game) override { game_ = std::move(game); }

  [[nodiscard]] const Mission& mission() const { return missionOf(*game_); }
  [[nodiscard]] Editor& editor() { return editor_; }

  void drag(Tool tool, Cell from, Cell to) {
    editor_.moveCursor(from);
    editor_.press(tool);
    editor_.moveCursor(to);
    editor_.release();
  }

private:
  Diagnostics found_;
  std::shared_ptr<const LoadedCampaign> campaign_;
  std::unique_ptr<GameLogic> game_;
  Editor editor_;
};

/// The whole of retro mode but its window, on the level at a path.
class RetroFixture {
public:
  explicit RetroFixture(const fs::path& path)
      : path_{path}, retroHost_{load(), test::storageIn(path.parent_path() / "data"), found_} {
    frame({});
  }

  void frame(const Controls& controls) { retroHost_.frame(controls, {640, 360}); }
  void press(Button button, int times = 1) {
    for (; times > 0; --times) frame({.presses = 1U << static_cast<int>(button)});
  }
  void key(char key) {
    frame({.keys = {key}});
    frame({});
  }
  void reload() { retroHost_.reload(load(), found_); }
  void save() {
    frame({.keys = "S", .control = true});
    reload();
  }
  [[nodiscard]] RetroHost& retroHost() { return retroHost_; }
  [[nodiscard]] bool isEditing() { return retroHost_.view().suspendsGame(); }
  [[nodiscard]] const Mission& mission() const { return missionOf(retroHost_.game()); }

private:
  RetroWorld load() {
    const ProjectLevel level = test::levelAt(path_, found_);
    return {level.campaign, level.index, found_};
  }

  fs::path path_;
  Diagnostics found_;
  RetroHost retroHost_;
};

auto walls(const Level& level) { return std::ranges::count_if(level.terrain.tiles, isWall); }

Controls randomControls(std::mt19937& random, Point size) {
  constexpr std::string_view keys = "BLRFMTK01234-=HZY";
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  Controls controls{.pointer = {below(size.x), below(size.y)},
                    .pointerMoved = below(2) == 0,
                    .pointerInside = true,
                    .wheel = below(40) == 0 ? below(99) - 50 : 0,
                    .steer = {below(3) - 1, below(3) - 1},
                    .keys = std::string{keys.substr(random() % keys.size(), below(2))},
                    .control = below(9) == 0,
                    .elapsed = std::chrono::milliseconds{below(900)}};
  controls.down = random();
  controls.presses = controls.down & std::bitset<12>{random()} & std::bitset<12>{random()};
  return controls;
}

} // namespace

TEST_CASE("The Breach editor's tools", "[breach]") {
  const test::TemporaryFolder folder;
  const Level start = edit::newLevel();
  folder.write("mine", writeLevel(start));
  EditorFixture fixture{folder / "mine"};
  Editor& editor = fixture.editor();

  SECTION("make one step of a stroke, however fast it is") {
    fixture.drag(Tool::Brush, {20, 20, 0}, {29, 20, 0});
    fixture.drag(Tool::Box, {30, 30, 0}, {32, 32, 0});
    CHECK(walls(editor.level()) == 18);
    editor.undo();
    CHECK(walls(editor.level()) == 10);
    editor.undo();
    CHECK(editor.level() == start);
  }
  SECTION("erase things before terrain") {
    editor.choose(Kind::DataPack);
    fixture.drag(Tool::Brush, {20, 20, 0}, {20, 20, 0});
    fixture.drag(Tool::Move, {20, 20, 0}, {21, 20, 0});
    fixture.drag(Tool::Erase, {21, 20, 0}, {25, 20, 0});
    CHECK(editor.level() == start);
    fixture.drag(Tool::Erase, {21, 20, 0}, {25, 20, 0});
    CHECK(editor.level().terrain.at({23, 20, 0}) == Tile::Floor);
  }
  SECTION("link two floors with two clicks") {
    fixture.drag(Tool::Link, {5, 5, 0}, {5, 5, 0});
    fixture.drag(Tool::Link, {6, 6, 3}, {6, 6, 3});
    CHECK(editor.level().transporters[0] ==
          Transporter{StoredCell::of({5, 5, 0}), StoredCell::of({6, 6, 3})});
  }
  SECTION("play from here without changing the level, and then from the entry again") {
    editor.moveCursor({9, 9, 1});
    editor.playFromCursor(fixture);
    CHECK(editor.isOpen);
    editor.moveCursor({9, 9, 0});
    editor.playFromCursor(fixture);
    CHECK(fixture.mission().battle().figures[leader].cell == Cell{9, 9, 0});
    CHECK_FALSE(editor.isUnsaved());
    editor.play(fixture);
    CHECK(fixture.mission().battle().figures[leader].cell == start.terrain.entry());
  }
  SECTION("say when another program changes the file under unsaved work") {
    fixture.drag(Tool::Brush, {20, 20, 0}, {20, 20, 0});
    editor.reload();
    CHECK(editor.status.empty());
    folder.write("mine", writeLevel(blankLevel()));
    editor.reload();
    CHECK_THAT(editor.status, Catch::Contains("Another program"));
    CHECK(walls(editor.level()) == 1);
  }
  SECTION("work from a gamepad's buttons") {
    EditorCanvas canvas;
    const auto frame = [&](std::initializer_list<Button> held, Button pressed) {
      Controls controls;
      for (const Button button : held) controls.down.set(static_cast<std::size_t>(button));
      controls.presses.set(static_cast<std::size_t>(pressed));
      canvas.control(controls, EditorLayout::minSize, editor, fixture);
    };
    frame({}, Button::Down);
    frame({}, Button::Next);
    frame({Button::Confirm}, Button::Confirm);
    frame({Button::Confirm}, Button::Right);
    CHECK(numberOf(editor.level().terrain.at({4, 4, 0})) == numberOf(Tile::MediumWall) + 8);
  }
  SECTION("survive any controls at any size, and undo it all") {
    const Point size{GENERATE(1, 440, 1300), 300};
    std::mt19937 random{7};
    const TileSet tiles;
    EditorCanvas canvas;
    Canvas pixels{size};
    for (int frame = 0; frame < 600; ++frame) {
      canvas.control(randomControls(random, size), size, editor, fixture);
      if (frame % 40 == 0) canvas.draw(editor, tiles, pixels);
    }
    CHECK(editor.draft().canUndo());
    while (editor.draft().canUndo()) editor.undo();
    CHECK(editor.level() == start);
  }
}

TEST_CASE("A gamepad opens the Breach editor, changes floor, undoes, saves and plays", "[breach]") {
  using enum Button;
  const test::TemporaryFolder folder;
  folder.write("mine", writeLevel(edit::newLevel()));
  RetroFixture fixture{folder / "mine"};
  const auto goToCorner = [&](Button end) {
    fixture.press(Extra);
    fixture.press(Right, 12);
    fixture.press(end);
    fixture.press(Right, 12);
  };
  const auto pressAction = [&](int fromRight) {
    goToCorner(Up);
    fixture.press(Left, fromRight);
    fixture.press(Confirm);
  };
  fixture.press(Up);
  fixture.press(Confirm);
  REQUIRE(fixture.isEditing());

  goToCorner(Down);
  fixture.press(Confirm);
  for (const Button button : {Confirm, Down, Confirm}) fixture.press(button);
  pressAction(3);
  fixture.press(Cancel);
  pressAction(1);
  const Level saved = readLevel(readFile(folder / "mine"));
  CHECK(walls(saved) == 1);
  CHECK(isWall(saved.terrain.at({3, 3, 4})));
  pressAction(0);
  CHECK_FALSE(fixture.isEditing());
}

TEST_CASE("A Breach trial becomes an ordinary game once its level is saved", "[breach]") {
  const test::TemporaryFolder folder;
  folder.write("mine", writeLevel(edit::newLevel()));
  RetroFixture fixture{folder / "mine"};
  fixture.key('V');
  for (const Button button : {Button::Down, Button::Confirm, Button::Down}) fixture.press(button);
  const bool fromCursor = GENERATE(false, true);
  fixture.key(fromCursor ? 'H' : 'V');
  CHECK(fixture.retroHost().execute("move 6 6"));
  CHECK_THROWS_AS(fixture.retroHost().requireSavedLevel(), CommandError);

  fixture.key('V');
  fixture.save();
  fixture.key('V');
  CHECK_NOTHROW(fixture.retroHost().requireSavedLevel());
  CHECK(walls(fixture.mission().level()) == 1);
  CHECK(fixture.mission().battle().figures[leader].cell == (fromCursor ? Cell{3, 3} : Cell{6, 6}));

  // No file says where the squad of such a trial came in.
  fixture.key('V');
  fixture.key('H');
  CHECK_THROWS_AS(fixture.retroHost().requireSavedLevel(), CommandError);
}

TEST_CASE("The Breach editor follows a shrunk level that another program changes", "[breach]") {
  const test::TemporaryFolder folder;
  Diagnostics found;
  Level level = edit::newLevel();
  const auto write = [&] {
    folder.write("small", writeShrunk(level, ShrunkVariant::Lossless, {"", found}));
  };
  write();
  RetroFixture fixture{folder / "small"};
  fixture.key('V');
  fixture.key('V');
  level.terrain.set({20, 20}, Tile::ThinWall);
  write();
  fixture.reload();
  fixture.key('V');
  fixture.save();
  CHECK(walls(readLevel(readFile(folder / "small.breach"))) == 1);
}

TEST_CASE("The Breach editor's palettes offer every tile, and fit", "[breach]") {
  const EditorLayout layout{EditorLayout::minSize};
  std::vector<Swatch> all;
  for (const PalettePage& page : palettePages()) {
    CHECK(layout.swatch(page.swatches.size() - 1).end().y < layout.status.y);
    all.insert(all.end(), page.swatches.begin(), page.swatches.end());
  }
  for (const Tile tile : knownTiles()) {
    const bool isTurned = (isClosedDoor(tile) || isOpenDoor(tile)) && numberOf(tile) % 2 == 0;
    CHECK(std::ranges::count(all, Swatch{tile}) == (isTurned ? 0 : 1));
  }
}

TEST_CASE("The Breach editor saves beside a file that cannot hold a level", "[breach]") {
  const test::TemporaryFolder folder;
  Diagnostics found;
  const bool amiga = GENERATE(true, false);
  const File original =
      amiga ? File{"raid.b2s", test::breach_samples::Scenario{}.packed()}
            : File{"raid", writeShrunk(edit::newLevel(), ShrunkVariant::Lossless, {"", found})};
  folder.write(original.name, original.bytes);
  EditorFixture fixture{folder / original.name};
  Editor& editor = fixture.editor();
  fixture.drag(Tool::Brush, {20, 20, 0}, {21, 20, 0});
  editor.save(fixture);
  CHECK(readFile(folder / original.name).bytes == original.bytes);
  CHECK(readLevel(readFile(folder / "raid.breach")) == editor.level());

  SECTION("and asks before a new level replaces one") {
    editor.startNewLevel();
    editor.fileName = (folder / "raid.breach").string();
    editor.save(fixture);
    CHECK(editor.asksToReplace);
    CHECK(walls(readLevel(readFile(folder / "raid.breach"))) == 2);
    editor.save(fixture, Overwrite::Yes);
    CHECK(walls(readLevel(readFile(folder / "raid.breach"))) == 0);
  }
}

TEST_CASE("The Breach editor never saves over a shipped mission", "[breach]") {
  EditorFixture fixture{test::sourcePath("data/breach")};
  CHECK(fixture.editor().draft().savedPath().empty());
  CHECK_FALSE(toPath(fixture.editor().fileName).has_parent_path());
}

TEST_CASE("A scenario is converted, with a full report, and checked", "[breach]") {
  const test::TemporaryFolder folder;
  test::breach_samples::Scenario scenario;
  scenario.tile({9, 9, 0}, 62);
  scenario.tile({40, 2, 0}, 87);
  scenario.tile({4, 5, 0}, 30);
  scenario.object(0, 0, {3, 3, 0});
  scenario.opponent(0, 10, {4, 5, 0});
  folder.write("RAID.b2s", scenario.packed());
  const auto converted =
      test::runAdjoin({"convert", "RAID.b2s", "raid", "--to", "breach-shrunk"}, folder.path());
  CHECK(converted.status == 0);
  for (const char* loss : {"stun field", "title", "junk", "robots", "moved one cell"}) {
    CHECK_THAT(converted.err, Catch::Contains(loss));
  }
  const auto checked = test::runAdjoin({"check", "raid"}, folder.path());
  CHECK(checked.status == 1);
  CHECK_THAT(checked.out, Catch::Contains("needs 1 exit square and has 0"));
}

TEST_CASE("In the window, a Breach level is painted, undone and saved", "[breach][window]") {
  test::WindowDriver window;
  const Level start = edit::newLevel();
  window.folder.write("mine", writeLevel(start));
  const auto onDisk = [&] { return readLevel(readFile(window.folder / "mine")); };
  const auto press = [&](const std::string& key) {
    window.press(key);
    window.settle();
  };
  const auto save = [&] {
    press("ctrl+s");
    return onDisk();
  };
  window.start({"mine"});
  press("v");
  window.click(500, 300);
  window.click(700, 300);
  press("ctrl+z");
  CHECK(onDisk() == start);
  window.press("ctrl+s");
  window.await("Reloaded");
  CHECK(walls(onDisk()) == 1);

  // The history has outlived that reload.
  press("ctrl+y");
  CHECK(walls(save()) == 2);
  press("ctrl+z");
  press("ctrl+z");

  // With unsaved changes, quitting only asks.
  press("ctrl+q");
  press("Escape");
  CHECK(save() == start);
  CHECK(window.quit() == 0);
}

TEST_CASE("In the window, a game can be saved once its level is in a new file",
          "[breach][window]") {
  test::WindowDriver window;
  Diagnostics found;
  window.folder.write("small", writeShrunk(edit::newLevel(), ShrunkVariant::Lossless, {"", found}));
  const auto press = [&](const std::string& key) {
    window.press(key);
    window.settle();
  };
  window.start({"small"});
  press("v");
  window.click(500, 300);
  window.press("ctrl+s");
  window.await("Saved .*small.breach");
  window.await("Reloaded");
  window.settle();
  press("v");
  window.press("F8");
  window.await("Game saved");
  CHECK_THAT(window.scenario(), Catch::Contains("small.breach"));

  // The editor still has its history.
  for (const auto* key : {"v", "ctrl+z", "ctrl+s"}) press(key);
  CHECK(walls(readLevel(readFile(window.folder / "small.breach"))) == 0);
  CHECK(window.quit() == 0);
}

} // namespace adjoin::retro::breach::breach_editor_test
