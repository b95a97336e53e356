#include "retro/lemmings/files/tape.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "retro/lemmings/rules/simulation.hpp"
#include "tests/support/damage.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

#include <catch2/catch.hpp>

#include <deque>

#include <numeric>
#include <random>
#include <set>

namespace adjoin::retro::lemmings::spectrum_test {
namespace {

using Catch::Contains;
using namespace std::string_literals;

constexpr LemmingNumber first{0};

/// One lemming lands at column 60 of a floor whose top is row 100. The home is at column 400.
SpectrumLevel flatLevel(int number = 1) {
  SpectrumLevel level{{.number = number,
                       .settings = {.title = "  DON'T WALK!", .lemmings = 1},
                       .trapdoor = {60, 90},
                       .home = {384, 68}},
                      Grid{bitmapSize}};
  level.lem.settings.stock.counts.fill(9);
  fillEmpty(level.terrain, {{0, 100}, {512, 10}}, Cell::Earth);
  return level;
}

struct Play {
  explicit Play(const SpectrumLevel& level) : sim{std::make_shared<const Level>(levelOf(level))} {}

  [[nodiscard]] const Lemming& lemming() const { return sim.lemmings.at(0); }
  [[nodiscard]] Point foot() const { return lemming().at + footOffset; }
  void runUntil(const auto& holds) {
    while (!holds() && !sim.endedAt) advance(sim);
    REQUIRE(holds());
  }
  void runTo(State state) {
    runUntil([&] { return !sim.lemmings.empty() && lemming().state == state; });
  }
  void giveAt(int column, Skill skill) {
    runTo(State::Walk);
    runUntil([&] { return foot().x == column; });
    REQUIRE(assign(sim, first, skill));
  }
  Fate fate() {
    runUntil([&] { return !sim.departures.empty(); });
    return sim.departures.front().fate;
  }

