#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "retro/lemmings/rules/game.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/retro/lemmings/level_builder.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <random>
#include <set>

namespace adjoin::retro::lemmings::lemmings_test {
namespace {

using Catch::Contains;
using test::LemmingsLevelBuilder;
using namespace std::chrono_literals;

constexpr LemmingNumber first{0};
constexpr LemmingNumber second{1};

Simulation simulationIn(const LemmingsLevelBuilder& builder) {
  return Simulation{std::make_shared<const Level>(builder.level)};
}

void run(Simulation& sim, SimTime time) {
  for (; time > SimTime{0}; --time) advance(sim);
}

template <typename Condition> void runUntil(Simulation& sim, Condition holds) {
  while (!holds() && !sim.endedAt) advance(sim);
  REQUIRE(holds());
}

/// Until it walks with its foot in that column, when it is given the skill.
void giveAt(Simulation& sim, LemmingNumber number, int column, Skill skill) {
  runUntil(sim, [&] {
    const Lemming* lemming = sim.find(number);
    return lemming != nullptr && lemming->state == State::Walk && lemming->at.x + 9 == column;
  });
  REQUIRE(assign(sim, number, skill));
}

Fate fateOf(Simulation sim, LemmingNumber number = first) {
  runUntil(sim, [&] { return sim.endedAt.has_value(); });
  return std::ranges::find(sim.departures, number, &Departure::number)->fate;
}

std::ptrdiff_t marksIn(const Simulation& sim) {
  return std::ranges::count_if(sim.terrain.ground().all(),
                               [](TerrainCell ground) { return ground.mark != BlockerMark::None; });
}

LemmingsLevelBuilder pathHome() {
  return LemmingsLevelBuilder{}.floor().post(Cell::Exit, 150, 2, 12);
}

std::string findingsIn(const LemmingsLevelBuilder& builder) {
  Diagnostics findings;
  checkLevel(builder.level, findings);
  return test::describeAll(findings);
}

} // namespace

TEST_CASE("What a walker meets decides its fate", "[lemmings]") {
  const auto [cell, fate] = GENERATE(table<Cell, Fate>({{Cell::Empty, Fate::Saved},
                                                        {Cell::Water, Fate::Drown},
                                                        {Cell::Fire, Fate::Burn},
                                                        {Cell::Slicer, Fate::Burn},
                                                        {Cell::Trap, Fate::Saved}, // with no entry
                                                        {Cell::Steel, Fate::Abyss}}));
  CHECK(fateOf(simulationIn(pathHome().post(cell, 80, 20, 12))) == fate);
}

TEST_CASE("A rise of six is a step, and seven is a wall that only a climber passes", "[lemmings]") {
  CHECK(fateOf(simulationIn(pathHome().post(Cell::Earth, 80, 20, 6))) == Fate::Saved);
  CHECK(fateOf(simulationIn(pathHome().post(Cell::Earth, 80, 20, 7))) == Fate::Abyss);
  Simulation sim = simulationIn(pathHome().post(Cell::Steel, 80, 20, 30));
  giveAt(sim, first, 40, Skill::Climber);
  CHECK(fateOf(sim) == Fate::Saved);
}

TEST_CASE("A fall of more than sixty kills all but a floater", "[lemmings]") {
  LemmingsLevelBuilder builder = pathHome();
  builder.level.entrances = {{20, 24}};
  CHECK(fateOf(simulationIn(builder)) == Fate::Saved);
  builder.level.entrances = {{20, 23}};
  Simulation sim = simulationIn(builder);
  CHECK(fateOf(sim) == Fate::Splat);
  CHECK_FALSE(assign(sim, first, Skill::Builder));
  CHECK(sim.stock[Skill::Builder] == 9);
  REQUIRE(assign(sim, first, Skill::Floater));
  CHECK(fateOf(sim) == Fate::Saved);
}

TEST_CASE("A basher cuts earth, and one-way rock only along its arrows", "[lemmings]") {
  const auto [rock, fate] = GENERATE(table<Cell, Fate>({{Cell::Earth, Fate::Saved},
                                                        {Cell::OneWayRight, Fate::Saved},
                                                        {Cell::OneWayLeft, Fate::Abyss},
                                                        {Cell::Steel, Fate::Abyss}}));
  Simulation sim = simulationIn(pathHome().post(rock, 80, 20, 30));
  giveAt(sim, first, 76, Skill::Basher);
  CHECK(fateOf(sim) == fate);
}

TEST_CASE("Diggers and miners go through earth, and are refused on steel", "[lemmings]") {
  const Skill skill = GENERATE(Skill::Digger, Skill::Miner);
  Simulation sim = simulationIn(pathHome());
  const Simulation before = sim;
  giveAt(sim, first, 50, skill);
  CHECK(fateOf(sim) == Fate::Abyss);
  CHECK(fateOf(before) == Fate::Saved); // a copy keeps its own terrain

  Simulation onSteel = simulationIn(pathHome().floor(Cell::Steel));
  run(onSteel, 2s);
  CHECK_FALSE(assign(onSteel, first, skill));
}

TEST_CASE("A trap takes one walker at a time, who counts as out meanwhile", "[lemmings]") {
  LemmingsLevelBuilder builder = pathHome().post(Cell::Trap, 80, 1, 8);
  builder.level.traps = {{.cell = {80, 92}, .busy = 1000ms}};
  builder.level.settings.lemmings = 3;
  builder.level.settings.releaseRate = 99;
  Simulation sim = simulationIn(builder);
  runUntil(sim, [&] { return !sim.departures.empty(); });
  run(sim, SimTime{49});
  CHECK(sim.out() == 3);
  run(sim, SimTime{1});
  CHECK(sim.out() == 2);
  CHECK(fateOf(sim, second) == Fate::Saved);
  CHECK(fateOf(sim, LemmingNumber{2}) == Fate::Trap);
}

TEST_CASE("The release rate sets the gap, and the entrances take turns", "[lemmings]") {
  LemmingsLevelBuilder builder = pathHome();
  builder.level.settings.lemmings = 3;
  builder.level.entrances.emplace_back(60, 70);
  Simulation sim = simulationIn(builder);
  CHECK(sim.released == 1);
  auto expected = std::chrono::duration_cast<SimTime>(3540ms);
  SECTION("a press at its limit does nothing") { pressRate(sim, RatePress::Slower); }
  SECTION("a press within them moves the wait by two beats") {
    pressRate(sim, RatePress::Faster);
    expected -= 2 * dhtmlRules.timerInterval;
  }
  runUntil(sim, [&] { return sim.released == 2; });
  CHECK(sim.now == expected);
  CHECK(sim.find(second)->at == Point{60, 72});
}

TEST_CASE("The clock and the nuke blow up whoever is left", "[lemmings]") {
  LemmingsLevelBuilder builder =
      pathHome().post(Cell::Steel, 0, 5, 20).post(Cell::Steel, 60, 5, 20);
  builder.level.settings = {.lemmings = 20, .seconds = 10};
  Simulation sim = simulationIn(builder);
  SECTION("a displayed second lasts one and a half") {
    runUntil(sim, [&] { return sim.secondsLeft() == 0; });
    CHECK(sim.now == 15s - dhtmlRules.timerInterval);
  }
  SECTION("a nuke stops the releases") {
    run(sim, 4s);
    nuke(sim);
    run(sim, 9s);
    CHECK(sim.endedAt);
    CHECK(sim.released == 2);
  }
  CHECK_FALSE(canNuke(sim));
  CHECK(fateOf(sim, second) == Fate::Blast);
}

TEST_CASE("The original's bugs are not kept", "[lemmings]") {
  LemmingsLevelBuilder builder = pathHome();
  builder.level.settings.lemmings = 2;
  Simulation sim = simulationIn(builder);

  SECTION("a blast leaves a neighbour's marks alone") {
    sim = simulationIn(builder.floor(Cell::Steel));
    giveAt(sim, first, 60, Skill::Blocker);
    giveAt(sim, second, 49, Skill::Blocker); // its right side is the other's left
    CHECK(marksIn(sim) == 3 * std::ptrdiff_t{markedRows});
    REQUIRE(assign(sim, second, Skill::Bomber));
    run(sim, 10s);
    CHECK(marksIn(sim) == 2 * std::ptrdiff_t{markedRows});
    CHECK(sim.terrain.markAt({53, 90}) == BlockerMark::AgainstRight);
  }
  SECTION("a digger made a blocker leaves no marks behind") {
    giveAt(sim, first, 60, Skill::Digger);
    run(sim, 1s);
    REQUIRE(assign(sim, first, Skill::Blocker));
    CHECK(sim.terrain.markAt(sim.find(first)->at + Point{2, 0}) == BlockerMark::AgainstRight);
    REQUIRE(assign(sim, first, Skill::Bomber));
    run(sim, 10s);
    CHECK(marksIn(sim) == 0);
  }
  SECTION("a stair step fills only empty cells") {
    sim = simulationIn(builder.post(Cell::Steel, 61, 1, 1).post(Cell::Exit, 62, 1, 1));
    giveAt(sim, first, 60, Skill::Builder);
    run(sim, 2s);
    CHECK(sim.terrain.at({60, 99}) == Cell::Earth);
    CHECK(sim.terrain.at({61, 99}) == Cell::Steel);
    CHECK(sim.terrain.at({62, 99}) == Cell::Exit);
  }
  SECTION("above the grid is empty, and a blast there still cuts") {
    builder.level.entrances = {{20, -30}};
    sim = simulationIn(builder.fill(Cell::Earth, {0, 2}, {199, 20}));
    giveAt(sim, first, 40, Skill::Blocker);
    REQUIRE(assign(sim, first, Skill::Bomber));
    run(sim, 10s);
    CHECK(sim.terrain.at({40, 5}) == Cell::Empty);
  }
}

TEST_CASE("Random play reaches every state, repeats exactly, and always ends", "[lemmings]") {
  LemmingsLevelBuilder builder =
      pathHome().post(Cell::Earth, 60, 20, 30).post(Cell::Steel, 0, 4, 70);
  builder.fill(Cell::Water, {0, 150}, {40, 159}).fill(Cell::Fire, {41, 150}, {60, 159});
  builder.level.entrances = {{20, 74}, {64, 0}, {110, 0}, {120, 70}};
  builder.level.settings = {.lemmings = 40, .releaseRate = 90, .seconds = 60};
  builder.level.settings.stock.counts.fill(12);
  std::set<State> seen;
  const auto play = [&](unsigned seed) {
    std::minstd_rand random{seed};
    Simulation sim = simulationIn(builder);
    for (; !sim.endedAt && sim.now < 100s; advance(sim)) {
      if (random() % 8 == 0) {
        const LemmingNumber number{random() % 40};
        assign(sim, number, static_cast<Skill>(random() % skillCount));
      }
      for (const Lemming& lemming : sim.lemmings) seen.insert(lemming.state);
    }
    CHECK(sim.endedAt);
    CHECK(std::ssize(sim.departures) == sim.released);
    CHECK(marksIn(sim) == 0);
    return std::pair{sim.stepsTaken, sim.now.count()};
  };
  for (unsigned seed = 1; seed <= 6; ++seed) CHECK(play(seed) == play(seed));
  CHECK(seen.insert(State::Jump).second); // only the Spectrum has it
  CHECK(seen.size() == stateCount);
}

TEST_CASE("The check finds levels that are unfair or impossible", "[lemmings]") {
  LemmingsLevelBuilder builder = pathHome().post(Cell::Trap, 80, 1, 8).post(Cell::Exit, 170, 4, 8);
  builder.level.traps = {{.cell = {80, 92}}};
  CHECK(findingsIn(builder).empty());
  CHECK_THAT(findingsIn(LemmingsLevelBuilder{}.floor()), Contains("no exit [lemmings-unwinnable]"));
  builder.post(Cell::Exit, 190, 4, 7);
  builder.level.settings.needed = 2;
  builder.level.traps.push_back({.cell = {80, 91}});
  builder.level.entrances = {{20, 90}, {300, 20}};
  CHECK_THAT(findingsIn(builder),
             Contains("only 1 [lemmings-unwinnable]") && Contains("[lemmings-low-exit]") &&
                 Contains("is empty [lemmings-trap]") && Contains("inside the terrain") &&
                 Contains("outside the level [lemmings-entrance]"));
}

TEST_CASE("Scenarios play Lemmings in its own words", "[lemmings]") {
  const test::TemporaryFolder folder;
  folder.write("a.js", writeLevelFile(pathHome().level, "cb.js"));
  folder.write("codebase/cb.js", writeCodebase(pathHome().level, ""));
  const auto failuresOf = [&](const std::string& lines) {
    std::string text;
    const File scenario{(folder / "a.scenario").string(), "open a.js\n" + lines};
    for (const Diagnostic& failure : runScenario(scenario).failures) text += describe(failure);
    return text;
  };
  CHECK(failuresOf("expect released = 1\nexpect out = 1\nexpect lemming0.state = fall\n"
                   "assign 0 digger\nassign 7 floater\nexpect stock.digger = 9\n"
                   "ASSIGN 0 Floater\nexpect stock.floater = 8\n"
                   "faster\nfaster\nslower\nexpect level.rate = 51\n"
                   "expect lemming0.position = (20, 76)\nexpect cell.3.100 = earth\n"
                   "expect won = no\nat 20\nexpect saved = 1\nexpect out = 0\nexpect won = yes\n"
                   "expect lemming0.fate = saved\n") == "");
  CHECK(failuresOf("nuke\nat 20\nexpect lemming0.fate = blast\nexpect level.over = yes\n") == "");
  CHECK_THAT(failuresOf("expect saved = 1\n"), Contains("unmet-expectation"));
  CHECK_THAT(failuresOf("assign 0 diger\n"), Contains("did you mean 'digger'"));
  CHECK_THAT(failuresOf("nuke 3\n"), Contains("one word too many"));
}

TEST_CASE("Every shipped Lemmings level is won by its scenario, and lost without", "[lemmings]") {
  std::set<std::string> taught;
  int levels = 0;
  for (const auto& path : listFolder(test::sourcePath("data/lemmings"))) {
    if (path.extension() == ".js" || path.extension() == ".lem") ++levels;
    if (path.extension() != ".scenario") continue;
    File scenario = readFile(path);
    CAPTURE(scenario.name);
    CHECK(runScenario(scenario).passed());
    CHECK_THAT(scenario.bytes, Contains("expect won = yes"));
    for (const auto skill : skillNames) {
      if (scenario.bytes.find(fmt::format(" {}\n", skill)) != std::string::npos) {
        taught.emplace(skill);
      }
    }
    scenario.bytes.resize(scenario.bytes.find('\n'));
    scenario.bytes += "\nat 600\nexpect level.over = yes\nexpect won = no\n";
    CHECK(runScenario(scenario).passed());
    --levels;
  }
  CHECK(levels == 0);
  CHECK(taught.size() == skillCount);
}

} // namespace adjoin::retro::lemmings::lemmings_test
