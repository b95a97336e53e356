#include "world/player/player.hpp"
#include "world/solve/search.hpp"

namespace adjoin::solver {
namespace {

/// Counts the stops reached and the things taken or killed.
std::size_t progressOf(const Playing& playing, const Acts& acts) {
  const auto isDone = [&](ActIndex act) {
    return acts[act].object && acts[act].isForEnding && playing.state.timesDone[act] != 0;
  };
  return playing.state.stopsReached.size() +
         4 * static_cast<std::size_t>(std::ranges::count_if(acts.indices(), isDone));
}

} // namespace

const Playing& Search::playing() const {
  return furthest_ && progressOf(furthest_->playing, acts_) > progressOf(attempt_.playing, acts_)
             ? furthest_->playing
             : attempt_.playing;
}

void Search::resume(const History& history) {
  attempt_.playing = history.playing;
  goals_ = history.goals;
  checkpoints_ = history.checkpoints;
}

/// Going back may have led to less than there was before.
bool Search::returnToFurthest() {
  if (&playing() == &attempt_.playing) return false;
  resume(*std::exchange(furthest_, std::nullopt));
  forgetFailures();
  ++progress_;
  return true;
}

/// The player may have shut a way for good, as by pressing a lift's second switch before the first
/// has had its effect. So the level is begun again, once on foot and patiently, and once with
/// `goto`.
bool Search::startOver() {
  if (std::exchange(startedOverWith_, traveller_.resort) == traveller_.resort) return false;
  furthest_ = History{attempt_.playing, goals_, checkpoints_};
  resume({start_});
  toRepeat_.clear();
  locksTried_.clear();
  timesGoneBackFor_.clear();
  workGoingBack_ = 0;
  forgetFailures();
  ++progress_;
  return true;
}

/// The positions of the checkpoints from which to try an act: the latest, the nearest, a few that
/// are further and further back, and the earliest.
std::vector<std::size_t> Search::checkpointsFor(const Act& act,
                                                std::span<const Checkpoint> checkpoints) const {
  const PlaceIndex goal = places_[act.approaches.front()].from;
  WaysTo ways{places_, goal, [](const Move& move) { return move.failures == 0; }};
  const auto bodyAt = [&](std::size_t position) -> const Body& {
    return playerBody(checkpoints[position].mark.state.world);
  };
  std::vector<std::size_t> usable;
  for (std::size_t position = checkpoints.size(); position-- > 0;) {
    if (isPossible(checkpoints[position].mark.state.world, act) &&
        std::ranges::any_of(places_.in(bodyAt(position).sector),
                            [&](PlaceIndex place) { return ways.leadFrom(place); }))
      usable.push_back(position);
  }
  if (usable.empty()) return {};
  std::vector chosen{usable.front()};
  const auto add = [&](std::size_t position) {
    if (std::ranges::count(chosen, position) == 0) chosen.push_back(position);
  };
  add(std::ranges::min(usable, {}, [&](std::size_t position) {
    return glm::distance(bodyAt(position).position, places_[goal].footing.feet);
  }));
  for (std::size_t back = 2; back < usable.size(); back *= 2) add(usable[back]);
  add(usable.back());
  return chosen;
}

/// Goes back to do an act that has since been left behind, such as above a drop. First come the
/// acts that would open what has barred the way, and then those that lead to the ending.
bool Search::goBack() {
  constexpr int maxTimes = 2;
  constexpr std::uint64_t workAllowed = 700'000; // in one playing
  furthest_ = History{attempt_.playing, goals_, checkpoints_};
  const Playing& present = furthest_->playing;
  const std::vector<Checkpoint>& checkpoints = furthest_->checkpoints;
  std::vector<ActIndex> missed;
  for (const ActIndex index : acts_.indices()) {
    const Act& act = acts_[index];
    if (present.state.timesDone[index] == 0 && !act.approaches.empty() &&
        act.kind != Act::Kind::Clear && timesGoneBackFor_[index] < maxTimes &&
        isPossible(attempt_.world(), act) && couldBeNew(act)) {
      missed.push_back(index);
    }
  }
  std::ranges::stable_partition(missed, [&](ActIndex index) { return acts_[index].isForEnding; });
  std::ranges::stable_partition(missed, [&](ActIndex index) {
    const auto hasBarredWay = [&](const Effects::Reshaped& each) {
      return each.hops <= 1 && routes_.barriersMet.contains(each.sector);
    };
    return std::ranges::any_of(wiring_.effectsOf(acts_[index].address).reshaped, hasBarredWay);
  });
  for (const ActIndex act : missed) {
    if (workGoingBack_ > workAllowed) break;
    ++timesGoneBackFor_[act];
    for (const std::size_t position : checkpointsFor(acts_[act], checkpoints)) {
      attempt_.playing = present;
      attempt_.restore(checkpoints[position].mark);
      goals_ = furthest_->goals;
      goals_.resize(checkpoints[position].goals);
      checkpoints_.assign(checkpoints.begin(),
                          checkpoints.begin() + static_cast<std::ptrdiff_t>(position));
      forgetFailures();
      const std::uint64_t before = attempt_.work();
      const bool isDone = pursue({act});
      workGoingBack_ += attempt_.work() - before;
      if (isDone) return true;
    }
    resume(*furthest_);
  }
  for (const ActIndex index : missed) timesGoneBackFor_[index] = maxTimes;
  return false;
}

} // namespace adjoin::solver
