#include "tests/support/process.hpp"
#include "tests/viewer/viewer_rig.hpp"
#include "viewer/modes/asset_mode.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::modes_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;

struct CopiedFiles {
  explicit CopiedFiles(const std::string& data) {
    fs::copy(sourcePath("data/" + data), folder.path(), fs::copy_options::recursive);
  }
  TemporaryFolder folder;
  std::function<void(const fs::path&)> onChange;
};

/// The modes on a copy of some shipped files. Jobs run inline, and the test is the file watcher.
struct Viewer : CopiedFiles, ViewerRig {
  explicit Viewer(const std::string& shipped, const std::string& file = "")
      : CopiedFiles{shipped}, ViewerRig{{file.empty() ? folder.path() : folder / file},
                                        JobRunner::Policy::Inline,
                                        [this](WatchRequest request) {
                                          onChange = std::move(request.onChange);
                                          return std::make_unique<FileWatch>();
                                        }} {}

  LevelMode& level() { return mode<LevelMode>(); }

  void runFor(std::chrono::milliseconds length) {
    for (Input input; length > 0ms; length -= 10ms) mode().update(input, {10ms, 10ms, 10ms});
  }

  void open(const fs::path& path) {
    mode().open({{path}});
    modes.applyChanges();
  }

  void edit(const std::string& name, std::string_view from, std::string_view to) {
    folder.write(name, replaced(readFile(folder / name).bytes, from, to));
    onChange(folder / name);
    REQUIRE(eventually([&] { return modes.applyChanges(); }));
  }

  std::string reply(const std::string& line) {
    return mode<PlayMode>().runConsoleLine(line).value().text;
  }
};

} // namespace

TEST_CASE("Each kind of content gets its own mode, and a failure keeps the old one", "[modes]") {
  Viewer viewer{"demo"};
  CHECK(viewer.level().title() == "Lantern Creek");
  viewer.open(sourcePath("data/breakout"));
  CHECK(viewer.mode<RetroMode>().host().showsPicker());

  const TemporaryFolder alone;
  fs::copy(viewer.folder / "SAND.PCX", alone / "SAND.PCX");
  viewer.open(alone / "SAND.PCX");
  CHECK(viewer.mode<AssetMode>().title() == "SAND.PCX");
  CHECK(viewer.ui.asset == "SAND.PCX");

  viewer.open(alone / "absent.lab");
  CHECK_THAT(viewer.takeNotices(), Contains("absent.lab"));
  CHECK(viewer.mode<AssetMode>().title() == "SAND.PCX");
  CHECK(viewer.settings.recent.size() == 3);
}

TEST_CASE("Requests wait for the end of the frame, and a failure stops no other", "[modes]") {
  Viewer viewer{"demo"};
  const ModeRef panel{viewer.level(), viewer.modes.requests()};
  panel.request(&Mode::edit, std::string{"map.lab/DEMO.INF"}, 1U);
  panel.request(&LevelMode::showScriptLine, 12U);
  CHECK_FALSE(panel->showsWorkbench());

  CHECK(viewer.modes.applyChanges());
  CHECK_THAT(viewer.takeNotices(), Contains("DEMO.INF is not there to edit"));
  CHECK(panel->showsWorkbench());
  CHECK(viewer.ui.tabs == std::vector<std::string>{"INF"});
  CHECK(panel->selection().line == 12);
  CHECK_FALSE(viewer.modes.applyChanges());
}

TEST_CASE("A level runs until it is paused, and is heard", "[modes]") {
  Viewer viewer{"demo"};
  CHECK_FALSE(viewer.level().runConsoleLine("goto 0,5.5,120,0,0"));
  CHECK_FALSE(viewer.level().runConsoleLine("send NEXT_STOP to GATE"));
  viewer.runFor(200ms);
  CHECK(std::ranges::any_of(viewer.audio.render(200ms),
                            [](auto sample) { return sample.left != 0; }));

  viewer.press(Action::Pause);
  const Ticks paused = viewer.level().playback().now();
  viewer.runFor(200ms);
  CHECK(paused > Ticks{});
  CHECK(viewer.level().playback().now() == paused);
  CHECK_FALSE(viewer.mode().isAnimating());
}

TEST_CASE("The console answers expectations, breakpoints and mistakes", "[modes]") {
  Viewer viewer{"demo"};
  CHECK(viewer.reply("expect GATE.ceiling = 0") == "holds");
  CHECK(viewer.level().runConsoleLine("expect GATE.ceiling = 9")->kind ==
        ConsoleReply::Kind::Failure);
  CHECK_THAT(viewer.reply("send NEXT_STOP to NOWHERE"), Contains("NOWHERE"));
  CHECK(viewer.reply("break GATE stop 1") == "pauses on stop 1 of GATE");
  CHECK_FALSE(viewer.level().runConsoleLine("send NEXT_STOP to GATE"));
  viewer.runFor(10s);
  CHECK_THAT(viewer.takeNotices(), Contains("by the breakpoint on stop 1 of GATE"));
}

