#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/mission.hpp"
#include "retro/breach/view/editor.hpp"
#include "retro/common/view/retro_host.hpp"
#include "session/reload/content.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/window_driver.hpp"

#include <catch2/catch.hpp>

namespace adjoin::retro::breach::breach_recovery_test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using test::TemporaryFolder;

auto walls(const Level& level) { return std::ranges::count_if(level.terrain.tiles, isWall); }
auto wallsIn(const fs::path& file) { return walls(readLevel(readFile(file))); }

/// One run of the viewer, with `data` in `home` as its data folder. It ends without asking.
struct Viewer {
  Viewer(const TemporaryFolder& home, const std::string& path)
      : content{openContent({{home / path}}, {})},
        retroHost{*content.game, test::storageIn(home / "data"), findings} {
    frame({});
  }

  void frame(const Controls& controls) { retroHost.frame(controls, {640, 360}); }
  void paint(int count) {
    if (!retroHost.view().suspendsGame()) frame({.keys = "V"});
    for (; count > 0; --count) {
      for (const Button button : {Button::Down, Button::Confirm})
        frame({.presses = 1U << static_cast<int>(button)});
      frame({});
    }
  }
  void save() { frame({.keys = "S", .control = true}); }
  bool isUnsaved() { return retroHost.view().hasUnsavedWork(); }
  /// Those of the level in the editor.
  auto wallsEdited() {
    frame({.keys = "V"});
    return walls(missionOf(retroHost.game()).level());
  }
  std::string notices() {
    return fmt::format("{}", fmt::join(retroHost.takeRequests().texts, "\n"));
  }

  Diagnostics findings;
  Content content;
  RetroHost retroHost;
};

struct Home : TemporaryFolder {
  Home() { write("a/mine", writeLevel(edit::newLevel())); }
  [[nodiscard]] std::size_t drafts() const {
    return listFolder(*this / "data/drafts/breach").size();
  }
};

Editor editorOf(const fs::path& path) {
  const Content content = openContent({{path}}, {});
  return {missionOf(content.game->game()), content.game->campaign->gameFiles,
          test::sourcePath("data")};
}

} // namespace

TEST_CASE("Unsaved Breach edits come back until they are saved or discarded", "[recovery]") {
  const Home home;
  Viewer{home, "a/mine"}.paint(2);
  CHECK(wallsIn(home / "a/mine") == 0);
  CHECK(Viewer{home, "a/mine"}.wallsEdited() == 2);
  {
    Viewer viewer{home, "a"};
    CHECK_THAT(viewer.notices(), Contains("Restored unsaved edits"));
    SECTION("saved") {
      viewer.save();
      CHECK(wallsIn(home / "a/mine") == 2);
      CHECK(home.drafts() == 0);
    }
    SECTION("undone") { viewer.frame({.keys = "Z", .control = true}); }
    SECTION("discarded") { viewer.retroHost.view().discardWork(); }
  }
  CHECK(home.drafts() == 0);
  CHECK_FALSE(Viewer{home, "a/mine"}.isUnsaved());
}

TEST_CASE("Edits made after a discard that led nowhere are kept", "[recovery]") {
  const Home home;
  {
    Viewer viewer{home, "a/mine"};
    viewer.paint(1);
    viewer.retroHost.view().discardWork();
    viewer.paint(1);
  }
  CHECK(Viewer{home, "a/mine"}.wallsEdited() == 2);
}

TEST_CASE("Two windows keep a recovery draft each", "[recovery]") {
  const Home home;
  {
    Viewer first{home, "a/mine"};
    first.paint(1);
    Viewer second{home, "a/mine"};
    CHECK_FALSE(second.isUnsaved());
    second.paint(3);
  }
  Viewer first{home, "a/mine"};
  CHECK_THAT(first.notices(), Contains("is next opened"));
  Viewer second{home, "a/mine"};
  CHECK(std::set{first.wallsEdited(), second.wallsEdited()} == std::set<std::ptrdiff_t>{1, 3});
}

