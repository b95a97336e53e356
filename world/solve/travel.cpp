#include "world/solve/travel.hpp"

#include "world/player/aiming.hpp"
#include "world/player/player.hpp"

namespace adjoin::solver {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxNesting = 4;

std::uint64_t shapesOf(const World& world, std::span<const SectorIndex> sectors) {
  std::uint64_t hash = 0;
  for (const SectorIndex sector : sectors)
    hash = mixed(hash + static_cast<std::uint64_t>(shapeOf(world, sector)), 1);
  return hash;
}

bool isDoneFromAfar(const Act& act) {
  return act.object || act.kind == Act::Kind::Shoot || act.kind == Act::Kind::Explode;
}

} // namespace

PlaceIndex Traveller::locate() {
  const World& world = attempt_.world();
  halt(attempt_);
  const auto& drivers = wiring_.driversOf(footingOf(world).floor);
  attempt_.waitUntil(60s, [&] {
    return std::ranges::none_of(drivers, [&](ElevatorIndex index) {
      const Drive drive = world.loadedLevel->program.elevators[index].drive;
      const bool carries =
          drive != Drive::Ceiling && drive != Drive::Spin && reshapes(drive) != Reshapes::Nothing;
      return carries && isBusy(world, index) && world.elevators[index].wake < world.now;
    });
  });
  // A level can start the player partly inside a wall, where no probe can stand.
  probe_.copy(world);
  for (int yaw = 0; yaw < 360 && !world.player.death && !probe_.stand(footingOf(world));
       yaw += 45) {
    const Attempt::Mark before = attempt_.mark();
    attempt_.hold({.forward = 1, .yaw = yaw});
    attempt_.waitUntil(150ms, [] { return false; });
    if (!halt(attempt_) || !probe_.stand(footingOf(world))) attempt_.restore(before);
  }
  return places_.locate(world);
}

void Traveller::findApproaches(ActIndex act) {
  if (!isDoneFromAfar(acts_[act]) || !isPossible(attempt_.world(), acts_[act])) return;
  probe_.copy(attempt_.world());
  acts_.findApproachesTo(places_, probe_, act);
}

bool Traveller::doHere(ActIndex index) {
  const Act& act = acts_[index];
  const World& world = attempt_.world();
  if (act.kind == Act::Kind::Take) {
    const auto isThere = [&] { return bool{world.bodies[act.object].sector}; };
    const Waypoint item{onMap(world.bodies[act.object].position)};
    if (isThere()) std::ignore = follow(attempt_, {&item, 1}, Pace::Walk, AtEnd::Stop);
    if (isThere()) std::ignore = leap(attempt_, {item.point, Pace::Creep, 0});
    return !isThere();
  }
  if (act.kind == Act::Kind::Walk) {
    attempt_.note(Deed::Kind::Act, index);
    return !act.events.has(events::land) || act.events.has(events::enter) ||
           leap(attempt_, {onMap(playerBody(world).position), Pace::Creep, 0});
  }
  if (!isPossible(world, act)) {
    const auto causes = wiring_.causesOf(act.address);
    attempt_.waitUntil(60s, [&] { return isPossible(world, act) || !isAnyBusy(world, causes); });
    if (!isPossible(world, act)) return false;
  }
  auto aim = aimFor(world, act);
  for (const bool crouches : {false, true}) {
    if (aim) break;
    attempt_.hold({.crouch = crouches});
    attempt_.waitUntil(600ms, [&] { return (aim = aimFor(world, act)).has_value(); });
  }
  if (!aim && act.kind != Act::Kind::Use) {
    // A shield that goes round the target leaves a gap now and then.
    attempt_.hold({});
    attempt_.waitUntil(5s, [&] { return (aim = aimFor(world, act)).has_value(); });
  }
  // Each enemy in the way takes a shot.
  for (int shots = 0; aim && shots < 8; ++shots, aim = aimFor(world, act)) {
    attempt_.hold({.crouch = world.player.held.crouch, .yaw = aim->yaw, .pitch = aim->pitch});
    const bool shoots = act.kind != Act::Kind::Use && act.kind != Act::Kind::Explode;
    const ObjectIndex hit = shoots ? shotFrom(world, playerEye(world)).object : ObjectIndex{};
    const bool carries = act.item && world.carries(*act.item);
    attempt_.execute(shoots ? Command{commands::Shoot{}}
                     : act.kind == Act::Kind::Use
                         ? Command{commands::Use{carries ? act.item : std::nullopt}}
                         : Command{commands::Explode{}});
    if (hit && hit != act.object) continue;
    attempt_.note(Deed::Kind::Act, index);
    attempt_.hold({.pitch = 0});
    attempt_.tick();
    attempt_.tick();
    return true;
  }
  return false;
}

