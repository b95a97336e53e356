// A whole enemy turn of Breach, with all of the squad in the thick of it.
//
//     bench_breach LEVEL...

#include "formats/core/path.hpp"
#include "retro/breach/rules/animation_queue.hpp"
#include "retro/breach/rules/round.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>

namespace adjoin::retro::breach {
namespace {

/// Each commando stands where the most enemies are near enough to notice him, and cannot die.
Battle ambush(const Level& level, Rules rules) {
  Battle battle = startBattle(level);
  battle.rules = rules;
  battle.victory = {};
  battle.victory.set(Goal::Exit, true);
  std::vector<Figure> unaware(battle.enemies().begin(), battle.enemies().end());
  const auto notices = [](Cell cell) {
    return [cell](const Figure& enemy) {
      return enemy.cell.floor == cell.floor &&
             distance(enemy.cell, cell) <= enemyRule(enemy.kind).noticeRange;
    };
  };
  for (const FigureIndex who : indicesBelow<FigureIndex>(battle.squadSize)) {
    const auto danger = [&](std::size_t slot) {
      const Cell cell = Cell::atSlot(slot);
      return battle.isFree(cell) ? std::ranges::count_if(unaware, notices(cell)) : -1;
    };
    Figure& man = battle.figures[who];
    man.cell =
        Cell::atSlot(std::ranges::max(std::views::iota(std::size_t{0}, cellCount), {}, danger));
    man.presence = Presence::Present;
    man.health = 1'000'000;
    std::erase_if(unaware, notices(man.cell));
  }
  return battle;
}

/// Includes copying the battle and queueing its animations, as a command does.
void enemyTurn(benchmark::State& state, const Battle& start) {
  BattleEvents events;
  for ([[maybe_unused]] const auto pass : state) {
    Battle battle = start;
    events.clear();
    endTurn(battle, events);
    finishEnemies(battle, events);
    AnimationQueue animations;
    animations.add(battle, events);
    benchmark::DoNotOptimize(animations);
  }
  state.counters["enemies"] = static_cast<double>(start.enemies().size());
  state.counters["events"] = static_cast<double>(events.size());
}

} // namespace
} // namespace adjoin::retro::breach

int main(int count, char** words) try {
  using namespace adjoin;
  using namespace adjoin::retro::breach;
  benchmark::Initialize(&count, words);
  for (const auto& path : toPaths(std::vector<std::string>(words + 1, words + count))) {
    for (const Rules rules : {Rules::Full, Rules::Port}) {
      const auto name = path.filename() / toPath(rulesNames.at(static_cast<std::size_t>(rules)));
      benchmark::RegisterBenchmark(name.c_str(), enemyTurn,
                                   ambush(readLevel(adjoin::readFile(path)), rules))
          ->Unit(benchmark::kMicrosecond);
    }
  }
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
