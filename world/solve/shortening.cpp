#include "world/solve/search.hpp"

#include <bit>

namespace adjoin::solver {

using namespace std::chrono_literals;

bool Search::replay(const std::vector<Goal>& goals) {
  attempt_.playing = start_;
  routes_.givenUp.clear();
  try {
    for (const Goal goal : goals) {
      // An item may have been picked up, or an enemy shot, on the way to something else.
      const Act& act = acts_[goal.act];
      if (act.object && !isPossible(attempt_.world(), act)) continue;
      if (!perform(goal)) return false;
    }
    const auto& elevators =
        wiring_.effectsOf(goals.empty() ? Address{} : acts_[goals.back().act].address).elevators;
    attempt_.waitUntil(goals.empty() ? 90s : 300s,
                       [&] { return !goals.empty() && !isAnyBusy(attempt_.world(), elevators); });
  } catch (const LevelCompleted&) {
    if (gotosIn(attempt_.playing) > gotosIn(*best_)) return false;
    keepAsBest();
    goals_ = goals;
    return true;
  }
  return false;
}

void Search::shorten() {
  constexpr std::uint64_t workAllowed = 600'000;
  const std::uint64_t workLimit = attempt_.work() + workAllowed;
  explores_ = false;
  traveller_.workForOneAct = std::max<std::uint64_t>(traveller_.workForOneAct, 150'000);
  const auto without = [&](const auto& isLeftOut) {
    std::vector<Goal> kept;
    for (std::size_t i = 0; i < goals_.size(); ++i) {
      if (!isLeftOut(i)) kept.push_back(goals_[i]);
    }
    const bool works = kept.size() < goals_.size() && replay(kept);
    return works;
  };
  // Travelling opens the doors on its way, so most acts need not be goals of their own.
  if (!without([&](std::size_t i) { return !acts_[goals_[i].act].isForEnding; })) {
    without([&](std::size_t i) {
      const Act& act = acts_[goals_[i].act];
      return !act.isForEnding && act.address &&
             wiring_.effectsOf(act.address).addresses.size() == 1;
    });
  }
  for (std::size_t length = std::bit_floor(goals_.size() / 2 + 1); length > 0; length /= 2) {
    for (std::size_t first = 0; first < goals_.size();) {
      if (attempt_.work() > workLimit) return;
      if (!without([&](std::size_t i) { return i >= first && i < first + length; }))
        first += length;
    }
  }
}

} // namespace adjoin::solver