TEST_CASE("Restored edits do not replace a file that has changed meanwhile", "[recovery]") {
  const Home home;
  Viewer{home, "a/mine"}.paint(2);
  Level theirs = edit::newLevel();
  theirs.terrain.set({30, 30}, Tile::ThinWall);
  home.write("a/mine", writeLevel(theirs));
  for (int run = 0; run < 2; ++run) {
    Viewer viewer{home, "a/mine"};
    viewer.save();
    CHECK_THAT(viewer.notices(), Contains("Not saved"));
    CHECK(viewer.wallsEdited() == 2);
  }
  CHECK(readLevel(readFile(home / "a/mine")) == theirs);
}

TEST_CASE("A recovery draft follows its level, and is named when that is gone", "[recovery]") {
  const Home home;
  Viewer{home, "a/mine"}.paint(2);
  fs::rename(home / "a", home / "b");
  home.write("other/mine", writeLevel(blankLevel()));
  Viewer other{home, "other/mine"};
  CHECK_FALSE(other.isUnsaved());
  CHECK_THAT(other.notices(), Contains("which is gone") && Contains("unsaved.breach"));
  Viewer{home, "b/mine"}.save();
  CHECK(wallsIn(home / "b/mine") == 2);
}

TEST_CASE("Edits of a level in a ZIP are restored", "[recovery]") {
  const Home home;
  test::zipFolder(home / "a", {"mine"}, home / "levels.zip");
  Viewer{home, "levels.zip"}.paint(2);
  CHECK_FALSE(Viewer{home, "a/mine"}.isUnsaved());
  CHECK(Viewer{home, "levels.zip"}.wallsEdited() == 2);
}

TEST_CASE("A new level is restored with its name and a briefing that does not fit", "[recovery]") {
  const Home home;
  Editor editor = editorOf(home / "a/mine");
  editor.startNewLevel();
  editor.fillFloor();
  editor.typedBriefing = "Caf\xc3\xa9";
  editor.briefingProblem = "not ASCII";
  editor.fileName = (home / "a/\xff.breach").string();
  UnsavedWork work = editor.unsavedWork();
  work.opened = home / "a/mine";
  RecoveryDraft{home / "drafts", platform::lockFile}.write(work);

  Editor restored = editorOf(home / "a/mine");
  restored.restore(
      RecoveryDraft{home / "drafts", platform::lockFile}.recover(work.opened, "").work.value());
  CHECK(restored.unsavedWork().rejectedBriefing == editor.typedBriefing);
  CHECK(restored.level() == editor.level());
  CHECK(restored.fileName == editor.fileName);
  CHECK(restored.draft().savedPath().empty());
}

TEST_CASE("A reload leaves a typed briefing that does not fit alone", "[recovery]") {
  const Home home;
  Editor editor = editorOf(home / "a/mine");
  editor.briefingProblem = "too long";
  home.write("a/mine", writeLevel(blankLevel()));
  editor.reload();
  CHECK(editor.level() == edit::newLevel());
}

TEST_CASE("The editor says when it cannot keep a recovery draft", "[recovery]") {
  const Home home;
  home.write("data", "not a folder");
  Viewer viewer{home, "a/mine"};
  CHECK_THROWS_WITH(viewer.paint(1), Contains("no recovery draft"));
  viewer.save();
  CHECK(wallsIn(home / "a/mine") == 1);
}

TEST_CASE("In the window, unsaved Breach edits outlive the process", "[recovery][window]") {
  test::WindowDriver window;
  window.folder.write("a/mine", writeLevel(edit::newLevel()));
  window.start({"a/mine"});
  window.press("v");
  window.settle();
  window.click(500, 300);
  window.settle();
  window.start({"a/mine"}); // which kills the first
  window.await("Restored unsaved edits");
  window.press("ctrl+s");
  window.await("Saved");
  CHECK(wallsIn(window.folder / "a/mine") == 1);
  CHECK(window.quit() == 0);
}

} // namespace adjoin::retro::breach::breach_recovery_test
