#include "retro/breach/files/codes.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "retro/breach/rules/campaign.hpp"
#include "retro/breach/rules/check.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/edit_draft.hpp"
#include "session/games/loaded_campaign.hpp"
#include "tests/retro/breach/samples.hpp"
#include "tests/support/campaigns.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <random>

namespace adjoin::retro::breach::breach_edit_test {
namespace {

using Catch::Contains;
using Words = std::vector<std::string>;

constexpr Cell spot{30, 30, 0};

void put(Level& level, Cell cell, Tile tile) { edit::paint(level, {&cell, 1}, tile); }

/// A ring round `spot`, too wide to reach across.
void enclose(Level& level, Tile tile) {
  edit::paint(level, edit::boxBetween(spot.moved(-2, -2), spot.moved(2, 2), edit::Inside::Empty),
              tile);
}

auto usedRecords(const Level& level) { return std::ranges::count_if(level.records, &Record::used); }

Words findings(const Level& level) {
  Words words;
  for (const Finding& finding : checkLevel(level)) {
    words.push_back(fmt::format("{} {}", nameOf(finding.severity), finding.code.name));
  }
  return words;
}

void changeAtRandom(Level& level, std::mt19937& random) {
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  const auto anywhere = [&] { return Cell{below(4) * 49 / 3, below(3), below(2) * 4}; };
  const Cell cell = anywhere();
  const RecordIndex record = edit::recordAt(level, cell);
  switch (below(6)) {
  case 0:
    edit::paint(level, edit::lineBetween(cell, anywhere()), static_cast<Tile>(random()));
    break;
  case 1: edit::place(level, cell, below(2) == 0 ? Kind::Tank : Kind::DataPack); break;
  case 2: edit::clear(level, cell); break;
  case 3: edit::link(level, cell, anywhere()); break;
  case 4: edit::give(level, edit::commandos(level).front(), Kind::Medkit); break;
  default:
    if (record) edit::move(level, record, anywhere());
  }
}

} // namespace

TEST_CASE("Painting a Breach level", "[breach]") {
  Level level = edit::newLevel();

  SECTION("joins a room's walls, and turns a door to fit") {
    enclose(level, Tile::HeavyWall);
    CHECK(numberOf(level.terrain.at(spot.moved(-2, -2))) == 128 + 2 + 4);
    put(level, spot.moved(2, 0), Tile::ThinDoorEastWest);
    CHECK(level.terrain.at(spot.moved(2, 0)) == Tile::ThinDoorNorthSouth);
    CHECK(numberOf(level.terrain.at(spot.moved(2, 1))) == 128 + 1 + 4);
    put(level, spot.moved(2, 0), Tile::Floor);
    CHECK(numberOf(level.terrain.at(spot.moved(2, 1))) == 128 + 4);
  }
  SECTION("fills up to the walls") {
    enclose(level, Tile::ThinWall);
    CHECK(edit::areaAround(level.terrain, spot).size() == 9);
    CHECK(edit::areaAround(level.terrain, spot.moved(2, 0)).size() == 16);
    CHECK(edit::areaAround(level.terrain, {0, 0, 1}).size() == 2500);
  }
  SECTION("draws lines with no diagonal gap") {
    const Cell end = spot.moved(GENERATE(-7, 0, 3), GENERATE(-3, 0, 9));
    const auto line = edit::lineBetween(spot, end);
    CHECK(line.front() == spot);
    CHECK(line.back() == end);
    for (std::size_t i = 1; i < line.size(); ++i) {
      CHECK(std::ranges::count(orthogonalNeighbours(line[i - 1]), line[i]) == 1);
    }
  }
  SECTION("moves the one entry square") {
    const Cell before = level.terrain.entry().value();
    put(level, {0, 0, 0}, Tile::Entry);
    CHECK(level.terrain.entry() == Cell{0, 0, 0});
    CHECK(level.terrain.at(before) == level.terrain.at(spot));
  }
}

TEST_CASE("Things in a Breach level", "[breach]") {
  Level level = blankLevel();
  edit::place(level, spot, Kind::DataPack);
  edit::place(level, spot, Kind::Tank);
  const RecordIndex tank = edit::recordAt(level, spot);
  edit::give(level, tank, Kind::Shield);
  CHECK(level.records[tank.slot()] == Record{StoredCell::of(spot), Owner{1}, Kind::Tank});

  SECTION("go from the top, a figure with what it carries") {
    CHECK(edit::clear(level, spot));
    CHECK(usedRecords(level) == 1);
    CHECK(edit::clear(level, spot));
    CHECK_FALSE(edit::clear(level, spot));
  }
  SECTION("move with their inventory, but not onto an enemy") {
    edit::place(level, {1, 1, 0}, Kind::Beast);
    CHECK_THROWS_AS(edit::move(level, tank, {1, 1, 0}), InputError);
    edit::move(level, tank, {2, 2, 3});
    CHECK(edit::recordAt(level, {2, 2, 3}) == tank);
    CHECK(edit::carriedBy(level, tank).size() == 1);
  }
  SECTION("never inherit the items of a figure that has gone") {
    level.records[tank.slot()] = {};
    edit::place(level, spot, Kind::Robot);
    CHECK(edit::carriedBy(level, edit::recordAt(level, spot)).empty());
  }
  SECTION("stop at the limits") {
    for (std::size_t i = 0; i < 9; ++i) edit::addCommando(level);
    CHECK_THROWS_WITH(edit::addCommando(level), Contains("squad is full"));
    while (usedRecords(level) < 150) edit::give(level, tank, Kind::Tablet);
    CHECK_THROWS_WITH(edit::place(level, {1, 1, 0}, Kind::Beast), Contains("150"));
    CHECK_NOTHROW(edit::place(level, spot, Kind::Beast));
    for (int i = 0; i < 10; ++i) edit::link(level, {i, 0, 0}, spot);
    CHECK_NOTHROW(edit::link(level, {9, 0, 0}, {1, 1, 1}));
    CHECK_THROWS_WITH(edit::link(level, {10, 0, 0}, spot), Contains("10 transporters"));
  }
}

TEST_CASE("A Breach draft undoes and redoes any changes, and keeps what it does not know",
          "[breach]") {
  std::mt19937 random{GENERATE(1U, 2U, 3U)};
  Level start = edit::newLevel();
  start.records[100] = {{0, 0, 77}, Owner{99}, Kind{249}};
  start.terrain.set(spot, Tile{255});
  start.editorState.fill(7);
  Draft draft{start};
  std::vector<Level> history{start};
  for (int step = 0; step < 120; ++step) {
    try {
      draft.change([&](Level& level) { changeAtRandom(level, random); });
    } catch (const InputError&) {
      CHECK(draft.level() == history.back());
    }
    draft.endStep();
    if (draft.level() != history.back()) history.push_back(draft.level());
  }
  REQUIRE(history.size() > 50);
  CHECK(draft.level().records[100] == start.records[100]);
  CHECK(draft.level().terrain.at(spot) == Tile{255});
  CHECK(draft.level().editorState == start.editorState);

  for (const Level& level : history | std::views::reverse) {
    REQUIRE(draft.level() == level);
    draft.undo();
  }
  CHECK_FALSE(draft.isUnsaved());
  for (const Level& level : history) {
    REQUIRE(draft.level() == level);
    draft.redo();
  }
}

TEST_CASE("Saving a Breach draft", "[breach]") {
  const test::TemporaryFolder folder;
  const Level start = edit::newLevel();
  folder.write("mine", writeLevel(start));
  const auto onDisk = [&](const std::string& name) { return readLevel(readFile(folder / name)); };
  Draft draft{start, folder / "mine"};
  draft.change([](Level& level) { put(level, spot, Tile::Water); });
  draft.change([](Level& level) { put(level, spot.moved(1, 0), Tile::Water); });

  SECTION("keeps the history through the reload that follows") {
    draft.save(draft.savedPath(), Overwrite::No);
    draft.reload();
    CHECK(onDisk("mine") == draft.level());
    CHECK_FALSE(draft.isUnsaved());
    draft.undo();
    CHECK(draft.level() == start);
    CHECK(draft.isUnsaved());
    CHECK_FALSE(draft.canUndo());
  }
  SECTION("replaces another file only when told to") {
    folder.write("other.breach", "precious");
    CHECK_THROWS_AS(draft.save(folder / "other.breach", Overwrite::No), InputError);
    CHECK(readFile(folder / "other.breach").bytes == "precious");
    CHECK(unusedLevelPath(folder.path(), "other") == folder / "other-2.breach");
    draft.save(folder / "other.breach", Overwrite::Yes);
    CHECK(draft.savedPath() == folder / "other.breach");
    CHECK(onDisk("mine") == start);
  }
  SECTION("never writes a level under a scenario's name") {
    CHECK_THROWS_WITH(draft.save(folder / "A.b2s", Overwrite::Yes), Contains(".breach"));
  }
  SECTION("loses neither side's work when the file has been changed elsewhere") {
    folder.write("mine", writeLevel(blankLevel()));
    draft.reload();
    CHECK(draft.level().terrain.at(spot) == Tile::Water);
    CHECK_THROWS_AS(draft.save(draft.savedPath(), Overwrite::No), InputError);
    draft.undo();
    draft.reload();
    CHECK(draft.level() == blankLevel());
  }
  SECTION("stays unsaved when the writing fails") {
    CHECK_THROWS_AS(draft.save(folder / "nowhere/a.breach", Overwrite::No), InputError);
    CHECK(draft.isUnsaved());
    CHECK(draft.savedPath() == folder / "mine");
  }
}

TEST_CASE("Checking a Breach level", "[breach]") {
  Level level = edit::newLevel();
  const auto goal = [&](Goal wanted) {
    level.victory.bits = 0;
    level.victory.set(wanted, true);
  };
  const Words none;
  CHECK(findings(level) == none);

  SECTION("finds a missing or second entry") {
    level.terrain.set(spot, Tile::Entry);
    CHECK(findings(level) == Words{"warning extra-entry"});
    std::ranges::replace(level.terrain.tiles, Tile::Entry, Tile::Dirt);
    CHECK(findings(level) == Words{"error no-entry"});
  }
  SECTION("finds goals that ask for nothing") {
    level.victory.bits = 0;
    CHECK(findings(level) == Words{"warning no-goal"});
    goal(Goal::RescueHostages);
    CHECK(findings(level) == Words{"warning empty-goal"});
  }
  SECTION("finds a hostage who is walled in") {
    goal(Goal::RescueHostages);
    edit::place(level, spot, Kind::Hostage);
    enclose(level, Tile::ThinWall);
    CHECK(findings(level) == Words{"error unreachable-goal"});
    CHECK(checkLevel(level).front().cell == spot);

    SECTION("unless there is a door") {
      put(level, spot.moved(0, 2), Tile::HeavyDoorEastWest);
      CHECK(findings(level) == none);
    }
    SECTION("or a corner is missing") {
      put(level, spot.moved(2, 2), Tile::Dirt);
      CHECK(findings(level) == none);
    }
    SECTION("or a transporter leads in") {
      edit::link(level, spot.moved(1, 0), {1, 1, 0});
      CHECK(findings(level) == Words{"error unreachable-goal"});
      edit::link(level, {1, 1, 0}, spot.moved(1, 0));
      CHECK(findings(level) == none);
    }
    SECTION("and notes when it takes a grenade, which leaves a heavy wall standing") {
      edit::place(level, {1, 1, 0}, Kind::Grenade);
      CHECK(findings(level) == Words{"note unreachable-goal"});
      enclose(level, Tile::HeavyWall);
      CHECK(findings(level) == Words{"error unreachable-goal"});
    }
  }
  SECTION("follows lifts") {
    goal(Goal::RecoverPacks);
    edit::place(level, spot.moved(1, 0, 1), Kind::DataPack);
    put(level, spot, Tile::LiftUp);
    CHECK(findings(level) == Words{"error unreachable-goal", "warning dead-lift"});
    put(level, spot.moved(0, 0, 1), Tile::LiftDown);
    CHECK(findings(level) == none);
  }
  SECTION("lets an enemy be shot across water, but not through a wall") {
    goal(Goal::Kill);
    level.victory.killPercent = 100;
    edit::place(level, spot, Kind::Gun);
    enclose(level, Tile::Water);
    CHECK(findings(level) == none);
    enclose(level, Tile::HeavyWall);
    CHECK(findings(level) == Words{"warning unreachable-goal"});
  }
  SECTION("finds goals that cannot be met") {
    goal(Goal::Occupy);
    level.victory.squaresToOccupy = 1;
    CHECK(findings(level) == Words{"error impossible-goal"});
    put(level, spot, Tile::Occupation);
    CHECK(findings(level) == none);
    level.victory.set(Goal::Exit, true);
    CHECK(findings(level) == Words{"error impossible-goal"});

    goal(Goal::DestroyPacks);
    edit::place(level, spot, Kind::Tank);
    edit::give(level, edit::recordAt(level, spot), Kind::DataPack);
    CHECK(findings(level) == none);
    goal(Goal::RecoverPacks);
    CHECK(findings(level) == Words{"error impossible-goal"});
  }
  SECTION("finds what play cannot use") {
    edit::link(level, {1, 1, 0}, spot);
    edit::place(level, spot, Kind::Beast);
    CHECK(findings(level) == none);
    level.terrain.set(spot, Tile{255});
    level.records[99] = {{}, Owner{70}, Kind::Medkit};
    level.records[100] = {{}, Owner{1}, Kind{249}};
    CHECK(findings(level) == Words{"warning dead-transporter", "warning stray-record",
                                   "note unknown-tile", "note stray-record", "note unknown-kind"});
  }
}

TEST_CASE("A folder of Breach levels", "[breach]") {
  const test::TemporaryFolder folder;
  Diagnostics found;
  const std::string level = writeLevel(edit::newLevel());
  folder.write("02-night_raid.breach", level);
  folder.write("README", "not a level");
  const auto listed = [&](const std::filesystem::path& path) {
    const auto campaign = test::levelAt(path, found).campaign;
    Words words;
    for (const Listing& each : campaign->levels()) {
      words.push_back(fmt::format("{}: {} {}", each.name, each.title, each.code));
    }
    return words;
  };

  SECTION("is lettered in its own order") {
    CHECK(listed(folder.path()) == Words{"02-night_raid: Night Raid AAAA"});
  }
  SECTION("has the port's missions first, with their titles and passwords") {
    folder.write("levels/comm", level);
    folder.write("river", writeShrunk(edit::newLevel(), ShrunkVariant::Lossless, {"", found}));
    folder.write("RIVER.b2s", test::breach_samples::Scenario{}.packed());
    CHECK(listed(folder.path()) == Words{"river: River Crossing AAAA", "comm: Comm Post DAAA",
                                         "02-night_raid: Night Raid ", "RIVER.b2s: SAMPLE "});
  }
  SECTION("lists a named file of the wrong size, which says so when it is opened") {
    folder.write("post", level.substr(1));
    const auto path = folder / "post";
    const ProjectLevel cut = test::levelAt(path, found);
    CHECK_THROWS_WITH(cut.campaign->contents->start(cut.index, found), Contains("14055 bytes"));
  }
}

TEST_CASE("Every objective of the real Breach levels and scenarios can be reached on foot",
          "[shared][breach]") {
  const auto path = test::sharedPath("corpus/breach");
  Diagnostics found;
  const auto campaign = test::levelAt(path, found).campaign;
  REQUIRE(campaign->levels().size() >= 16);
  for (const LevelIndex level : campaign->levels().indices()) {
    std::ignore = campaign->contents->start(level, found);
    campaign->contents->check(level, found);
  }
  INFO(test::describeAll(found));
  CHECK(found.count(codes::unreachableGoal) == 0);
  CHECK(std::ranges::count(found.all(), Severity::Error, &Diagnostic::severity) == 0);
}

} // namespace adjoin::retro::breach::breach_edit_test
