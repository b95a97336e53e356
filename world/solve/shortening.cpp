#include "world/solve/search.hpp"

#include <bit>

namespace adjoin::solver {

using namespace std::chrono_literals;

constexpr std::uint64_t workForShortening = 600'000;

/// The goals before `firstChanged` are those of the best playing, so it need not be begun again.
bool Search::replay(std::vector<Goal> goals, std::size_t firstChanged, std::uint64_t spareWork) {
  const auto later = std::ranges::upper_bound(checkpoints_, firstChanged, {}, &Checkpoint::goals);
  const Checkpoint from = later == checkpoints_.begin() ? Checkpoint{{start_.state}} : *(later - 1);
  attempt_.playing = *best_;
  attempt_.restore(from.mark);
  routes_.givenUp.clear();
  const std::uint64_t workLimit = attempt_.work() + workForShortening;
  std::vector<Checkpoint> passed;
  try {
    for (std::size_t next = from.goals; next < goals.size(); ++next) {
      if (next != from.goals && next % (goals.size() / maxCheckpoints + 1) == 0)
        passed.push_back({attempt_.mark(), next});
      // An item may have been picked up, or an enemy shot, on the way to something else.
      const Act& act = acts_[goals[next].act];
      if (act.object && !isPossible(attempt_.world(), act)) continue;
      // A goal that takes far longer than it did has lost something that it needs.
      traveller_.workForOneAct = spareWork + 2 * goals[next].work;
      if (attempt_.work() > workLimit || !perform(goals[next])) return false;
    }
    const auto& elevators =
        wiring_.effectsOf(goals.empty() ? Address{} : acts_[goals.back().act].address).elevators;
    attempt_.waitUntil(goals.empty() ? 90s : 300s,
                       [&] { return !goals.empty() && !isAnyBusy(attempt_.world(), elevators); });
  } catch (const LevelCompleted&) {
    // Without a goal, the way round may take more steps.
    const auto lengthOf = [](const Playing& playing) {
      return std::pair{gotosIn(playing), playing.deeds.size()};
    };
    if (lengthOf(attempt_.playing) > lengthOf(*best_)) return false;
    keepAsBest();
    goals_ = std::move(goals);
    checkpoints_.erase(later, checkpoints_.end());
    std::ranges::move(passed, std::back_inserter(checkpoints_));
    return true;
  }
  return false;
}

void Search::shorten() {
  const std::uint64_t workLimit = attempt_.work() + workForShortening;
  explores_ = false;
  std::uint64_t spareWork = 150'000; // for each goal; the first replays leave out very many
  const auto without = [&](const auto& isLeftOut) {
    std::vector<Goal> kept;
    std::uint64_t work = 0;
    std::size_t firstLeftOut = goals_.size();
    for (std::size_t i = 0; i < goals_.size(); ++i) {
      work += goals_[i].work;
      if (isLeftOut(i)) {
        firstLeftOut = std::min(firstLeftOut, i);
      } else {
        kept.push_back({goals_[i].act, goals_[i].waitsAfter, std::exchange(work, 0)});
      }
    }
    return firstLeftOut < goals_.size() && replay(std::move(kept), firstLeftOut, spareWork);
  };
  // Travelling opens the doors on its way, so most acts need not be goals of their own.
  if (!without([&](std::size_t i) { return !acts_[goals_[i].act].isForEnding; })) {
    without([&](std::size_t i) {
      const Act& act = acts_[goals_[i].act];
      return !act.isForEnding && act.address &&
             wiring_.effectsOf(act.address).addresses.size() == 1;
    });
  }
  // A short level can then afford more replays.
  spareWork =
      std::min<std::uint64_t>(40'000, (best_->state.world.now - start_.state.world.now).count);
  for (std::size_t length = std::bit_floor(goals_.size() / 2 + 1); length > 0; length /= 2) {
    for (std::size_t first = 0; first < goals_.size();) {
      if (attempt_.work() > workLimit) return;
      if (!without([&](std::size_t i) { return i >= first && i < first + length; }))
        first += length;
    }
  }
}

} // namespace adjoin::solver
