#include "retro/breach/rules/combat.hpp"
#include "retro/breach/rules/goals.hpp"
#include "retro/breach/rules/routes.hpp"
#include "retro/breach/rules/sight.hpp"
#include "tests/retro/breach/support.hpp"

#include <catch2/catch.hpp>
#include <fmt/format.h>

namespace adjoin::retro::breach::breach_rules_test {
namespace {

using Catch::Contains;
using enum Kind;

class Play {
public:
  explicit Play(const LevelBuilder& builder) : mission{builder.level, "Test"} {}
  /// With the leader out of the way at (0, 10), and a second commando, selected, on the entry.
  Play(LevelBuilder builder, const std::vector<Kind>& pack, const std::string& rules = "full")
      : Play{builder.commando(pack)} {
    run({"rules " + rules, "move 0 10", "select 2"});
  }

  void run(const std::vector<std::string>& lines) {
    for (const auto& line : lines) execute(mission, line);
  }
  void endRound() { run({"end", "skip"}); }
  /// Why the command is refused, which must change nothing.
  std::string refusalOf(const std::string& line) {
    const Battle before = battle();
    try {
      execute(mission, line);
    } catch (const CommandError& error) {
      CHECK((battle() == before));
      return error.what();
    }
    return "it was carried out";
  }

  [[nodiscard]] const Battle& battle() const { return mission.battle(); }
  [[nodiscard]] const Figure& man() const { return battle().squad().back(); }
  [[nodiscard]] const Figure& enemy(std::size_t which = 0) const {
    return battle().enemies()[which];
  }
  [[nodiscard]] int count(Kind item) const { return battle().countCarried(FigureIndex{1}, item); }
  [[nodiscard]] Tile at(Cell cell) const { return battle().terrain.at(cell); }
  [[nodiscard]] Verdict verdict() const { return battle().verdict; }