bool Traveller::perform(ActIndex index) {
  constexpr int maxApproachesTried = 3;
  if (underWay_.empty()) {
    workLimit_ = attempt_.work() + workForOneAct;
    routes_.sought.clear();
  }
  const Act& act = acts_[index];
  struct Nesting {
    std::vector<ActIndex>& acts;
    ~Nesting() { acts.pop_back(); }
  } const nesting{underWay_};
  underWay_.push_back(index);
  const Attempt::Mark start = attempt_.mark();
  const auto succeed = [&] {
    auto& times = attempt_.playing.state.timesDone[index];
    times = static_cast<std::uint8_t>(std::min(times + 1, 255));
    return true;
  };
  const bool isAimed = act.kind != Act::Kind::Take && act.kind != Act::Kind::Walk;
  if (isAimed && halt(attempt_) && aimFor(attempt_.world(), act) && doHere(index)) return succeed();
  findApproaches(index);

  std::vector<MoveIndex> approaches = act.approaches;
  for (int tries = 0; tries < maxApproachesTried && !approaches.empty(); ++tries) {
    const bool arrived = travel(approaches);
    const bool wasTakenOnTheWay = act.kind == Act::Kind::Take &&
                                  !attempt_.world().bodies[act.object].sector &&
                                  start.state.world.bodies[act.object].sector;
    if ((arrived || wasTakenOnTheWay) && !attempt_.world().player.death && doHere(index))
      return succeed();
    const glm::dvec3 here = playerBody(attempt_.world()).position;
    attempt_.restore(start);
    if (!arrived) break;
    std::erase_if(approaches, [&](MoveIndex move) {
      return glm::distance(places_[places_[move].to].footing.feet, here) < 3;
    });
  }
  attempt_.restore(start);
  return false;
}

bool Traveller::travel(std::span<const MoveIndex> approaches, PlaceIndex place) {
  const int maxRoutes = underWay_.size() == 1 ? 40 : 8;
  std::vector<MoveIndex> left{approaches.begin(), approaches.end()};
  std::set<MoveIndex> driftedPast;
  for (int routes = 0; routes < maxRoutes && !isOutOfWork(); ++routes) {
    const PlaceIndex here = locate();
    if (attempt_.world().player.death) return false;
    std::vector<PlaceIndex> goals;
    for (const MoveIndex move : left) goals.push_back(places_[move].from);
    if (place) goals.push_back(place);
    const PlaceIndex goal =
        goals.empty() ? PlaceIndex{} : routes_.measure(attempt_.world(), here, goals);
    if (!goal) return false;
    std::vector<MoveIndex> route = routes_.routeTo(goal);
    const auto approach =
        std::ranges::find(left, goal, [&](MoveIndex move) { return places_[move].from; });
    if (approach != left.end()) route.push_back(*approach);

    const Attempt::Mark start = attempt_.mark();
    const MoveIndex failed = followRoute(route);
    if (!failed) return true;
    Move& move = places_[failed];
    const bool isBarred = move.kind == Move::Kind::Ride || move.failures != 0 ||
                          !routes_.unmet(attempt_.world(), move).empty();
    if (isOutOfWork()) return false;
    if (isBarred) {
      routes_.giveUpOn(attempt_.world(), move);
      attempt_.restore(start);
      routes_.giveUpOn(attempt_.world(), move);
    } else {
      // A move that a current carried the player past may work another time.
      const MapPoint before = footingOf(attempt_.world()).point();
      if (!drift())
        attempt_.restore(start);
      else if (glm::distance(before, footingOf(attempt_.world()).point()) > 8 &&
               driftedPast.insert(failed).second)
        continue;
      move.failures = 1;
    }
    if (approach != left.end() && failed == *approach) left.erase(approach);
  }
  return false;
}

