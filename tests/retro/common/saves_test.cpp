#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breakout/files/ron_file.hpp"
#include "retro/common/view/retro_host.hpp"
#include "session/reload/content.hpp"
#include "tests/retro/common/idle_host.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

// Saves, wins and high scores belong to one level of one campaign.
namespace adjoin::test::saves_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;
using retro::LevelIndex;
using retro::breakout::Brick;

/// One run of the viewer, with `data` in `home` as its data folder.
struct Viewer {
  Viewer(const TemporaryFolder& home, const std::string& path, const std::string& level = "1")
      : content{openContent({{home / path}, level}, {})},
        retroHost{*content.game, test::storageIn(home / "data"), findings} {
    retroHost.progress().store();
  }

  void runTo(GameTime time) {
    retroHost.playback().runTo(time);
    catchUp();
  }
  void catchUp() {
    while (retroHost.playback().progress()) retroHost.frame({}, retroHost.minSize());
  }
  void saveAt(GameTime time) {
    runTo(time);
    retroHost.saveGame(content);
    retroHost.progress().store();
  }
  /// Which moment the save holds, in whole seconds.
  std::int64_t load() {
    warning = retroHost.loadGame();
    return std::chrono::round<std::chrono::seconds>(retroHost.playback().time()).count();
  }
  void win(std::int64_t score) {
    retroHost.progress().noteWin(content.game->listing());
    retroHost.progress().noteScore(score);
    retroHost.progress().store();
  }
  bool hasWon() { return retroHost.progress().hasWon(content.game->listing()); }
  std::int64_t highScore() { return retroHost.progress().highScore(); }

  Diagnostics findings;
  Content content;
  retro::RetroHost retroHost;
  std::string warning; // of the last load
};

/// Each `variant` is a different level.
std::string mission(int variant) {
  retro::breach::Level level = retro::breach::edit::newLevel();
  level.terrain.set({20 + variant, 20}, retro::breach::Tile::ThinWall);
  return writeLevel(level);
}

/// The ball falls on `under`.
std::string bricks(std::uint32_t number, int variant, Brick under = Brick::Empty) {
  retro::breakout::Level level{.number = number, .gravity = glm::dvec3{10, 0, 0}};
  level.bricks[{variant, 0}] = Brick::Plain;
  level.bricks[{5, 10}] = Brick::BallStart;
  level.bricks[{5, 13}] = under;
  level.bricks[{5, 18}] = Brick::PaddleStart;
  return writeRon(level);
}

const auto noSave = Contains("No game of this level has been saved");

} // namespace

TEST_CASE("Levels of one name in different campaigns share nothing", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  home.write("b/mission.breach", mission(2));
  SECTION("with different contents") {}
  SECTION("even when only their other levels differ") {
    home.write("b/mission.breach", mission(1));
    home.write("a/second.breach", mission(3));
    home.write("b/second.breach", mission(4));
  }
  Viewer{home, "a"}.saveAt(3s);
  Viewer{home, "a"}.win(700);

  Viewer other{home, "b"};
  CHECK_FALSE(other.hasWon());
  CHECK(other.highScore() == 0);
  CHECK_THROWS_WITH(other.load(), noSave);
  other.saveAt(5s);
  CHECK(Viewer{home, "a"}.load() == 3);
  CHECK(Viewer{home, "b"}.load() == 5);
}

TEST_CASE("Lemmings levels that differ only in their terrain file share no win", "[saves]") {
  const TemporaryFolder home;
  const auto shipped = [](const std::string& name) {
    return readFile(sourcePath("data/lemmings/" + name)).bytes;
  };
  for (const std::string folder : {"a", "b"}) home.write(folder + "/keys.lem", shipped("keys.lem"));
  home.write("a/keys.bmp", shipped("keys.bmp"));
  home.write("b/keys.bmp", shipped("bang.bmp"));
  Viewer{home, "a"}.win(0);
  CHECK(Viewer{home, "a"}.hasWon());
  CHECK_FALSE(Viewer{home, "b"}.hasWon());
}

TEST_CASE("A level put in another's place leaves that one's save alone", "[saves]") {
  const TemporaryFolder home;
  for (const int variant : {1, 2}) {
    home.write("a/mission.breach", mission(variant));
    Viewer{home, "a"}.saveAt(variant * 1s);
  }
  for (const int variant : {1, 2}) {
    home.write("a/mission.breach", mission(variant));
    CHECK(Viewer{home, "a"}.load() == variant);
  }
}