  Mission mission;
};

Tile tileNumber(int number) { return static_cast<Tile>(number); }

bool within(int number, std::initializer_list<std::pair<int, int>> ranges) {
  return std::ranges::any_of(
      ranges, [&](auto range) { return number >= range.first && number <= range.second; });
}

/// What the first `hits` of a mission take, at `maximum` each.
int firstDamage(int maximum, int hits = 1) {
  DamageRng rng;
  int total = 0;
  for (int hit = 0; hit < hits; ++hit) total += rng.damage(maximum);
  return total;
}

} // namespace

TEST_CASE("Breach's damage generator gives the port's sequence and ranges", "[breach]") {
  DamageRng rng;
  CHECK(std::array{rng.roll(), rng.roll(), rng.roll(), rng.roll()} == std::array{108, 13, 8, 101});
  CHECK(firstDamage(70) == 41);

  for (const auto& [maximum, minimum] : {std::pair{70, 36}, {50, 26}, {20, 11}, {10, 6}}) {
    std::vector<int> seen(2000);
    std::ranges::generate(seen, [&, limit = maximum] { return rng.damage(limit); });
    CHECK(std::ranges::min(seen) == minimum);
    CHECK(std::ranges::max(seen) == maximum);
  }
}

TEST_CASE("Every Breach tile costs, blocks and blasts as the port's table says", "[breach]") {
  for (int number = 0; number < 256; ++number) {
    CAPTURE(number);
    int cost = 0;
    if (within(number, {{0, 0}, {5, 10}, {29, 31}, {35, 35}, {192, 199}})) cost = 2;
    if (within(number, {{11, 12}, {18, 25}, {41, 50}})) cost = 3;
    if (within(number, {{13, 13}, {17, 17}, {32, 33}, {36, 40}, {51, 54}})) cost = 4;
    if (within(number, {{14, 15}})) cost = 5;

    LevelBuilder builder =
        LevelBuilder{}.tile({9, 10}, tileNumber(number)).tile({9, 9}, tileNumber(number));
    Play straight{builder};
    Play diagonal{builder};
    if (cost == 0) {
      CHECK_THAT(straight.refusalOf("move 9 10"), Contains("no way"));
    } else if (isSlant(tileNumber(number))) {
      CHECK(straight.battle().costOf({9, 10}) == cost);
      CHECK(straight.battle().terrain.separates({9, 10}, {10, 10}) ==
            (number % 4 == 0 || number % 4 == 3));
    } else {
      straight.run({"move 9 10"});
      diagonal.run({"move 9 9"});
      CHECK(straight.man().movePoints == 50 - cost);
      CHECK(diagonal.man().movePoints == 50 - cost - cost / 2);
    }

    Play thrower{LevelBuilder{}.tile({8, 10}, tileNumber(number)).item(Grenade, {10, 10})};
    CHECK(inSight(thrower.battle(), {7, 10}, {9, 10}) !=
          within(number, {{1, 4}, {26, 28}, {128, 203}}));
    thrower.run(
        {"take grenade", isSlant(tileNumber(number)) ? "use grenade 9 10" : "use grenade 8 10"});
    const bool blasted =
        within(number, {{0, 2}, {9, 15}, {26, 28}, {40, 52}, {160, 175}, {196, 199}, {202, 203}});
    CHECK(numberOf(thrower.at({8, 10})) == (blasted ? 5 : number));
  }
}

TEST_CASE("Shallow water is waded under the full rules only", "[breach]") {
  const LevelBuilder ford = LevelBuilder{}.tile({11, 10}, Tile::ShallowWater);
  Play full{ford, {}};
  full.run({"move 11 10"});
  full.endRound();
  CHECK(full.man().isPresent());
  CHECK_THAT(Play(ford, {}, "port").refusalOf("move 11 10"), Contains("no way"));
}

TEST_CASE("Commandos enter one at a time", "[breach]") {
  Play play{LevelBuilder{}.commando().commando({Medkit})};
  CHECK(play.battle().squad()[0].cell == Cell{10, 10});
  CHECK_THAT(play.refusalOf("select 3"), Contains("Rudolph cannot come in"));
  CHECK_THAT(play.refusalOf("select 4"), Contains("from 1 to 3"));
  play.run({"move 11 10", "select 3"});
  CHECK(play.man() == Figure{Commando, Presence::Present, {10, 10}, Facing::South, 99, 50, 20});
  CHECK(play.mission.property("commando3.medkit") == "1");

  play.run({"move 10 12"});
  play.endRound();
  CHECK(play.battle().selected == leader);
  CHECK(play.man().movePoints == 50);
}

TEST_CASE("A commando takes the cheapest way that his MP allow", "[breach]") {
  LevelBuilder builder = LevelBuilder{}.tile({11, 10}, Tile::DenseTrees);
  Play play{
      builder.figure(Gun, {10, 20}).tile({10, 9}, Tile::ThinWall).tile({9, 10}, Tile::ThinWall)};
  SECTION("round dear ground") {
    play.run({"move 12 10"});
    CHECK(play.man().movePoints == 44);
  }
  SECTION("between the corners of walls") {
    play.run({"move 9 9"});
    CHECK(play.man().movePoints == 47);
    CHECK(play.man().facing == Facing::NorthWest);
  }
  SECTION("to his last point, and no further") {
    CHECK_THAT(play.refusalOf("move 35 10"), Contains("52 MP, and he has 50"));
    play.run({"move 34 10"});
    CHECK(play.man().movePoints == 0);
  }
  SECTION("never onto a figure or off the map") {
    CHECK_THAT(play.refusalOf("move 10 20"), Contains("no way"));
    CHECK_THAT(play.refusalOf("move 50 0"), Contains("from 0 to 49"));
    CHECK_THAT(play.refusalOf("move 0 -1"), Contains("from 0 to 49"));
    CHECK_THAT(play.refusalOf("move 10 11 12"), Contains("one word too many"));
  }
}

TEST_CASE("A path does not give away an enemy who is out of sight", "[breach]") {
  LevelBuilder builder;
  for (int y = 0; y <= 11; ++y) builder.tile({12, y}, Tile::HeavyWall);
  const auto pathOf = [](const Play& play, Cell goal) {
    return Routes{play.battle(), play.man()}.pathTo(goal);
  };
  const Cell goal{13, 6};
  const Play empty{builder};
  const auto path = pathOf(empty, goal);
  const Cell ambush = path.at(path.size() - 2);
  Play play{builder.figure(Gun, ambush)};
  CHECK(pathOf(play, goal) == path);
  CHECK(pathOf(play, ambush) == pathOf(empty, ambush));

  SECTION("he stops in front of him, and pays for the steps that he took") {
    const Cell stop = path.at(path.size() - 3);
    play.run({"move 13 6"});
    CHECK(play.man().cell == stop);
    CHECK(play.man().movePoints == 50 - *Routes{empty.battle(), empty.man()}.costTo(stop));
    CHECK(pathOf(play, ambush).empty());
  }
  SECTION("the port hides nobody, so he goes round") {
    play.run({"rules port", "move 13 6"});
    CHECK(play.man().cell == goal);
  }
}

TEST_CASE("Doors swing for 5 MP from any side", "[breach]") {
  const int shut = GENERATE(1, 2, 3, 4);
  Play play{LevelBuilder{}.tile({11, 11}, tileNumber(shut)).tile({12, 12}, tileNumber(shut))};
  CHECK_THAT(play.refusalOf("door 12 12"), Contains("next to it"));
  CHECK_THAT(play.refusalOf("door 10 11"), Contains("no door"));
  play.run({"door 11 11"});
  CHECK(numberOf(play.at({11, 11})) == shut + 50);
  CHECK(play.man().movePoints == 45);
  play.run({"move 11 11"});
  CHECK_THAT(play.refusalOf("door 11 11"), Contains("in the doorway"));
  play.run({"move 10 10", "door 11 11"});
  CHECK(play.mission.property("tile.11.11.0") == std::to_string(shut));
}

TEST_CASE("Lifts join the five floors", "[breach]") {
  LevelBuilder builder = LevelBuilder{}.tile({11, 10}, Tile::LiftUp).tile({9, 10}, Tile::LiftDown);
  SECTION("for 6 MP") {
    Play play{builder.tile({11, 10, 1}, Tile::LiftDown)};
    CHECK_THAT(play.refusalOf("lift"), Contains("stand on a lift"));
    play.run({"move 11 10", "lift"});
    CHECK(play.man().cell == Cell{11, 10, 1});
    CHECK(play.man().movePoints == 40);
    play.run({"lift", "move 9 10"});
    CHECK_THAT(play.refusalOf("lift"), Contains("blocked")); // there is nothing below floor 0
  }
  SECTION("unless someone stands at the other end") {
    Play play{builder.tile({11, 10, 1}, Tile::Floor).figure(Gun, {11, 10, 1})};
    play.run({"move 11 10"});
    CHECK_THAT(play.refusalOf("lift"), Contains("blocked"));
  }
}

TEST_CASE("A transporter", "[breach]") {
  LevelBuilder builder = LevelBuilder{}.tile({30, 30, 2}, Tile::Floor).figure(Gun, {30, 30, 2});
  builder.level.transporters[0] = {StoredCell::of({11, 10}), StoredCell::of({30, 30, 2})};
  builder.level.transporters[1] = {StoredCell::of({10, 11}), StoredCell::of({0, 10})};
  builder.level.transporters[2] = {StoredCell::of({10, 9}), StoredCell::of({0, 0, 3})};
  const auto stepOn = [&](const std::string& cell, const std::string& rules = "full") {
    Play play{builder, {}, rules};
    play.run({"move " + cell});
    return play;
  };
  SECTION("moves whoever steps on it, and kills an enemy at the far end") {
    const Play play = stepOn("11 10");
    CHECK(play.man().cell == Cell{30, 30, 2});
    CHECK(play.enemy().presence == Presence::Dead);
  }
  SECTION("is walked round on the way elsewhere") { CHECK(stepOn("12 10").man().movePoints == 44); }
  SECTION("does not lead onto a commando or into rock") {
    CHECK(stepOn("10 11").man().cell == Cell{10, 11});
    CHECK(stepOn("10 9").man().cell == Cell{10, 9});
  }
  SECTION("does nothing in the port") { CHECK(stepOn("11 10", "port").man().cell == Cell{11, 10}); }
}

TEST_CASE("Items are taken and dropped within a step, for nothing", "[breach]") {
  Play play{LevelBuilder{}.item(Shield, {11, 11}).item(Medkit, {12, 10}), {Tablet}};
  CHECK_THAT(play.refusalOf("take medkit 12 10"), Contains("next to it"));
  CHECK_THAT(play.refusalOf("take medkit 11 11"), Contains("no medkit lies"));
  CHECK_THAT(play.refusalOf("drop tablet 11 11"), Contains("already"));
  CHECK_THAT(play.refusalOf("drop shield"), Contains("Nichols has no shield"));
  CHECK_THAT(play.refusalOf("take sheild 11 11"), Contains("did you mean 'shield'"));
  play.run({"take shield 11 11", "drop tablet 11 11"});
  CHECK(play.count(Shield) == 1);
  CHECK(play.battle().itemAt({11, 11}, Tablet));
  CHECK(play.man().movePoints == 50);
}

TEST_CASE("Every Breach item costs and lasts as the port's table says", "[breach]") {
  struct Row {
    Kind kind;
    std::string target;
    int movePoints;
    int ammo;
    int maximum; // damage to the gun at (11, 10)
    bool kept;
  };
  const std::vector<Row> rows{
      {GravShoes, "", 35, 20, 0, true},         {NeutronBomb, "12 10", 42, 20, 20, false},
      {LaserPistol, "11 10", 46, 19, 20, true}, {LaserRifle, "11 10", 44, 17, 50, true},
      {Medkit, "", 42, 20, 0, false},           {AmmoPack, "", 45, 35, 0, false},
      {Tablet, "", 80, 20, 0, false},           {Grenade, "12 10", 42, 20, 70, false},
      {SmokeBomb, "12 10", 42, 20, 0, false}};
  for (int number = 0; number < 22; ++number) {
    const auto kind = static_cast<Kind>(number);
    if (kind == Rocket) continue;
    const std::string word{itemRule(kind).word};
    CAPTURE(word);
    Play play{LevelBuilder{}.figure(Gun, {11, 10}), {kind}};
    const auto row = std::ranges::find(rows, kind, &Row::kind);
    if (row == rows.end()) {
      CHECK_THAT(play.refusalOf("use " + word), Contains("cannot be used"));
      continue;
    }
    play.run({fmt::format("use {} {}", word, row->target)});
    CHECK(play.man().movePoints == row->movePoints);
    CHECK(play.man().ammo == row->ammo);
    CHECK(play.man().health == 99);
    CHECK(play.enemy().health == 49 - firstDamage(row->maximum));
    CHECK(play.count(kind) == (row->kept ? 1 : 0));
  }
}

TEST_CASE("Guns need range, ammo, MP and a line of sight", "[breach]") {
  const LevelBuilder builder = LevelBuilder{}.tile({10, 11}, Tile::ThinWall).figure(Gun, {10, 13});
  Play play{builder, {LaserRifle, AmmoPack, AmmoPack}};
  CHECK_THAT(play.refusalOf("use rifle 17 10"), Contains("6 columns and 4 rows"));
  CHECK_THAT(play.refusalOf("use rifle 10 5"), Contains("6 columns and 4 rows"));
  CHECK_THAT(play.refusalOf("use rifle"), Contains("needs a target"));
  CHECK_THAT(play.refusalOf("use rifle 10 13"), Contains("no line of sight"));
  play.run(std::vector<std::string>(6, "use rifle 16 6"));
  CHECK_THAT(play.refusalOf("use rifle 16 6"), Contains("3 ammo, and he has 2"));
  play.run({"use ammo-pack", "use rifle 16 6"});
  CHECK_THAT(play.refusalOf("use rifle 16 6"), Contains("6 MP, and he has 3"));

  Play port{builder, {LaserRifle, AmmoPack, AmmoPack}, "port"};
  port.run({"use rifle 10 13", "use ammo-pack"});
  CHECK(port.enemy().health < 49);
  CHECK_THAT(port.refusalOf("use ammo-pack"), Contains("25 ammo or more"));
}

TEST_CASE("A grenade hurts friends, and destroys one item a cell", "[breach]") {
  LevelBuilder builder =
      LevelBuilder{}.item(Tablet, {11, 9}).item(Medkit, {11, 9}).item(Shield, {13, 10});
  SECTION("and a medkit then restores 60 health, up to 99") {
    Play play{builder, {Grenade, Grenade, NeutronBomb, Medkit, Medkit}};
    play.run({"use grenade 11 10", "use neutron-bomb 11 10"});
    CHECK(play.man().health == 99 - 41 - 19);
    CHECK_FALSE(play.battle().itemAt({11, 9}, Tablet));
    CHECK(play.battle().itemAt({11, 9}, Medkit));
    CHECK(play.battle().itemAt({13, 10}));
    play.run({"use medkit"});
    CHECK(play.man().health == 99);
    play.run({"use grenade 11 10", "use medkit"});
    CHECK(play.man().health == 99 - 68 + 60);
  }
  SECTION("a shield halves that, for an enemy too") {
    Play play{builder.figure(Gun, {11, 11}, {Shield}), {Grenade, Shield}};
    play.run({"use grenade 11 10"});
    CHECK(play.man().health == 99 - 41 / 2);
    CHECK(play.enemy().health == 49 - 67 / 2);
  }
  SECTION("all that a dead man carries is lost, and the next is selected") {
    Play play{builder, {Grenade, Grenade, Detector}};
    play.run({"use grenade 10 10", "use grenade 10 10"});
    CHECK(play.man().presence == Presence::Dead);
    CHECK(play.count(Detector) == 0);
    CHECK(play.battle().selected == leader);
  }
}

TEST_CASE("A rocket", "[breach]") {
  const auto burstAt = [](LevelBuilder builder) {
    for (int x = 0; x < mapSide; ++x) builder.tile({x, 9}, Tile::Trees);
    Play play{builder, {Launcher, Rocket}};
    play.run({fmt::format("use rocket {} 10", play.man().cell.x + 1)});
    CHECK(play.man().movePoints == 35);
    CHECK(play.count(Rocket) == 0);
    int first = 0;
    while (play.at({first, 9}) == Tile::Trees) ++first;
    return std::pair{first + 1, play.battle().smoke.size()};
  };
  using Burst = std::pair<int, std::size_t>; // its column, and the length of its trail
  CHECK(burstAt({}) == Burst{17, 6});
  CHECK(burstAt(LevelBuilder{}.tile({13, 10}, Tile::Water)) == Burst{17, 6});
  CHECK(burstAt(LevelBuilder{}.tile({13, 10}, Tile::Rapids)) == Burst{13, 3});
  CHECK(burstAt(LevelBuilder{}.figure(Gun, {14, 10})) == Burst{14, 4});
  CHECK(rocketFlight(startBattle(LevelBuilder{}.level), {45, 3}, {46, 2}).back() == Cell{48, 0});

  CHECK_THAT(Play({}, {Rocket}).refusalOf("use rocket 11 10"), Contains("launcher"));
  CHECK_THAT(Play({}, {Launcher, Rocket}).refusalOf("use rocket 12 10"), Contains("neighbouring"));
}

TEST_CASE("Grav shoes cross water at 1 MP a step, until the round ends", "[breach]") {
  Play play{LevelBuilder{}.tile({11, 11}, Tile::Water).tile({9, 9}, Tile::Rapids),
            {GravShoes, Hostage}};
  CHECK_THAT(play.refusalOf("move 11 11"), Contains("no way"));
  play.run({"use grav-shoes", "move 11 11"});
  CHECK(play.man().movePoints == 34);
  CHECK_THAT(play.refusalOf("move 9 9"), Contains("no way"));
  SECTION("on land he lands") {
    play.run({"move 12 12", "end", "select 2", "move 13 12"});
    CHECK(play.man().movePoints == 48);
  }
  SECTION("on water he drowns, but keeps what he carries") {
    play.endRound();
    CHECK(play.man().presence == Presence::Dead);
    CHECK(play.count(Hostage) == 1);
  }
}

TEST_CASE("The squad's smoke blinds only the squad, and is gone by its next turn", "[breach]") {
  Play play{LevelBuilder{}.figure(Beast, {11, 10}), {SmokeBomb}};
  play.run({"use smoke-bomb 11 10"});
  CHECK(play.battle().smoke.size() == 9);
  CHECK(blinded(play.battle()));
  play.run({"end"});
  CHECK(play.battle().smoke.size() == 9);
  play.run({"skip"});
  CHECK(play.battle().smoke.empty());
  CHECK(play.man().health < 99);
}

TEST_CASE("Every Breach enemy notices, moves and strikes as the port's table says", "[breach]") {
  struct Row {
    Kind kind;
    int noticeRange;
    int maximum;
    int attacks; // in a turn that starts within reach
    int steps;   // over dense trees, before he strikes or stops
  };
  const Row row = GENERATE(values<Row>({{Beast, 5, 20, 2, 4},
                                        {Alien, 5, 20, 2, 4},
                                        {Terradon, 5, 10, 3, 4},
                                        {Gun, 2, 50, 3, 0},
                                        {Wadgel, 5, 10, 3, 4},
                                        {Tank, 5, 10, 3, 4},
                                        {Robot, 5, 20, 2, 4},
                                        {Biped, 5, 10, 3, 4}}));
  CAPTURE(nameOf(row.kind));
  const auto turnFrom = [&](int gap) {
    LevelBuilder builder = LevelBuilder{}.figure(row.kind, {10 + gap, 10});
    for (int x = 11; x < 20; ++x) builder.tile({x, 10}, Tile::DenseTrees);
    Play play{builder, {Shield}};
    play.endRound();
    return play;
  };
  DamageRng rng;
  int damage = 0;
  for (int attack = 0; attack < row.attacks; ++attack) damage += rng.damage(row.maximum) / 2;
  CHECK(turnFrom(1).enemy().attacksMade == row.attacks);
  CHECK(turnFrom(1).man().health == 99 - damage);

  const Figure chaser = turnFrom(row.noticeRange).enemy();
  CHECK(chaser.cell.x == 10 + row.noticeRange - row.steps);
  CHECK(chaser.facing == Facing::West);
  // With 15 MP he overdraws on his fourth step; with 20 or 25 he has enough left to strike once.
  CHECK(chaser.attacksMade == (row.kind == Gun ? 3 : (row.maximum == 10 ? 1 : 0)));

  const Figure idler = turnFrom(row.noticeRange + 1).enemy();
  CHECK(idler.cell.x == 11 + row.noticeRange);
  CHECK(idler.attacksMade == 0);
}

TEST_CASE("A marauder throws a grenade, then smoke, and then shoots", "[breach]") {
  SECTION("from four cells away") {
    Play play{LevelBuilder{}.figure(Marauder, {14, 10}).item(Tablet, {9, 9}), {Shield, Medkit}};
    play.endRound();
    CHECK(play.man().health == 99 - 41 / 2 - 48 / 2);
    CHECK_FALSE(play.battle().itemAt({9, 9}));
    CHECK(play.battle().smokeAt({10, 10}));
    play.run({"select 2", "use medkit", "end"});
    CHECK(play.battle().smoke.empty());
    play.run({"skip"});
    CHECK(play.enemy().attacksMade == 7);
  }
  SECTION("having noticed him from nine") {
    Play play{LevelBuilder{}.figure(Marauder, {19, 10}).figure(Marauder, {10, 20}), {Shield}};
    play.endRound();
    CHECK(play.enemy(0).cell == Cell{14, 10});
    CHECK(play.enemy(0).attacksMade == 2);
    CHECK(play.enemy(1).cell == Cell{10, 20});
  }
  SECTION("even when the grenade kills him too") {
    Play play{LevelBuilder{}.figure(Marauder, {11, 10}), {}};
    play.endRound();
    CHECK(play.enemy().presence == Presence::Dead);
    CHECK(play.battle().smoke.empty());
  }
}

TEST_CASE("Enemies go straight for the nearest commando", "[breach]") {
  SECTION("the earlier of two") {
    Play play{LevelBuilder{}.figure(Beast, {5, 10}), {}};
    play.endRound();
    CHECK(play.enemy().cell == Cell{1, 10});
  }
  SECTION("through walls only in the port, where they stop at the first") {
    const LevelBuilder builder =
        LevelBuilder{}.tile({12, 10}, Tile::ThinWall).figure(Beast, {15, 10});
    for (const auto& [rules, column] : {std::pair{"full", 15}, {"port", 13}}) {
      Play play{builder, {}, rules};
      play.endRound();
      CHECK(play.enemy().cell == Cell{column, 10});
    }
  }
  SECTION("on their own floor") {
    Play play{LevelBuilder{}.figure(Gun, {11, 10, 1}), {}, "port"};
    play.endRound();
    CHECK(play.man().health == 99);
  }
}

TEST_CASE("Hostages and data packs must all be carried, and never destroyed", "[breach]") {
  const bool people = GENERATE(true, false);
  const Kind kind = people ? Hostage : DataPack;
  const std::string take = fmt::format("take {} ", itemRule(kind).word);
  LevelBuilder builder = LevelBuilder{}.goals({people ? Goal::RescueHostages : Goal::RecoverPacks});
  Play play{builder.item(kind, {11, 10}).item(kind, {0, 11}).tile({10, 11}, Tile::Exit),
            {Grenade, Grenade}};
  const Verdict lost = people ? Verdict::HostageKilled : Verdict::PackDestroyed;
  SECTION("also by a man who has left") {
    play.run({take + "11 10", "move 10 11", "beam"});
    CHECK(play.verdict() == Verdict::Undecided);
    play.run({take + "0 11"});
    CHECK(play.mission.status().ending == Ending::Won);
    CHECK_THAT(play.refusalOf("end"), Contains("over"));
  }
  SECTION("on the ground") {
    play.run({"use grenade 12 10"});
    CHECK(play.verdict() == lost);
  }
  SECTION("with their carrier") {
    play.run({take + "11 10", "use grenade 10 10", "use grenade 10 10"});
    CHECK(play.verdict() == lost);
    CHECK(play.mission.status().ending == Ending::Lost);
  }
}

TEST_CASE("The other victory conditions", "[breach]") {
  SECTION("exit counts those who have not come in") {
    Play play{LevelBuilder{}.commando().tile({11, 10}, Tile::Exit)};
    CHECK_THAT(play.refusalOf("beam"), Contains("exit square"));
    play.run({"move 11 10", "beam"});
    CHECK(play.verdict() == Verdict::Undecided);
    play.run({"move 11 10", "beam"});
    CHECK(play.verdict() == Verdict::Won);
  }
  SECTION("the share of kills is rounded up") {
    LevelBuilder builder =
        LevelBuilder{}.goals({Goal::Kill}).figure(Gun, {14, 10}).figure(Gun, {10, 14});
    builder.figure(Gun, {40, 40}).level.victory.killPercent = 34;
    Play play{builder, {LaserRifle}};
    play.run({"use rifle 14 10", "use rifle 14 10", "use rifle 10 14"});
    CHECK(play.verdict() == Verdict::Won);
    CHECK(countOf(play.battle().enemies(), Presence::Dead) == 2);
  }
  SECTION("no data pack may remain, carried or not") {
    Play play{LevelBuilder{}.goals({Goal::DestroyPacks}).item(DataPack, {14, 10}),
              {DataPack, Grenade, Grenade}};
    play.run({"use grenade 14 10", "drop data-pack 11 10"});
    CHECK(play.verdict() == Verdict::Undecided);
    play.run({"use grenade 12 10"});
    CHECK(play.verdict() == Verdict::Won);
  }
  SECTION("squares are held at the same moment, by those who remain") {
    LevelBuilder builder = LevelBuilder{}.goals({Goal::Occupy}).tile({1, 10}, Tile::Occupation);
    builder.tile({11, 10}, Tile::Occupation).tile({10, 11}, Tile::Exit);
    builder.level.victory.squaresToOccupy = 2;
    Play play{builder, {}};
    Play quitter = play;
    play.run({"move 11 10", "select 1"});
    CHECK(play.verdict() == Verdict::Undecided);
    play.run({"move 1 10"});
    CHECK(play.verdict() == Verdict::Won);
    quitter.run({"move 10 11", "beam"});
    CHECK(quitter.verdict() == Verdict::TooFewToOccupy);
  }
  SECTION("with none set, the first action wins") {
    Play play{LevelBuilder{}.goals({})};
    play.run({"move 11 10"});
    CHECK(play.verdict() == Verdict::Won);
  }
}

TEST_CASE("A mission is lost", "[breach]") {
  SECTION("with its leader") {
    Play play{LevelBuilder{}.commando().figure(Gun, {11, 10})};
    play.endRound();
    CHECK(play.verdict() == Verdict::LeaderDead);
  }
  SECTION("when everyone has left too soon") {
    LevelBuilder builder =
        LevelBuilder{}.goals({Goal::Exit, Goal::RecoverPacks}).item(DataPack, {0, 0});
    Play play{builder.tile({11, 10}, Tile::Exit)};
    play.run({"move 11 10", "beam"});
    CHECK(play.verdict() == Verdict::NobodyRemains);
  }
  SECTION("on request") {
    Play play{LevelBuilder{}};
    play.run({"abort"});
    CHECK(play.verdict() == Verdict::Aborted);
  }
  SECTION("after 30 seconds a round, but not in the port") {
    LevelBuilder builder;
    builder.level.victory.timeLimitSeconds = 61;
    Play full{builder};
    full.run({"end", "end", "skip"});
    CHECK(full.battle().secondsLeft() == 1);
    CHECK_THAT(full.refusalOf("rules port"), Contains("before the first action"));
    full.endRound();
    CHECK(full.verdict() == Verdict::OutOfTime);
    Play port{builder};
    port.run({"rules port", "end", "end", "end", "end", "skip"});
    CHECK(port.verdict() == Verdict::Undecided);
  }
}

TEST_CASE("Junk in a level is harmless in play", "[breach]") {
  LevelBuilder builder =
      LevelBuilder{}.tile({10, 10}, tileNumber(255)).tile({0, 0}, tileNumber(99));
  builder.item(Kind{249}, {1, 0}).add({{60, 0, 0}, Owner{7}, Beast}).add({{}, Owner{200}, Hostage});
  for (int extra = 0; extra < 20; ++extra) builder.commando();
  Play play{builder};
  CHECK((play.mission.level() == builder.level));
  CHECK(play.battle().entry == Cell{1, 0}); // there is no entry square
  CHECK(play.battle().items.empty());
  CHECK(play.battle().enemies().empty());
  play.run({"move 2 0", "select 21", "end", "skip"});
  CHECK(play.man().isPresent());
}

TEST_CASE("An enemy turn takes time to watch, and none to skip", "[breach]") {
  Play watched{LevelBuilder{}.figure(Marauder, {18, 10}).figure(Beast, {10, 14}), {Shield}};
  watched.run({"end"});
  Play skipped = watched;
  CHECK_THAT(skipped.refusalOf("lift"), Contains("stand on a lift"));
  CHECK(skipped.battle().acting);
  skipped.run({"skip"});

  GameOutput out;
  int ticks = 0;
  for (; watched.battle().acting; ++ticks) watched.mission.tick(out);
  CHECK(ticks > 60);
  CHECK((watched.battle() == skipped.battle()));
  CHECK(std::ranges::count(out.sounds, "blast") == 1);
  CHECK(watched.mission.animations().reports().back().text == "Round 2");
}

} // namespace adjoin::retro::breach::breach_rules_test