/// Lets a current or a conveyor carry the player as far as it will. Returns whether the player
/// lives.
bool Traveller::drift() {
  if (!halt(attempt_)) return false;
  MapPoint before{HUGE_VAL};
  attempt_.waitUntil(15s, [&] {
    const MapPoint here = onMap(playerBody(attempt_.world()).position);
    return glm::distance(std::exchange(before, here), here) < 0.02;
  });
  return halt(attempt_);
}

/// A lift that the player has stepped onto may be at another height than the route counted on.
bool Traveller::rideTo(PlaceIndex place, ConditionIndex condition) {
  const Footing here = footingOf(attempt_.world());
  const Footing& there = places_[place].footing;
  if (!condition || here.floor != there.floor || wiring_.driversOf(here.floor).empty() ||
      std::abs(here.feet.y - there.feet.y) < 2) {
    return true;
  }
  return overcome({.from = place, .to = place, .condition = condition, .kind = Move::Kind::Ride});
}

/// Goes by `goto` to the route's first place where the player can stand now, if that is allowed.
/// Returns how many moves that was.
std::size_t Traveller::skipOver(std::span<const MoveIndex> route) {
  if (!routes_.takesFailedMoves || underWay_.size() > 1 || attempt_.world().player.death) return 0;
  probe_.copy(attempt_.world());
  for (std::size_t i = 0; i < route.size(); ++i) {
    const Move& move = places_[route[i]];
    if (!probe_.stand(places_[move.to].footing)) continue;
    mover_.skip(move);
    workLimit_ = attempt_.work() + workForOneAct;
    return i + 1;
  }
  return 0;
}

MoveIndex Traveller::followRoute(std::span<const MoveIndex> route) {
  if (route.empty()) return {};
  const MoveIndex last = route.back();
  while (!route.empty()) {
    if (const std::size_t walked = mover_.walk(route); walked != 0) {
      route = route.subspan(walked);
      continue;
    }
    // A lift may have left with the player before the player got to the middle of it.
    const SectorIndex floor = footingOf(attempt_.world()).floor;
    const auto onward = std::ranges::find_if(route, [&](MoveIndex each) {
      return places_[each].kind == Move::Kind::Ride ||
             places_[places_[each].from].footing.floor != floor;
    });
    if (onward != route.end() && places_[*onward].kind == Move::Kind::Ride &&
        places_[places_[*onward].from].footing.floor == floor)
      route = route.subspan(onward - route.begin());

    const Move move = places_[route.front()];
    if ((move.kind != Move::Kind::Ride && !rideTo(move.from, move.condition)) || !overcome(move)) {
      const std::size_t skipped = skipOver(route);
      if (skipped == 0) return route.front();
      route = route.subspan(skipped - 1);
    }
    route = route.subspan(1);
  }
  const Move& move = places_[last];
  const bool isIntoLift = places_[move.from].footing.floor != places_[move.to].footing.floor;
  if (isIntoLift || !move.condition) return {};
  if (!rideTo(move.to, move.condition)) return last;
  const MapPoint end = places_[move.to].footing.point();
  if (move.kind == Move::Kind::Walk && glm::distance(footingOf(attempt_.world()).point(), end) > 4)
    mover_.make(move);
  return {};
}