TEST_CASE("Saves differ in more than letter case, however long the names", "[saves]") {
  const TemporaryFolder home;
  const std::string stem(200, 'x');
  const auto [first, second] = GENERATE_COPY(table<std::string, std::string>(
      {{"a/" + stem + "1", "a/" + stem + "2"}, {"a/raid", "b/RAID"}}));
  home.write(first, mission(1));
  home.write(second, mission(1));
  Viewer{home, first, ""}.saveAt(1s);
  Viewer{home, second, ""}.saveAt(2s);
  CHECK(Viewer{home, first, ""}.load() == 1);
  CHECK(Viewer{home, second, ""}.load() == 2);
  std::set<std::string> names;
  for (const auto& file : listFolder(home / "data/saves/breach"))
    names.insert(upperCase(file.filename().string()));
  CHECK(names.size() == 2);
}

TEST_CASE("Progress and saves follow a campaign that changes", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  home.write("a/second.breach", mission(2));
  Viewer{home, "a"}.saveAt(3s);
  Viewer{home, "a"}.win(700);

  std::string path = "a/mission.breach";
  bool isEdited = false;
  SECTION("moved") {
    fs::rename(home / "a", home / "b");
    path = "b/mission.breach";
  }
  SECTION("copied") {
    fs::copy(home / "a", home / "b");
    Viewer{home, "b"}.saveAt(9s);
    CHECK(Viewer{home, "b"}.hasWon());
  }
  SECTION("edited") {
    home.write(path, mission(3));
    isEdited = true;
  }
  SECTION("moved and edited at once") {
    fs::rename(home / "a", home / "b");
    home.write(path = "b/mission.breach", mission(3));
    isEdited = true;
  }
  SECTION("given a new first level") { home.write("a/added.breach", mission(3)); }
  SECTION("with the level renamed, and another under its old name") {
    fs::rename(home / path, home / "a/third.breach");
    home.write(path, mission(3));
    CHECK_FALSE(Viewer{home, path, ""}.hasWon());
    path = "a/third.breach";
  }
  Viewer viewer{home, path, ""};
  CHECK(viewer.hasWon());
  CHECK(viewer.highScore() == 700);
  CHECK(viewer.load() == 3);
  CHECK(viewer.warning.empty() == !isEdited);
}

TEST_CASE("A lone level's save is found after a move and an edit", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  Viewer{home, "a"}.saveAt(3s);
  fs::remove_all(home / "a");
  home.write("b/mission.breach", mission(2));
  Viewer viewer{home, "b"};
  CHECK(viewer.load() == 3);
  CHECK_FALSE(viewer.warning.empty());
}

TEST_CASE("A moved level keeps its save when a namesake takes its old place", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  Viewer{home, "a"}.saveAt(3s);
  fs::rename(home / "a", home / "b");
  home.write("a/mission.breach", mission(2));
  Viewer{home, "a"}.saveAt(5s);
  CHECK(Viewer{home, "b"}.load() == 3);
}

TEST_CASE("Games are saved and loaded while progress.json is damaged", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  home.write("data/progress.json",
             GENERATE(as<std::string>{}, "{", R"({"version": 1, "high_score": -1e30})"));
  Viewer{home, "a"}.saveAt(3s);
  CHECK(Viewer{home, "a"}.load() == 3);
  CHECK_THAT(Viewer(home, "a").retroHost.progress().problem(), Contains("it is damaged"));
}

