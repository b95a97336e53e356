#include "retro/breach/rules/goals.hpp"
#include "tests/retro/breach/support.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <random>
#include <set>

namespace adjoin::retro::breach::breach_missions_test {
namespace {

const std::vector<std::string> shipped{"1-cold-ford", "2-the-low-cells", "3-heron-lake",
                                       "4-dead-letters"};

/// The first thing about `after` that no command may bring about, or nothing.
std::string brokenFigureRule(const Battle& before, const Battle& after) {
  std::set<std::size_t> taken;
  for (const FigureIndex who : after.figures.indices()) {
    const Figure& now = after.figures[who];
    const Figure& was = before.figures[who];
    const Tile tile = after.terrain.at(now.cell);
    const bool commando = after.isCommando(who);
    if (now.presence < was.presence) return "someone came back";
    if ((now.health > 0) == (now.presence == Presence::Dead)) return "health and death disagree";
    if (now.health < 0 || now.health > (commando ? 99 : was.health))
      return "health is out of range";
    if (commando && (now.movePoints < 0 || now.ammo < 0 || now.ammo > 39)) return "he overdrew";
    if (!now.isPresent()) continue;
    if (!now.cell.onMap() || !taken.insert(now.cell.slot()).second) return "a cell is shared";
    const bool status = terrainRule(tile).passable() || (now.floating && isWater(tile));
    if (!status && (commando || now.cell != was.cell)) return "someone is in a wall";
    if (now.kind == Kind::Gun && now.cell != was.cell) return "a gun moved";
  }
  return {};
}

std::string brokenRule(const Battle& before, const Battle& after) {
  for (const ItemIndex index : after.items.indices()) {
    const Item& item = after.items[index];
    if (before.items[index].gone && !item.gone) return "an item came back";
    if (item.onGround() && !item.cell.onMap()) return "an item is off the map";
  }
  if (after.terrain != before.terrain) {
    for (std::size_t slot = 0; slot < cellCount; ++slot) {
      const Tile was = before.terrain.tiles.at(slot);
      const Tile now = after.terrain.tiles.at(slot);
      const bool door = (isOpenDoor(was) || isClosedDoor(was)) && now == toggledDoor(was);
      const bool rubble = terrainRule(was).blastable && now == Tile::Dirt;
      if (now != was && !door && !rubble) return "terrain changed without cause";
    }
  }
  if (!after.over() && after.selected && !after.figures[after.selected].isPresent()) {
    return "the selected commando is not on the map";
  }
  if (!after.over() && judge(after) != Verdict::Undecided) return "the outcome was missed";
  return brokenFigureRule(before, after);
}

/// Gives commands of every kind, many of which are refused. It leans towards the enemy.
class RandomPlayer {
public:
  explicit RandomPlayer(unsigned seed) : random_{seed} {}

  Order next(const Battle& battle) {
    const int choice = below(20);
    if (!battle.selected || choice == 0) return {Verb::End};
    if (choice < 4) return {.verb = Verb::Select, .who = FigureIndex{below(battle.squadSize)}};
    const Figure& man = battle.figures[battle.selected];
    const Cell near = man.cell.moved(below(3) - 1, below(3) - 1);
    const Cell foe = nearestFoe(battle, man.cell);
    const Cell far = man.cell.moved(below(9) - 4, below(9) - 4);
    switch (choice) {
    case 4: return {below(2) == 0 ? Verb::Lift : Verb::Beam};
    case 5: return {Verb::Door, near};
    case 6: return {Verb::Drop, near, fromPack(battle)};
    case 7: {
      const ItemIndex item = battle.itemAt(near);
      return {Verb::Take, near, item ? battle.items[item].kind : Kind::Hostage};
    }
    case 8: return {Verb::Use, {}, fromPack(battle)};
    case 9: return {Verb::Use, below(2) == 0 ? near : far, fromPack(battle)};
    case 10:
    case 11:
    case 12:
    case 13: return {Verb::Use, foe, fromPack(battle)};
    default: break;
    }
    const Cell step = stepTowards(man.cell, foe);
    if (isClosedDoor(battle.terrain.at(step))) return {Verb::Door, step};
    return {Verb::Move, far.moved(3 * (step.x - man.cell.x), 3 * (step.y - man.cell.y))};
  }

private:
  int below(std::size_t end) { return static_cast<int>(random_() % end); }