bool Traveller::waitAndMake(const Move& move, std::span<const SectorIndex> barriers) {
  const World& world = attempt_.world();
  std::vector<ElevatorIndex> causes;
  for (const SectorIndex sector : barriers)
    std::ranges::copy(wiring_.causesOf(sector), std::back_inserter(causes));
  const TickRate rate = world.tickRate();
  const Ticks interval = rate.ticksAt(move.kind == Move::Kind::Jump   ? 250ms
                                      : move.kind == Move::Kind::Ride ? 17ms
                                                                      : 100ms);
  const Ticks end = world.now + rate.ticksAt(120s);
  const std::uint64_t workBefore = attempt_.work() - static_cast<std::uint64_t>(world.now.count);
  if (move.kind == Move::Kind::Ride && move.needsCrouch) attempt_.hold({.crouch = true});
  Ticks lastChange = world.now;
  std::optional<std::uint64_t> seen;
  std::set<std::uint64_t> everSeen;
  while (world.now < end && world.now - lastChange < rate.ticksAt(40s) && !world.player.death) {
    if (const std::uint64_t shapes = shapesOf(world, barriers);
        std::exchange(seen, shapes) != shapes) {
      if (everSeen.insert(shapes).second) lastChange = world.now;
      if (mover_.make(move)) return true;
      // Ticks that were gone back over count the failed tries.
      if (attempt_.work() - static_cast<std::uint64_t>(world.now.count) - workBefore > 6000)
        return false;
    }
    const auto& timers = world.objects.timers;
    const bool isDying = std::ranges::any_of(timers, [](const ObjectTimer& timer) {
      return timer.kind == ObjectTimer::Kind::FinishDying;
    });
    if (!isAnyBusy(world, causes) && !isDying) return false;
    for (Ticks waited; waited < interval; waited = waited + Ticks{1}) attempt_.tick();
  }
  return false;
}

std::vector<ActIndex> Traveller::actsThatOpen(std::span<const SectorIndex> barriers) {
  const World& world = attempt_.world();
  const glm::dvec3 here = playerBody(world).position;
  std::map<ActIndex, double> costs;
  for (const SectorIndex sector : barriers) {
    for (const auto& [index, hops] : acts_.reshaping(sector)) {
      const Act& act = acts_[index];
      if (std::ranges::count(underWay_, index) != 0 || !isPossible(world, act)) continue;
      double distance = isDoneFromAfar(act) && act.approaches.empty() ? 150 : HUGE_VAL;
      for (const MoveIndex move : act.approaches)
        distance = std::min(distance, glm::distance(here, places_[places_[move].to].footing.feet));
      const auto opener = openedBy_.find(sector);
      const double cost = distance + 15 * hops +
                          (act.kind == Act::Kind::Use    ? 0
                           : act.kind == Act::Kind::Walk ? 10
                                                         : 60) -
                          (opener != openedBy_.end() && opener->second == index ? 8 : 0);
      // An act that changes several of the barriers is likelier to be the one.
      if (cost < HUGE_VAL)
        costs[index] = costs.contains(index) ? std::min(cost, costs[index]) - 60 : cost;
    }
  }
  const auto indices = std::views::keys(costs);
  std::vector<ActIndex> found{indices.begin(), indices.end()};
  std::ranges::stable_sort(found, {}, [&](ActIndex index) { return costs[index]; });
  found.resize(std::min<std::size_t>(found.size(), underWay_.size() == 1 ? 6 : 3));
  return found;
}

/// Runs for the nearest part of a lift that has been set off from beside it.
bool Traveller::catchLift(const Footing& lift) {
  const Attempt::Mark start = attempt_.mark();
  std::vector<PlaceIndex> goals = places_.in(lift.floor);
  std::erase_if(goals, [&](PlaceIndex place) {
    return std::abs(places_[place].footing.feet.y - lift.feet.y) > 0.5;
  });
  const PlaceIndex goal =
      goals.empty() ? PlaceIndex{} : routes_.measure(attempt_.world(), locate(), goals);
  if (!goal) return false;
  std::vector<MoveIndex> route = routes_.routeTo(goal);
  const auto onto = std::ranges::find(
      route, lift.floor, [&](MoveIndex move) { return places_[places_[move].to].footing.floor; });
  route.erase(onto, route.end());
  if (!followRoute(route) && mover_.climbOnto(places_[goal].footing)) return true;
  attempt_.restore(start);
  return false;
}

