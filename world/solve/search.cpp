#include "world/solve/search.hpp"

#include "world/player/player.hpp"

namespace adjoin::solver {
namespace {

using namespace std::chrono_literals;

Playing playingFrom(const World& start, const Acts& acts) {
  Playing playing{{start, {}, IndexedVector<ActIndex, std::uint8_t>(acts.size())}};
  for (const ElevatorIndex index : start.elevators.indices()) {
    const Elevator& elevator = start.elevators[index];
    const int count = static_cast<int>(elevator.stopValues.size());
    if (elevator.target)
      playing.state.stopsReached.emplace(index,
                                         StopIndex{(elevator.target.value() + count - 1) % count});
  }
  return playing;
}

struct GotoNeeded {}; // ends a round that may not use one

bool isBeingKilled(const World& world) {
  return std::ranges::any_of(world.objects.timers, [](const ObjectTimer& timer) {
    return timer.kind == ObjectTimer::Kind::FinishDying || timer.kind == ObjectTimer::Kind::Explode;
  });
}

} // namespace

Search::Search(const World& start, SolveRound round,
               std::function<bool(const SolveProgress&)> keepGoing)
    : round_{round}, keepGoing_{std::move(keepGoing)}, wiring_{start}, probe_{start},
      acts_{start, wiring_}, places_{start, wiring_, probe_,
                                     [this](PlaceIndex place, ConditionIndex condition) {
                                       if (place.value() % 64 == 0) poll();
                                       acts_.findApproachesFrom(places_, probe_, place, condition);
                                     }},
      routes_{places_, start.geometry.level()}, start_{playingFrom(start, acts_)},
      attempt_{start_, [this](Arrival arrival) { onArrival(arrival); }, [this] { poll(); }} {
  attempt_.seed = static_cast<std::uint32_t>(round.value() + 1);
  for (const ActIndex act : acts_.indices()) {
    if (acts_[act].kind == Act::Kind::Take) attempt_.items.emplace_back(act, acts_[act].object);
  }
}

void Search::poll() {
  const bool hasFinished = best_ && gotosIn(*best_) == 0;
  if (!keepGoing_({places_.sectorsReached(), actsTried_, hasFinished})) throw SearchStopped{};
}

void Search::onArrival(Arrival arrival) {
  const auto& sectors = wiring_.sectorsOf(arrival.elevator);
  std::size_t nearby = 0;
  for (const SectorIndex sector : sectors) nearby += places_.near(sector).size();
  if (!explores_ || sectors.empty() ||
      !explored_.emplace(arrival.elevator, arrival.stop, nearby * 2 + (seeksJumps_ ? 1 : 0)).second)
    return;
  places_.update(attempt_.world(), sectors);
  // Something that goes round for ever arrives again and again.
  constexpr int maxJumpSearches = 3;
  if (!seeksJumps_ || ++jumpSearches_[{arrival.elevator, arrival.stop}] > maxJumpSearches) return;
  Bounds area;
  for (const SectorIndex sector : sectors) area.include(*wiring_.changingArea(sector));
  jumps_.search(attempt_.world(), here_, area, JumpFinder::quickTries);
}

/// Explores round each sector that has changed, or has gained places nearby, since last time.
void Search::updatePlaces() {
  const World& world = attempt_.world();
  std::vector<SectorIndex> changed;
  for (const SectorIndex sector : world.geometry.level().sectors.indices()) {
    const auto isMoving = [&](ElevatorIndex index) {
      return isBusy(world, index) && world.elevators[index].wake < world.now;
    };
    if (places_.near(sector).empty() || std::ranges::any_of(wiring_.driversOf(sector), isMoving))
      continue;
    const std::pair now{shapeOf(world, sector), places_.near(sector).size()};
    if (std::exchange(lastUpdated_[sector], now) != now) changed.push_back(sector);
  }
  places_.update(world, changed);
}

/// Whether the act leads to a stop that has not been reached, or to something other than stops.
bool Search::couldBeNew(const Act& act) const {
  if (act.object && act.kind != Act::Kind::Clear) return true;
  const Playing::State& state = attempt_.playing.state;
  const Effects& effects = wiring_.effectsOf(act.address);
  const auto hasNewStop = [&](ElevatorIndex index) {
    const Elevator& elevator = state.world.elevators[index];
    return !elevator.removed &&
           std::ranges::any_of(elevator.stopValues.indices(), [&](StopIndex stop) {
             return !state.stopsReached.contains({index, stop});
           });
  };
  if (act.object) {
    // An enemy matters only where it may be holding an elevator back.
    const ObjectDef& def = state.world.defOf(act.object);
    return !def.as<Mortal>()->isLiving() ||
           std::ranges::any_of(wiring_.driversOf(def.sector), hasNewStop);
  }
  const auto hasNoElevator = [&](const Effects::Reshaped& each) {
    return std::ranges::none_of(wiring_.driversOf(each.sector), [&](ElevatorIndex index) {
      return std::ranges::count(effects.elevators, index) != 0;
    });
  };
  return effects.endsLevel || std::ranges::any_of(effects.elevators, hasNewStop) ||
         std::ranges::any_of(effects.reshaped, hasNoElevator);
}

bool Search::isWorthTrying(ActIndex index, Scope scope) const {
  const Act& act = acts_[index];
  const bool isFromAfar = act.kind == Act::Kind::Shoot || act.kind == Act::Kind::Explode;
  const bool mayBeObstacle =
      act.kind == Act::Kind::Clear &&
      !attempt_.obstructed.contains(attempt_.world().bodies[act.object].sector);
  if (mayBeObstacle != (scope == Scope::Obstacles) || (isFromAfar && scope == Scope::Near))
    return false;
  const bool isFresh = attempt_.playing.state.timesDone[index] == 0 || toRepeat_.contains(index);
  return isFresh && !failed_.contains(index) && isPossible(attempt_.world(), act) &&
         couldBeNew(act);
}

/// Lets an act's consequences run in order to explore them, and then goes back to just after it,
/// since a door that it opened may close again.
void Search::observe(const Act& act) {
  const World& world = attempt_.world();
  const std::vector<ElevatorIndex> none;
  const auto& elevators = act.address ? wiring_.effectsOf(act.address).elevators : none;
  updatePlaces();
  Attempt::Mark after = attempt_.mark();
  std::size_t reached = 0;
  Ticks lastNews = world.now;
  const Ticks patience = world.tickRate().ticksAt(act.isForEnding ? 90s : 45s);
  while (isAnyBusy(world, elevators) && world.now - lastNews < patience) {
    attempt_.tick();
    if (std::exchange(reached, attempt_.playing.state.stopsReached.size()) !=
        attempt_.playing.state.stopsReached.size())
      lastNews = world.now;
    if (world.now - after.state.world.now > world.tickRate().ticksAt(300s)) break;
  }
  updatePlaces();
  after.state.stopsReached = attempt_.playing.state.stopsReached;
  attempt_.restore(after);
}

bool Search::perform(Goal& goal) {
  const World& world = attempt_.world();
  const Act& act = acts_[goal.act];
  const auto rest = [&] {
    const auto& elevators = wiring_.effectsOf(act.address).elevators;
    attempt_.waitUntil(20s, [&] { return !isAnyBusy(world, elevators); });
  };
  const Attempt::Mark start = attempt_.mark();
  if (attempt_.playing.state.timesDone[goal.act] != 0 && act.address) rest();
  const auto performOnFoot = [&] {
    if (traveller_.resort != Traveller::Resort::Goto) return false;
    const auto givenUp = routes_.givenUp;
    traveller_.resort = Traveller::Resort::Trials;
    routes_.takesFailedMoves = false;
    const bool isDone = traveller_.perform(goal.act);
    if (!isDone) routes_.givenUp = givenUp;
    traveller_.resort = Traveller::Resort::Goto;
    routes_.takesFailedMoves = true;
    return isDone;
  };
  const std::uint64_t workBefore = attempt_.work();
  if (!world.player.death && (performOnFoot() || traveller_.perform(goal.act))) {
    goal.work = attempt_.work() - workBefore;
    if (act.object) attempt_.waitUntil(10s, [&] { return !isBeingKilled(world); });
    if (act.events.has(events::prop)) attempt_.waitUntil(2s, [] { return false; });
    if (goal.waitsAfter) rest();
    if (halt(attempt_)) return true;
  }
  attempt_.restore(start);
  return false;
}

/// An act may have been done when what it sets off was still locked.
void Search::repeatWithNewKeys(const World& before) {
  const World& world = attempt_.world();
  if (world.inventory == before.inventory) return;
  const auto hasNewKey = [&](ElevatorIndex index) {
    const auto& key = world.loadedLevel->program.elevators[index].key;
    return key && world.carries(*key) && !before.carries(*key);
  };
  for (const ActIndex index : acts_.indices()) {
    if (std::ranges::any_of(wiring_.effectsOf(acts_[index].address).elevators, hasNewKey))
      toRepeat_.insert(index);
  }
}

bool Search::pursue(Goal goal) {
  ++actsTried_;
  Checkpoint before{attempt_.mark(), goals_.size()};
  toRepeat_.erase(goal.act);
  goals_.push_back(goal);
  if (!perform(goals_.back())) {
    goals_.pop_back();
    failed_.insert(goal.act);
    return false;
  }
  const Act& act = acts_[goal.act];
  retries_.clear();
  observe(act);
  const Playing::State& state = attempt_.playing.state;
  const bool isNew = std::ranges::any_of(state.stopsReached, [&](const auto& stop) {
    return !before.mark.state.stopsReached.contains(stop) && act.address &&
           std::ranges::count(wiring_.effectsOf(act.address).elevators, stop.first) != 0;
  });
  if (isNew || (act.events.has(events::prop) && state.timesDone[goal.act] < 4))
    toRepeat_.insert(goal.act);
  repeatWithNewKeys(before.mark.state.world);
  if (act.kind != Act::Kind::Clear && (isNew || act.object || state.timesDone[goal.act] == 1))
    ++progress_;
  if (checkpoints_.size() == maxCheckpoints) {
    std::size_t position = 0;
    std::erase_if(checkpoints_, [&](const Checkpoint&) { return position++ % 2 == 1; });
  }
  checkpoints_.push_back(std::move(before));
  return true;
}

bool Search::tryNearestAct(Scope scope) {
  // The share of its distance that counts for an act which leads to the ending.
  constexpr std::array endingShares{0.3, 1.0, 0.05};
  const double endingShare = endingShares.at(round_.slot() % endingShares.size());
  std::unordered_multimap<int, ActIndex> startingAt;
  double leastShare = 1;
  for (const ActIndex index : acts_.indices()) {
    if (!isWorthTrying(index, scope)) continue;
    if (std::exchange(placesWhenSought_[index], places_.sectorsReached() + progress_) !=
        places_.sectorsReached() + progress_)
      traveller_.findApproaches(index);
    for (const MoveIndex move : acts_[index].approaches) {
      if (places_[move].kind == Move::Kind::Fall && scope != Scope::NoWayBack) continue;
      startingAt.emplace(places_[move].from.value(), index);
      if (acts_[index].isForEnding) leastShare = endingShare;
    }
  }
  if (startingAt.empty()) return false;
  WaysTo waysBack{places_, here_,
                  [&](const Move& move) { return routes_.mayWork(attempt_.world(), move); }};
  std::pair<double, ActIndex> best{HUGE_VAL, {}};
  routes_.measureUntil(attempt_.world(), here_, [&](PlaceIndex place, double cost) {
    for (auto [each, end] = startingAt.equal_range(place.value()); each != end; ++each) {
      const std::pair option{cost * (acts_[each->second].isForEnding ? endingShare : 1),
                             each->second};
      if (option < best && (scope == Scope::NoWayBack || waysBack.leadFrom(place))) best = option;
    }
    return cost * leastShare > best.first;
  });
  if (!best.second) return false;
  const bool isPatient =
      startedOverWith_ == Traveller::Resort::Trials && traveller_.resort == startedOverWith_;
  pursue({best.second, isPatient && acts_[best.second].address});
  return true;
}

bool Search::clearObstacles() {
  const std::size_t goals = goals_.size();
  while (tryNearestAct(Scope::Obstacles)) here_ = traveller_.locate();
  if (goals_.size() == goals) return false;
  ++progress_;
  return true;
}

bool Search::findJumps(std::size_t tries) {
  seeksJumps_ = true;
  const auto search = [&](JumpFinder::ShutMoves shutMoves) {
    const Bounds everywhere{MapPoint{-HUGE_VAL}, MapPoint{HUGE_VAL}};
    return jumps_.search(attempt_.world(), here_, everywhere, tries, shutMoves);
  };
  return search(JumpFinder::ShutMoves::Passable) ||
         (!routes_.barriersMet.empty() && search(JumpFinder::ShutMoves::Impassable));
}

/// Whether anything that could not be seen before can now be shot, as when a cover has opened.
bool Search::comesIntoSight() {
  bool isAnySeen = false;
  for (const ActIndex index : acts_.indices()) {
    if (!acts_[index].approaches.empty() || !isWorthTrying(index, Scope::FromAfar)) continue;
    traveller_.findApproaches(index);
    isAnySeen |= !acts_[index].approaches.empty();
  }
  return isAnySeen;
}

bool Search::waitForChange() {
  const World& world = attempt_.world();
  const Attempt::Mark start = attempt_.mark();
  const std::size_t sectors = places_.sectorsReached();
  const auto countPossible = [&] {
    return std::ranges::count_if(
        acts_.indices(), [&](ActIndex index) { return isWorthTrying(index, Scope::FromAfar); });
  };
  const auto possible = countPossible();
  explored_.clear();
  // Ten seconds at a time, so as not to wait for longer than it takes.
  for (int waits = 0; waits < 9; ++waits) {
    attempt_.waitUntil(10s, [] { return false; });
    if (world.player.death) break;
    updatePlaces();
    if (countPossible() > possible || (waits % 4 == 0 && comesIntoSight())) return true;
    if (places_.sectorsReached() > sectors) break;
  }
  attempt_.restore(start);
  return places_.sectorsReached() > sectors;
}

/// Lets what the latest act set off come to rest, so that the other means see the level as it
/// stays.
bool Search::waitForLatestAct() {
  if (goals_.empty() || goals_.back().waitsAfter) return false;
  const World& world = attempt_.world();
  const auto& elevators = wiring_.effectsOf(acts_[goals_.back().act].address).elevators;
  if (!isAnyBusy(world, elevators)) return false;
  const Attempt::Mark start = attempt_.mark();
  goals_.back().waitsAfter = true;
  attempt_.waitUntil(20s, [&] { return !isAnyBusy(world, elevators); });
  if (world.player.death) {
    attempt_.restore(start);
    return false;
  }
  ++progress_;
  return true;
}

/// New places may have made a way, but an act that keeps failing from one spot is left alone.
bool Search::retryFailures() {
  constexpr int maxRetries = 2;
  routes_.givenUp.clear();
  return std::erase_if(failed_, [&](ActIndex act) { return ++retries_[act] <= maxRetries; }) != 0;
}

bool Search::forgetFailures() {
  retries_.clear();
  const bool hasAny = !failed_.empty() || !routes_.givenUp.empty();
  failed_.clear();
  routes_.givenUp.clear();
  return hasAny;
}

bool Search::allowTrials() {
  if (traveller_.resort != Traveller::Resort::None) return false;
  traveller_.resort = Traveller::Resort::Trials;
  routes_.takesFailedMoves = true;
  ++progress_;
  forgetFailures();
  return true;
}

bool Search::tryOpenings() {
  const std::size_t sectors = places_.sectorsReached();
  places_.addUnmadeMoves(attempt_.world());
  return places_.sectorsReached() > sectors;
}

bool Search::allowGoto() {
  if (round_.value() != 0) throw GotoNeeded{};
  if (std::exchange(traveller_.resort, Traveller::Resort::Goto) == Traveller::Resort::Goto)
    return false;
  traveller_.workForOneAct = Traveller::usualWork / 3; // a goto follows what cannot be done soon
  ++progress_;
  forgetFailures();
  return true;
}

bool Search::tryHarder() {
  constexpr std::uint64_t mostWork = 240'000;
  if (traveller_.workForOneAct >= mostWork || traveller_.resort == Traveller::Resort::Goto)
    return false;
  traveller_.workForOneAct = mostWork;
  return forgetFailures();
}

/// A level that ends as the player walks in does so before that act has been noted.
void Search::keepAsBest() {
  const World& world = attempt_.world();
  const SectorIndex here = playerBody(world).sector;
  const std::vector<Deed>& deeds = attempt_.playing.deeds;
  for (const ActIndex index : acts_.indices()) {
    const Act& act = acts_[index];
    if (act.kind != Act::Kind::Walk || !act.isForEnding || start_.state.world.complete) continue;
    const bool isHere =
        act.address.sector == here ||
        (act.address.wall && world.geometry.wall(act.address.wallRef()).adjoin.sector == here);
    if (!isHere) continue;
    if (deeds.empty() || !deeds.back().act || acts_[deeds.back().act].address != act.address)
      attempt_.note(Deed::Kind::Act, index);
    break;
  }
  best_ = attempt_.playing;
}

bool Search::run() {
  // A slow means is not tried again until something has changed.
  const auto once = [&](std::string_view name, const auto& means) {
    const std::size_t now = progress_ + places_.sectorsReached() + 1;
    if (progressWhenTried_[name] == now) return false;
    if (means() && name != "forget") return true;
    progressWhenTried_[name] = now;
    return false;
  };
  // A plan with a gap is better than no answer in time.
  constexpr std::uint64_t workBeforeGoto = 3'500'000;
  const auto isOverdue = [&] {
    return attempt_.work() > workBeforeGoto && traveller_.resort == Traveller::Resort::Trials;
  };
  // A large level has slower ticks and longer routes, so it can afford less work.
  const auto cannotStartOver = [&] {
    constexpr std::uint64_t maxWorkTimesPlaces = 25'000'000'000;
    return startedOverWith_ == Traveller::Resort::None &&
           attempt_.work() * places_.size() > maxWorkTimesPlaces;
  };
  try {
    if (attempt_.world().complete) throw LevelCompleted{};
    for (bool progresses = true; progresses;) {
      poll();
      here_ = traveller_.locate();
      updatePlaces();
      progresses =
          tryLockAtHand() || tryNearestAct(Scope::Near) || tryNearestAct(Scope::FromAfar) ||
          once("jumps", [&] { return findJumps(JumpFinder::quickTries); }) ||
          once("repeat", [&] { return repeatAnAct(); }) ||
          once("forget", [&] { return retryFailures(); }) || tryNearestAct(Scope::FromAfar) ||
          tryNearestAct(Scope::NoWayBack) || once("wait", [&] { return waitForChange(); }) ||
          waitForLatestAct() || once("repeats", [&] { return exploreRepeats(); }) ||
          once("combinations", [&] { return tryAllCombinations(); }) || clearObstacles() ||
          once("more jumps", [&] { return findJumps(JumpFinder::thoroughTries); }) ||
          returnToFurthest() || (isOverdue() && allowGoto()) ||
          once("back", [&] { return goBack(); }) || allowTrials() || tryOpenings() ||
          (cannotStartOver() && allowGoto()) || startOver() || tryHarder() || allowGoto();
    }
  } catch (const LevelCompleted&) {
    keepAsBest();
  } catch (const GotoNeeded&) {
    return false;
  }
  return best_.has_value();
}

} // namespace adjoin::solver