TEST_CASE("What 0.2.0 stored opens whole, and no namesake destroys it", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  home.write("b/mission.breach", mission(2));
  const std::string oldSave = "open ../../../a --level mission\nat 1\nend\nskip\nat 3\n";
  const std::string oldPath = "data/saves/breach/mission-3a_Mission.scenario";
  home.write(oldPath, oldSave);
  home.write("data/progress.json", R"({
  "games": {
    "breach": {
      "high_scores": {
        "mission: Mission": 700
      },
      "won": [
        "mission: Mission"
      ]
    }
  },
  "version": 1
}
)");
  const std::string oldProgress = readFile(home / "data/progress.json").bytes;
  Viewer namesake{home, "b"};
  CHECK(readFile(home / "data/progress.json").bytes == oldProgress);
  CHECK_THROWS_WITH(namesake.load(), noSave);
  namesake.saveAt(5s);
  namesake.win(900);

  const std::string path = GENERATE("a", "moved");
  fs::rename(home / "a", home / path);
  Viewer owner{home, path};
  CHECK(owner.load() == 3);
  CHECK(owner.retroHost.playback().recording().size() == 2);
  CHECK(owner.hasWon());
  CHECK(owner.highScore() == 700);
  owner.saveAt(4s);
  CHECK(readFile(home / oldPath).bytes == oldSave);

  // 0.2.0 knew a campaign by its first level's name, and a level by its own.
  home.write(path + "/added.breach", mission(3));
  fs::rename(home / path / "mission.breach", home / path / "renamed.breach");
  Viewer later{home, path, "renamed"};
  CHECK(later.load() == 4);
  CHECK(later.hasWon());
  CHECK(later.highScore() == 700);
}

TEST_CASE("The saves and progress that 0.2.0 wrote load in the shipped levels", "[saves]") {
  struct Stored {
    std::string game;
    std::int64_t seconds;
    std::size_t commands;
    bool hasWon;
    std::int64_t highScore;
  };
  const Stored stored =
      GENERATE(Stored{"lemmings", 20, 1, true, 0}, Stored{"breakout", 15, 3, false, 350},
               Stored{"breach", 22, 19, false, 0});
  CAPTURE(stored.game);
  const TemporaryFolder home;
  fs::copy(sourcePath("tests/stored-0.2.0"), home / "data", fs::copy_options::recursive);
  Viewer viewer{home, sourcePath("data/" + stored.game).string()};
  CHECK(viewer.retroHost.progress().problem().empty());
  CHECK(viewer.hasWon() == stored.hasWon);
  CHECK(viewer.highScore() == stored.highScore);
  CHECK(viewer.load() == stored.seconds);
  CHECK(viewer.retroHost.playback().recording().size() == stored.commands);
  // There would be a warning if the game did not end as the save's `expect` lines say.
  CHECK_THAT(viewer.warning, Catch::Equals(""));
}

TEST_CASE("A Breach level from the editor of 0.2.0 opens with its changes", "[saves]") {
  const File file = readFile(sourcePath("tests/stored-0.2.0/edited.breach"));
  const retro::breach::Level level = retro::breach::readLevel(file);
  for (const retro::breach::Cell cell : {retro::breach::Cell{26, 12, 0}, {28, 12, 0}, {29, 13, 1}})
    CHECK(level.terrain.at(cell) == retro::breach::Tile::HeavyWall);
  CHECK((writeLevel(level) == file.bytes));

  const TemporaryFolder home;
  Viewer viewer{home, file.name, ""};
  viewer.runTo(1s);
  CHECK_THAT(describeAll(viewer.content.assetFindings), Catch::Equals(""));
}

TEST_CASE("A shipped level's save loads while 0.2.0 is still unpacked beside it", "[saves]") {
  const TemporaryFolder home;
  home.write("old/breach/mission.breach", mission(1));
  home.write("new/breach/mission.breach", mission(2));
  home.write("data/saves/breach/mission-3a_Mission.scenario",
             "open ../../../old/breach --level mission\nat 3\n");
  CHECK(Viewer{home, "new/breach"}.load() == 3);
}

TEST_CASE("A save of 0.2.0 that no longer fits loads as far as it does", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  const std::string save = "open ../../../a --level mission\nat 2\nend\nmove 21 20\nat 9\n";
  const std::string path = "data/saves/breach/mission-3a_Mission.scenario";
  home.write(path, save);
  Viewer viewer{home, "a"};
  CHECK(viewer.load() == 2);
  CHECK_THAT(viewer.warning, Contains("0.2.0") && Contains("line 4"));
  CHECK(readFile(home / path).bytes == save);
}