TEST_CASE("A reload keeps the mode and its camera, and a broken save runs only when forced",
          "[modes]") {
  Viewer viewer{"demo"};
  LevelMode& level = viewer.level();
  level.goTo(level.world().levelAssets().addresses.find("GATE").address);
  const Pose pose = level.cameraController().pose();
  const auto first = level.sharedContent();

  viewer.edit("DEMO.INF", "STOP: 9 TERMINATE", "STOP: 7 TERMINATE");
  CHECK(viewer.takeNotices() == "Reloaded\n");
  REQUIRE(&viewer.level() == &level);
  CHECK(level.cameraController().pose() == pose);
  CHECK(nameOf(level.world().levelAssets(), level.selection().element) == "GATE");
  const auto second = level.sharedContent();
  CHECK(second != first);

  viewer.edit("DEMO.INF", "CLASS: ELEVATOR", "CLASS: ELVATOR");
  CHECK(viewer.loader.rejected());
  level.forceRejected();
  CHECK(level.sharedContent() == second);
  viewer.modes.applyChanges();
  CHECK(level.sharedContent() != second);
  CHECK_FALSE(viewer.loader.rejected());
}

TEST_CASE("A level stands still under an asset that was opened beside it", "[modes]") {
  Viewer viewer{"demo", "ADVERT.ATX"};
  viewer.runFor(100ms);
  CHECK(viewer.mode().title() == "ADVERT.ATX");
  CHECK(viewer.level().playback().now() == Ticks{});
  CHECK_FALSE(viewer.mode().usesOf("ADVERT.ATX").empty());

  viewer.press(Action::Workbench);
  viewer.runFor(100ms);
  CHECK(viewer.level().showsWorkbench());
  CHECK(viewer.level().playback().now() > Ticks{});
}

TEST_CASE("A walking player's death can be rewound, and a flying camera has none", "[modes]") {
  Viewer viewer{"demo"};
  LevelMode& level = viewer.level();
  const std::string start = level.world().levelAssets().addresses.describe(
      Address::of(level.cameraController().pose().sector));
  viewer.press(Action::ToggleWalking);
  viewer.runFor(3s);
  level.execute(parseCommand("send SET_BITS 1 1048576 to " + start));
  viewer.runFor(2s);
  REQUIRE(level.death());
  CHECK(std::ranges::any_of(level.playback().log().entries(), [](const LogEntry& entry) {
    return entry.trace.outcome == Outcome::Died && entry.fromUser;
  }));

  SECTION("walking") {
    viewer.press(Action::RewindDeath);
    CHECK(inSeconds(level.playback().time()) == Approx(2).margin(0.05));
    viewer.runFor(3s);
    CHECK(viewer.reply("expect player.alive = yes") == "holds");
  }
  SECTION("flying") {
    viewer.press(Action::ToggleWalking);
    CHECK_FALSE(level.death());
    viewer.press(Action::RewindDeath);
    CHECK(level.playback().time() == 5s);
  }
}

TEST_CASE("Keys that are typed in the picker do not reach the game behind it", "[modes]") {
  Viewer viewer{"breakout"};
  viewer.press(Action::Pause);
  CHECK_FALSE(viewer.mode<RetroMode>().playback().isPaused());
  viewer.press(Action::Back);
  viewer.press(Action::Pause);
  CHECK(viewer.mode<RetroMode>().playback().isPaused());

  const std::string first = viewer.mode().title();
  viewer.press(Action::NextLevel);
  CHECK(viewer.mode<RetroMode>().title() != first);
  viewer.press(Action::CopyView);
  CHECK_THAT(viewer.ui.clipboard, Contains("--level"));
}

TEST_CASE("Leaving a 2D level with unsaved edits waits for an answer", "[modes]") {
  using enum RetroMode::Answer;
  Viewer viewer{"breach", "1-cold-ford"};
  auto& game = viewer.mode<RetroMode>();
  const std::string before = readFile(viewer.folder / "1-cold-ford").bytes;
  game.play({}, {640, 360});
  game.play({.keys = "V"}, {640, 360});
  for (const auto button : {retro::Button::Down, retro::Button::Confirm})
    game.play({.presses = 1U << static_cast<int>(button)}, {640, 360});
  game.play({}, {640, 360});

  bool hasLeft = false;
  game.leave([&] { hasLeft = true; });
  REQUIRE(game.asksAboutUnsavedWork());
  CHECK_FALSE(hasLeft);
  const auto answer = GENERATE(Save, Discard, Cancel);
  game.answer(answer);
  CHECK(hasLeft == (answer != Cancel));
  CHECK((readFile(viewer.folder / "1-cold-ford").bytes != before) == (answer == Save));
}

} // namespace adjoin::test::modes_test