  Kind fromPack(const Battle& battle) {
    std::vector<Kind> pack{Kind::LaserRifle};
    for (const Item& item : battle.items) {
      if (!item.gone && item.carrier == battle.selected) pack.push_back(item.kind);
    }
    return pack[below(pack.size())];
  }

  static Cell nearestFoe(const Battle& battle, Cell from) {
    return std::ranges::min(battle.enemies(), {},
                            [&](const Figure& enemy) {
                              return enemy.isPresent() && enemy.cell.floor == from.floor
                                         ? distance(from, enemy.cell)
                                         : mapSide;
                            })
        .cell;
  }

  std::mt19937 random_;
};

/// Skips each enemy turn, while a second game is given the same commands and watches them. A
/// mission that ends starts again, under the other rules.
void playAtRandom(const Level& level, int rounds, unsigned seed) {
  RandomPlayer randomPlayer{seed};
  int casualties = 0;
  for (int attempt = 0; rounds > 0; ++attempt) {
    Mission mission{level, "Random"};
    std::vector<std::string> record{attempt % 2 == 0 ? "rules full" : "rules port"};
    execute(mission, record.back());
    while (rounds > 0 && !mission.battle().over()) {
      const Order order = randomPlayer.next(mission.battle());
      if (refusal(mission.battle(), order)) continue;
      const Battle before = mission.battle();
      record.push_back(commandFor(order));
      execute(mission, record.back());
      execute(mission, "skip");
      if (const auto broken = brokenRule(before, mission.battle()); !broken.empty()) {
        FAIL(broken << " after " << record.back() << " in round " << before.round);
      }
      if (order.verb == Verb::End) --rounds;
    }

    Mission replay{level, "Replay"};
    GameOutput ignored;
    for (const std::string& line : record) {
      execute(replay, line);
      while (replay.battle().acting) replay.tick(ignored);
    }
    REQUIRE((replay.battle() == mission.battle()));
    casualties += countOf(mission.battle().figures, Presence::Dead);
  }
  CHECK(casualties > 0); // or it never came to a fight
}

Level shippedLevel(const std::string& name) {
  return readLevel(readFile(test::sourcePath("data/breach/" + name)));
}

} // namespace

TEST_CASE("Random commands on our Breach missions keep every invariant, and replay", "[breach]") {
  const std::string name = GENERATE(from_range(shipped));
  CAPTURE(name);
  playAtRandom(shippedLevel(name), 40, 1);
}

TEST_CASE(
    "200 rounds of random commands on each real Breach level keep every invariant, and replay",
    "[breach][shared]") {
  const std::string name = GENERATE("river", "post", "comm", "lion", "hostage", "quarters");
  CAPTURE(name);
  playAtRandom(readLevel(readFile(test::sharedPath("corpus/breach/levels/" + name))), 200, 7);
}

TEST_CASE("Our Breach missions use every victory condition and every enemy", "[breach]") {
  int bits = 0;
  std::set<Kind> enemies;
  for (const std::string& name : shipped) {
    const Level level = shippedLevel(name);
    const Battle battle = startBattle(level);
    bits |= level.victory.bits;
    for (const Figure& enemy : battle.enemies()) enemies.insert(enemy.kind);
    CHECK(briefingLines(level).size() > 5);
    CHECK(std::ranges::none_of(progressOf(battle), &GoalProgress::met));
    Terrain joined = level.terrain;
    joinWalls(joined);
    CHECK((joined == level.terrain));
  }
  CHECK(bits == 0x3F);
  CHECK(enemies.size() == 9);
}

} // namespace adjoin::retro::breach::breach_missions_test