TEST_CASE("A Spectrum save of 0.2.0 loads, and says that the rules are new", "[saves]") {
  const TemporaryFolder home;
  const auto shipped = [](const std::string& name) {
    return readFile(sourcePath("data/lemmings/" + name)).bytes;
  };
  home.write("a/keys.lem", replaced(shipped("keys.lem"), "RUBBER", " RUBBER"));
  home.write("a/keys.bmp", shipped("keys.bmp"));
  const std::string save =
      "open ../../../a --level keys\nat 4\nexpect released = 1\nat 6\nexpect released = 2\n";
  const std::string path = "data/saves/lemmings/keys-3a__RUBBER_KEYS.scenario";
  home.write(path, save);
  Viewer viewer{home, "a"};
  CHECK(viewer.load() == 6);
  CHECK_THAT(viewer.warning, Contains("plays out differently") && Contains("Spectrum's rules"));
  CHECK(readFile(home / path).bytes == save);
}

TEST_CASE("The picker offers to continue a saved level", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  Viewer viewer{home, "a"};
  viewer.saveAt(1s);
  viewer.retroHost.showPicker();
  const auto press = [&](retro::Button button) {
    viewer.retroHost.frame({.presses = 1U << static_cast<int>(button)}, viewer.retroHost.minSize());
    return viewer.retroHost.takeRequests();
  };
  CHECK_FALSE(press(retro::Button::Confirm).level);
  const bool startsAgain = GENERATE(false, true);
  if (startsAgain) press(retro::Button::Down);
  const auto requests = press(retro::Button::Confirm);
  CHECK(requests.level == LevelIndex{0});
  CHECK(requests.continuesSave != startsAgain);
}

TEST_CASE("Breach takes back one order at a time", "[saves]") {
  const TemporaryFolder home;
  home.write("a/mission.breach", mission(1));
  Viewer viewer{home, "a"};
  const auto round = [&] { return viewer.retroHost.game().properties().at(3).value; };
  viewer.runTo(1s);
  for (const char* order : {"end", "skip", "end", "skip"}) REQUIRE(viewer.retroHost.execute(order));
  viewer.runTo(30s);
  REQUIRE(round() == "3");
  for (const char* expected : {"2", "1", "1"}) {
    CHECK(viewer.retroHost.undoOrder());
    CHECK(round() == expected);
  }
}

TEST_CASE("Saving, loading and restarting act on the level that breakout has reached", "[saves]") {
  const TemporaryFolder home;
  home.write("a/level_001.ron", bricks(1, 1, Brick::NextLevel));
  home.write("a/level_002.ron", bricks(2, 2));
  home.write("a/level_003.ron", bricks(3, 3));
  Viewer viewer{home, "a"};
  viewer.saveAt(1s);
  REQUIRE(viewer.retroHost.level() == LevelIndex{1});
  CHECK_THROWS_WITH(Viewer(home, "a").load(), noSave);

  const auto reload = [](Viewer& open) {
    open.retroHost.reload(*reloadContent(open.content, {}).game, open.findings);
    open.catchUp();
    return open.retroHost.game().status();
  };
  SECTION("a load, and a reload after it") {
    Viewer second{home, "a", "2"};
    CHECK(second.load() == 1);
    CHECK(second.warning.empty());
    CHECK(reload(second).cleared == LevelIndex{0});
  }
  SECTION("a load after the levels have been renumbered") {
    home.write("a/level_001.ron", bricks(1, 4));
    home.write("a/level_002.ron", bricks(2, 1, Brick::NextLevel));
    home.write("a/level_003.ron", bricks(3, 2));
    Viewer third{home, "a", "3"};
    third.load();
    CHECK(third.retroHost.game().status().cleared == LevelIndex{1});
  }
  SECTION("a restart, and a reload after it") {
    viewer.retroHost.playback().restart();
    CHECK(viewer.retroHost.playback().now() == Ticks{});
    CHECK(viewer.retroHost.level() == LevelIndex{1});
    CHECK(reload(viewer).level == LevelIndex{1});
  }
}

TEST_CASE("A game too large to load is not saved over one that loads", "[saves]") {
  const TemporaryFolder home;
  home.write("a/level_001.ron", bricks(1, 1));
  Viewer viewer{home, "a"};
  viewer.saveAt(1s);
  const std::string move = "paddle 1." + std::string(1 << 16, '0') + " 440";
  for (std::size_t size = 0; size <= limits::wordFileBytes; size += move.size())
    viewer.retroHost.playback().executeLine(move);
  CHECK_THROWS_WITH(viewer.saveAt(2s), Contains("nothing was saved") && Contains("16 MiB"));
  CHECK(viewer.load() == 1);
}

} // namespace adjoin::test::saves_test