bool Traveller::actAndMake(ActIndex act, const Move& move, std::span<const SectorIndex> barriers) {
  constexpr int maxRepeats = 8; // for a lift with several stops
  std::vector seen{shapesOf(attempt_.world(), barriers)};
  for (int repeats = 0; repeats < maxRepeats && !isOutOfWork(); ++repeats) {
    if (!perform(act)) return false;
    const Footing here = footingOf(attempt_.world());
    const Footing from = places_[move.from].footing;
    const bool isOnLift =
        here.floor == from.floor && !wiring_.driversOf(here.floor).empty() &&
        (move.kind == Move::Kind::Ride || glm::distance(here.point(), from.point()) < 8);
    if (!isOnLift && glm::distance(here.feet, from.feet) > 0.5) {
      underWay_.push_back(act);
      const std::vector sought = std::exchange(routes_.sought, {});
      const bool isBack =
          (move.kind == Move::Kind::Ride && catchLift(from)) || travel({}, move.from);
      routes_.sought = sought;
      underWay_.pop_back();
      if (!isBack) return false;
    }
    if (isOnLift && move.kind == Move::Kind::Ride &&
        glm::distance(from.point(), places_[move.to].footing.point()) < 8) {
      // By the switch the player may be in the way of the lift's door.
      const Waypoint middle{from.point()};
      std::ignore = follow(attempt_, {&middle, 1}, Pace::Run, AtEnd::Stop);
    }
    if (waitAndMake(move, barriers)) {
      for (const SectorIndex sector : barriers) openedBy_[sector] = act;
      return true;
    }
    // Such a lift may stop at a floor both on its way up and on its way down.
    const std::uint64_t shapes = shapesOf(attempt_.world(), barriers);
    const int mostTimes = move.kind == Move::Kind::Ride ? 2 : 1;
    if (attempt_.world().player.death || shapes == seen.back() ||
        std::ranges::count(seen, shapes) >= mostTimes)
      break;
    seen.push_back(shapes);
  }
  return false;
}

bool Traveller::overcome(const Move& move) {
  if (!move.condition) return mover_.make(move);
  if (isOutOfWork()) return false;
  std::vector<SectorIndex> barriers;
  const Condition unmet = routes_.unmet(attempt_.world(), move);
  for (const auto& [sector, shape] : unmet.empty() ? places_[move.condition] : unmet)
    barriers.push_back(sector);
  if (mover_.make(move)) return true;
  if (!halt(attempt_)) return false;
  const Attempt::Mark start = attempt_.mark();
  if (waitAndMake(move, barriers)) return true;
  // A door that is just closing has to be opened again.
  std::optional<Attempt::Mark> rested;
  if (!attempt_.world().player.death &&
      shapesOf(attempt_.world(), barriers) != shapesOf(start.state.world, barriers) &&
      glm::distance(footingOf(attempt_.world()).point(), footingOf(start.state.world).point()) < 1)
    rested = attempt_.mark();
  attempt_.restore(start);
  if (underWay_.size() >= maxNesting || (unmet.empty() && !rested)) return false;

  // What proves hopeless on the way to these acts may be so only for their sake.
  const auto givenUp = routes_.givenUp;
  const std::vector sought = routes_.sought;
  routes_.giveUpOn(attempt_.world(), move);
  // The way to a switch must not depend on the machine that the switch is wanted for.
  if (!unmet.empty()) {
    std::vector machine{unmet.front().first};
    for (const ElevatorIndex driver : wiring_.driversOf(machine.front()))
      std::ranges::copy(wiring_.sectorsOf(driver), std::back_inserter(machine));
    if (std::ranges::all_of(
            barriers, [&](SectorIndex each) { return std::ranges::count(machine, each) != 0; }))
      std::ranges::copy(machine, std::back_inserter(routes_.sought));
  }
  const auto tryActs = [&](bool isCumulative) {
    const Attempt::Mark before = attempt_.mark();
    for (const ActIndex act : actsThatOpen(barriers)) {
      if (actAndMake(act, move, barriers)) return true;
      if (!isCumulative || attempt_.world().player.death) attempt_.restore(before);
    }
    attempt_.restore(before);
    return false;
  };
  bool isMade = tryActs(false);
  if (!isMade && rested) {
    attempt_.restore(*rested);
    isMade = tryActs(false);
  }
  if (!isMade && underWay_.size() == 1 && actsThatOpen(barriers).size() > 1) isMade = tryActs(true);
  routes_.givenUp = givenUp;
  routes_.sought = sought;
  if (!isMade) attempt_.restore(start);
  return isMade;
}

} // namespace adjoin::solver
