#include "world/solve/travel.hpp"

#include "world/player/aiming.hpp"
#include "world/player/player.hpp"

namespace adjoin::solver {

using namespace std::chrono_literals;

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
  if (acts_[act].isEntering() && acts_[act].approaches.empty()) acts_.findWaysInto(places_, act);
  if (!acts_[act].isDoneFromAfar() || !isPossible(attempt_.world(), acts_[act])) return;
  probe_.copy(attempt_.world());
  acts_.findApproachesTo(places_, probe_, act);
}

/// The player is close to the item, but may be up on the edge of something, or just below it.
bool Traveller::take(ObjectIndex item) {
  const World& world = attempt_.world();
  const auto isTaken = [&] { return !world.bodies[item].sector && !world.player.death; };
  if (isTaken()) return true;
  const Attempt::Mark start = attempt_.mark();
  const MapPoint place = onMap(world.bodies[item].position);
  for (const double x : {0, -3, 3}) {
    for (const double z : {0, -3, 3}) {
      const Waypoint beside{place + MapPoint{x, z}};
      std::ignore = follow(attempt_, {&beside, 1}, Pace::Walk, AtEnd::Stop);
      if (!isTaken() && beside.point == place)
        std::ignore = leap(attempt_, {place, Pace::Creep, 0});
      if (isTaken()) return true;
      attempt_.restore(start);
    }
  }
  return false;
}

std::optional<Aim> Traveller::waitForAim(const Act& act) {
  const World& world = attempt_.world();
  if (!isPossible(world, act)) {
    const auto causes = wiring_.causesOf(act.address);
    attempt_.waitUntil(60s, [&] { return isPossible(world, act) || !isAnyBusy(world, causes); });
    if (!isPossible(world, act)) return std::nullopt;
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
  return aim;
}

bool Traveller::doHere(ActIndex index) {
  const Act& act = acts_[index];
  const World& world = attempt_.world();
  if (act.kind == Act::Kind::Take) return take(act.object);
  if (act.kind == Act::Kind::Walk) {
    attempt_.note(Deed::Kind::Act, index);
    if (act.events.has(events::enter) && !wiring_.driversOf(act.address.sector).empty())
      mover_.getClearOfEdges();
    return !act.events.has(events::land) || act.events.has(events::enter) ||
           leap(attempt_, {onMap(playerBody(world).position), Pace::Creep, 0});
  }
  auto aim = waitForAim(act);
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
    const auto startOf = [&](MoveIndex move) { return places_[move].from; };
    std::vector<PlaceIndex> goals(left.size());
    std::ranges::transform(left, goals.begin(), startOf);
    if (place) goals.push_back(place);
    const PlaceIndex goal = routes_.measure(attempt_.world(), here, goals);
    if (!goal) return false;
    std::vector<MoveIndex> route = routes_.routeTo(goal);
    const auto approach = std::ranges::find(left, goal, startOf);
    if (approach != left.end()) route.push_back(*approach);

    const Attempt::Mark start = attempt_.mark();
    const MoveIndex failed = followRoute(route);
    if (!failed) return true;
    if (!place && hasEntered(acts_[underWay_.back()], start) && drift()) return true;
    if (ruleOut(failed, start, driftedPast) && approach != left.end() && failed == *approach)
      left.erase(approach);
  }
  return false;
}

/// Keeps later routes off a move that has failed, unless it deserves another try. Returns whether
/// it has done so.
bool Traveller::ruleOut(MoveIndex failed, const Attempt::Mark& start,
                        std::set<MoveIndex>& driftedPast) {
  Move& move = places_[failed];
  const bool isBarred = move.kind == Move::Kind::Ride || move.failures != 0 ||
                        !routes_.unmet(attempt_.world(), move).empty();
  routes_.hasFailedOnPlatform |=
      underWay_.size() == 1 && wiring_.isEndlessPlatform(places_[move.to].footing.floor);
  if (isOutOfWork()) {
    // Every other act beyond this barrier would use up its work here too.
    if (underWay_.size() == 1 && isBarred) routes_.giveUpOnAllLike(move);
    return false;
  }
  if (isBarred) {
    if (underWay_.size() == 1) routes_.noteShut(attempt_.world(), move);
    routes_.giveUpOn(attempt_.world(), move);
    attempt_.restore(start);
    routes_.giveUpOn(attempt_.world(), move);
    return true;
  }
  // A move that a current carried the player past may work another time.
  const MapPoint before = footingOf(attempt_.world()).point();
  if (!drift())
    attempt_.restore(start);
  else if (glm::distance(before, footingOf(attempt_.world()).point()) > 8 &&
           driftedPast.insert(failed).second)
    return false;
  move.failures = 1;
  return true;
}

/// A conveyor may take the player out of a sector again before the move into it has ended.
bool Traveller::hasEntered(const Act& act, const Attempt::Mark& since) const {
  const auto& entered = attempt_.playing.state.lastEntered;
  const auto found = entered.find(act.address.sector);
  return act.isEntering() && found != entered.end() && found->second > since.state.world.now &&
         wiring_.carries(attempt_.world(), act.address.sector);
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
  if (resort != Resort::Goto || underWay_.size() > 1 || attempt_.world().player.death) return 0;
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

/// Gets past a first move that is no plain walk. Returns how many moves it got past.
std::size_t Traveller::getPast(std::span<const MoveIndex> route) {
  const Move move = places_[route.front()];
  // Steering may well get onto a moving platform, and then find no way off it.
  const bool startsWithTrials = routes_.needsTrials(move) && underWay_.size() == 1;
  if (const std::size_t crossed = startsWithTrials ? cross(route) : 0; crossed != 0) return crossed;
  if ((move.kind == Move::Kind::Ride || rideTo(move.from, move.condition)) && overcome(move))
    return 1;
  const std::size_t crossed = startsWithTrials ? 0 : cross(route);
  return crossed != 0 ? crossed : skipOver(route);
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

    const std::size_t passed = getPast(route);
    if (passed == 0) return route.front();
    route = route.subspan(passed);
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

} // namespace adjoin::solver