  Simulation sim;
};

std::string findingsOf(const SpectrumLevel& level) {
  Diagnostics findings;
  checkLevel(levelOf(level), findings);
  return test::describeAll(findings);
}

std::string appended(const std::string& tape, const SpectrumLevel& level) {
  Diagnostics ignored;
  return appendToTape({"a.tap", tape}, std::array{level}, {"a.tap", ignored});
}

std::string threeLevels() {
  return appended(appended(appended("", flatLevel(1)), flatLevel(2)), flatLevel(3));
}

constexpr std::size_t blockBytes = 8409;
const std::string header = "\x13\0\0\x03LEVEL     \x02\0\0\x80\0\x80\x77"s;

std::vector<std::string> intactLevels(const std::string& tape) {
  std::vector<std::string> names;
  for (const TapeBlock& block : readTape({"a.tap", tape})) {
    if (block.damage == TapeBlock::Damage::None && !block.levelName.empty())
      names.push_back(block.levelName);
  }
  return names;
}

} // namespace

TEST_CASE("A Spectrum lemming dies of a fall of 42, unless it floats", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  level.lem.trapdoor.y = 100 - 41;
  CHECK(Play{level}.fate() == Fate::Saved);
  level.lem.trapdoor.y = 100 - 42;
  CHECK(Play{level}.fate() == Fate::Splat);
  Play floating{level};
  REQUIRE(assign(floating.sim, first, Skill::Floater));
  floating.runTo(State::Open);
  CHECK(floating.foot().y == level.lem.trapdoor.y + 20);
  CHECK(floating.fate() == Fate::Saved);
}

TEST_CASE("A Spectrum walker jumps a rise of 6, and only a climber passes 7", "[spectrum]") {
  const int rise = GENERATE(2, 6, 7, 30);
  SpectrumLevel level = flatLevel();
  fillEmpty(level.terrain, {{100, 100 - rise}, {20, rise}}, Cell::Earth);
  Play walker{level};
  walker.runUntil([&] { return walker.lemming().facing == Facing::Left || walker.foot().x > 110; });
  CHECK((walker.foot().x > 110) == (rise < 7));
  Play climber{level};
  climber.giveAt(70, Skill::Climber);
  CHECK(climber.fate() == Fate::Saved);
}

TEST_CASE("A Spectrum level's sides turn lemmings back, and its water is a picture", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  level.lem.home = {16, 68};
  level.lem.water = {{200, 88}};
  Play play{level};
  play.runUntil([&] { return play.lemming().facing == Facing::Left; });
  CHECK(play.foot().x == 496);
  CHECK(play.fate() == Fate::Saved);
}

TEST_CASE("A Spectrum digger goes through dithered terrain", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  for (const Point p : pointsIn({{0, 100}, {512, 10}})) {
    if ((p.x + p.y) % 2 == 0) level.terrain.set(p, Cell::Empty);
  }
  Play play{level};
  play.giveAt(GENERATE(70, 71), Skill::Digger);
  play.runTo(State::Fall);
  CHECK(play.foot().y == 110);
  CHECK(play.fate() == Fate::Abyss);
}

TEST_CASE("The Spectrum's other skills", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  SECTION("a basher cuts a tunnel 9 high to a buried home") {
    fillEmpty(level.terrain, {{380, 60}, {60, 40}}, Cell::Earth);
    CHECK(findingsOf(level).empty());
    Play play{level};
    play.giveAt(375, Skill::Basher);
    play.runUntil([&] { return play.foot().x == 390; });
    CHECK(play.sim.terrain.at({388, 91}) == Cell::Empty);
    CHECK(play.sim.terrain.at({388, 90}) == Cell::Earth);
    CHECK(play.foot().y == 100);
  }
  SECTION("a miner goes down one for every two across") {
    Play play{level};
    play.giveAt(70, Skill::Miner);
    play.runTo(State::Fall);
    CHECK(play.foot() == Point{92, 111});
  }
  SECTION("a builder lays 12 steps, and shrugs on the last but one") {
    Play play{level};
    play.giveAt(70, Skill::Builder);
    play.runTo(State::Shrug);
    CHECK(play.foot() == Point{94, 89});
    CHECK(play.sim.terrain.at({96, 88}) == Cell::Earth);
    CHECK(play.sim.terrain.at({97, 88}) == Cell::Empty);
  }
  SECTION("a blocker turns others at its square, where no second blocker fits") {
    level.lem.settings.lemmings = 2;
    Play play{level};
    play.giveAt(70, Skill::Blocker);
    play.runUntil([&] { return play.sim.lemmings.back().facing == Facing::Left; });
    CHECK(play.sim.lemmings.back().at.x + footOffset.x == 68);
    CHECK_FALSE(assign(play.sim, LemmingNumber{1}, Skill::Blocker));
  }
  SECTION("a bomber explodes after 80 steps, and leaves a hole 6 deep") {
    Play play{level};
    play.giveAt(70, Skill::Bomber);
    const SimTime lit = play.sim.now;
    CHECK_FALSE(assign(play.sim, first, Skill::Climber));
    CHECK(play.fate() == Fate::Blast);
    CHECK(play.sim.now - lit == 80 * stepLength);
    CHECK(play.sim.terrain.at({134, 105}) == Cell::Empty);
    CHECK(play.sim.terrain.at({134, 106}) == Cell::Earth);
  }
}

TEST_CASE("The Spectrum's release rate and clock", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  level.lem.settings.lemmings = 20;
  level.lem.settings.seconds = 60;
  Play play{level};
  play.runUntil([&] { return play.sim.released == 2; });
  CHECK(play.sim.now == (104 - 50) * stepLength);
  pressRate(play.sim, RatePress::Faster);
  CHECK(play.sim.releaseRate == 52);
  play.runUntil([&] { return play.sim.secondsLeft() == 0; });
  CHECK(play.sim.endedAt == play.sim.now);
  CHECK(play.sim.out() > 0);
}

TEST_CASE("Random Spectrum play reaches every state but two, and loses nobody", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  fillEmpty(level.terrain, {{80, 95}, {8, 5}}, Cell::Earth);
  fillEmpty(level.terrain, {{110, 50}, {8, 50}}, Cell::Earth);
  level.lem.home = {16, 68};
  level.lem.settings = {.lemmings = 40, .releaseRate = 90, .seconds = 120};
  level.lem.settings.stock.counts.fill(12);
  std::set<State> seen;
  for (unsigned seed = 1; seed <= 12; ++seed) {
    std::minstd_rand random{seed};
    Simulation sim = Play{level}.sim;
    for (; !sim.endedAt; advance(sim)) {
      const LemmingNumber number{random() % 400};
      assign(sim, number, static_cast<Skill>(random() % skillCount));
      for (const Lemming& lemming : sim.lemmings) seen.insert(lemming.state);
    }
    CHECK(std::ssize(sim.departures) + sim.out() == sim.released);
  }
  CHECK_FALSE((seen.contains(State::Drown) || seen.contains(State::Burn)));
  CHECK(seen.size() == stateCount - 2);
}

TEST_CASE("A walker enters the home that is put on its ground", "[spectrum]") {
  const int ground = GENERATE(range(100, 104));
  SpectrumLevel level = flatLevel();
  level.terrain = Grid{bitmapSize};
  fillEmpty(level.terrain, {{0, ground}, {512, 1}}, Cell::Earth);
  level.lem.home = homeOn({101, ground});
  CHECK(findingsOf(level).empty());
  CHECK(Play{level}.fate() == Fate::Saved);
}

TEST_CASE("The findings on a Spectrum level name their cause", "[spectrum]") {
  SpectrumLevel level = flatLevel();
  SECTION("a home off the map") {
    level.lem.home.x = 640;
    CHECK_THAT(findingsOf(level), Contains("(640, 68), has its door at (656, 97), outside"));
  }
  SECTION("a home in the air") {
    level.lem.home.y = 20;
    CHECK_THAT(findingsOf(level), Contains("is in the air"));
  }
  SECTION("a home over nothing, unless there are builders") {
    level.terrain = Grid{bitmapSize};
    CHECK(findingsOf(level).empty());
    level.lem.settings.stock[Skill::Builder] = 0;
    CHECK_THAT(findingsOf(level), Contains("is in the air"));
  }
  SECTION("a home placed for 0.2.0, even where its door is now inside the terrain") {
    fillEmpty(level.terrain, {{0, 80}, {512, GENERATE(1, 48)}}, Cell::Earth);
    level.lem.trapdoor.y = 40;
    level.lem.home = {400, 80};
    CHECK_THAT(findingsOf(level), Contains("0.2.0") && Contains("write 60,56,384,48 "));
    level.lem.trapdoor.y = 56;
    level.lem.home = {384, 48};
    CHECK(findingsOf(level).empty());
    CHECK(Play{level}.fate() == Fate::Saved);
  }
  SECTION("black on white") {
    level.terrain = readBitmap({"", writeBitmap(level.terrain)}, TerrainBit::Zero);
    CHECK_THAT(findingsOf(level),
               Contains("(60, 90) is inside the terrain") && Contains("; invert"));
  }
}

TEST_CASE("A level lies on a tape as the Spectrum holds it", "[spectrum]") {
  SpectrumLevel level = flatLevel(7);
  level.lem.water = {{300, 112}};
  const std::string tape = appended("", level);
  REQUIRE(tape.size() == blockBytes);
  CHECK(tape.starts_with("\xD7\x20\xFF\x07\x01\x32\x3C\0\x5A\x04"s + std::string(8, '\x09') +
                         "\x44\x01\x80\x01\x44\x01  DON'T WALK!" + std::string(19, ' ') +
                         "\x04\x2C\x01\x70\0"s));
  CHECK(tape.substr(3 + 213 + 99 * 64 + 63, 2) == "\0\xFF"s);
  CHECK(std::accumulate(tape.begin() + 2, tape.end(), 0, std::bit_xor{}) == 0);

  level.lem.settings.lemmings = 256;
  CHECK_THROWS_WITH(appended("", level), Contains("for a tape, the number of lemmings is 256"));
}

TEST_CASE("Damage to a tape costs only the level that it is in", "[spectrum]") {
  const std::string tape = threeLevels();
  const std::vector<std::string> others{"level01", "level03"};
  for (const std::size_t offset : {0, 1, 2, 3, 23, 500, 8408}) {
    CAPTURE(offset);
    std::string changed = tape;
    changed[blockBytes + offset] ^= 0x20;
    CHECK(intactLevels(changed) == others);
    CHECK(intactLevels(std::string{tape}.erase(blockBytes + offset, blockBytes - offset)) ==
          others);
  }
  CHECK(intactLevels(std::string{tape}.insert(blockBytes + 30, "more")) == others);
  CHECK(intactLevels(tape.substr(0, tape.size() - 1)).size() == 2);
  for (std::uint32_t seed = 0; seed < 50; ++seed)
    CHECK(intactLevels(test::damaged(header, seed) + tape).size() == 3);
}

TEST_CASE("Appending copies the tape's framing, and keeps what is on it", "[spectrum]") {
  std::string tape = header + appended("", flatLevel(1));
  tape[header.size() + 2] ^= 0x0F; // another flag
  tape.back() ^= 0x0F;
  const std::string longer = appended(tape, flatLevel(1));
  CHECK(longer == tape + tape);
  CHECK(intactLevels(longer) == std::vector<std::string>{"level01", "level01_2"});
  CHECK_THROWS_WITH(appended(tape.substr(0, 900), flatLevel()),
                    Contains("block 2 at byte 21 (cut short"));
}

TEST_CASE("Appends that run at once all reach the tape", "[spectrum]") {
  const test::TemporaryFolder folder;
  folder.write("a.tap", threeLevels());
  const std::vector<std::string> words{test::adjoinProgram(), "convert", "a.tap", "b.tap",
                                       "--append"};
  std::deque<test::Process> runs;
  for (int i = 0; i < 8; ++i) runs.emplace_back(words, folder.path());
  for (test::Process& run : runs) CHECK(run.wait() == 0);
  CHECK(readTape(readFile(folder / "b.tap")).size() == 3 * runs.size());
}

TEST_CASE("A tape is played, checked, and converted to .lem and back", "[spectrum]") {
  const test::TemporaryFolder folder;
  const auto run = [&](const std::vector<std::string>& words) {
    return test::runAdjoin(words, folder.path());
  };
  std::string tape = threeLevels();
  folder.write("a.tap", tape);
  folder.write("a.scenario", "open a.tap --level level02\nat 40\nexpect won = yes\n");
  CHECK(run({"test", "a.scenario"}).status == 0);
  CHECK(run({"check", "a.tap"}).status == 0);

  CHECK_THAT(run({"convert", "a.tap", "out", "--to", "lem"}).err, Contains("is a guess"));
  for (const char* name : {"out/level01.lem", "out/level02.lem", "out/level03.lem"})
    CHECK(run({"convert", name, "b.tap", "--append"}).status == 0);
  CHECK_THAT(run({"convert", "out/level01.lem", "b.tap"}).err, Contains("already exists"));
  CHECK(readFile(folder / "b.tap").bytes == tape);
  CHECK_THAT(run({"convert", "out/level01.lem", "out/level02.lem", "--append"}).err,
             Contains("only to a .tap"));

  tape[blockBytes + 500] ^= 1;
  folder.write("a.tap", tape);
  CHECK_THAT(run({"check", "a.tap"}).out,
             Contains("block 2 at byte 8409") && Contains("[lemmings-checksum]"));
  CHECK_THAT(run({"convert", "a.tap", "rest", "--to", "lem"}).err, Contains("level02 is lost"));
  CHECK(listFolder(folder / "rest").size() == 4);
}

} // namespace adjoin::retro::lemmings::spectrum_test
