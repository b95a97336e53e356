#include "world/solve/routes.hpp"

#include <bit>
#include <queue>

namespace adjoin::solver {
namespace {

std::uint64_t withChange(std::uint64_t hash, Shape shape) {
  return mixed(hash + static_cast<std::uint64_t>(shape), 1);
}

} // namespace

Condition Routes::unmet(const World& world, const Move& move) const {
  Condition differing;
  if (!move.condition) return differing;
  for (const auto& [sector, shape] : places_[move.condition]) {
    if (shapeOf(world, sector) != shape) differing.emplace_back(sector, shape);
  }
  return differing;
}

std::uint64_t Routes::keyOf(std::uint64_t change, const Move& move) const {
  const Footing& from = places_[move.from].footing;
  const bool isRide = move.kind == Move::Kind::Ride;
  change = mixed(change, isRide ? places_[move.to].footing.feet.y : from.sector.value());
  return mixed(mixed(change, from.feet.y), static_cast<int>(move.kind));
}

std::uint64_t Routes::keyOf(const Move& move) const {
  return keyOf(static_cast<std::uint64_t>(move.condition.value()), move);
}

std::uint64_t Routes::wayOf(const Move& move) const {
  return mixed(mixed(2, places_[move.from].footing.sector.value()),
               places_[move.to].footing.sector.value());
}

void Routes::noteShut(const World& world, const Move& move) {
  for (const auto& [sector, shape] : unmet(world, move)) {
    barriersMet.insert(sector);
    hasEverGivenUpIn_[places_[move.from].footing.sector] = 1;
    provedShut_.insert(wayOf(move));
  }
}

bool Routes::mayWork(const World& world, const Move& move) const {
  return move.failures == 0 &&
         (!move.condition || hasEverGivenUpIn_[places_[move.from].footing.sector] == 0 ||
          !provedShut_.contains(wayOf(move)) || unmet(world, move).empty());
}

void Routes::giveUpOnAllLike(const Move& move) {
  hasEverGivenUpIn_[places_[move.from].footing.sector] = 1;
  givenUp.insert(wayOf(move));
}

void Routes::giveUpOn(const World& world, const Move& move) {
  hasEverGivenUpIn_[places_[move.from].footing.sector] = 1;
  std::uint64_t change = 0;
  for (const auto& [sector, shape] : unmet(world, move)) change = withChange(change, shape);
  if (move.kind != Move::Kind::Ride && change != 0) givenUp.insert(keyOf(change, move));
  givenUp.insert(keyOf(move));
}

const Routes::Change& Routes::changeFor(const World& world, ConditionIndex condition) {
  auto& change = changes_[condition];
  if (!change) {
    change.emplace();
    for (const auto& [sector, shape] : places_[condition]) {
      if (!shapes_[sector]) shapes_[sector] = shapeOf(world, sector);
      if (shapes_[sector] == shape) continue;
      change->hash = withChange(change->hash, shape);
      change->bits |= std::uint64_t{1} << withChange(0, shape) % 64;
      change->isSought |= std::ranges::count(sought, sector) != 0;
    }
  }
  return *change;
}

/// `countedBits` has the bits of the changes that the move before needed. Those count as one.
double Routes::extraCostOf(const World& world, const Move& move, std::uint64_t countedBits) {
  constexpr double changeCost = 25;
  constexpr double failedCost = 5000;
  double cost = 0;
  bool isGivenUp = false;
  if (!move.condition) {
    isGivenUp = move.failures != 0 && givenUp.contains(keyOf(move));
  } else {
    const Change& change = changeFor(world, move.condition);
    if (change.isSought) return HUGE_VAL;
    if (change.bits != 0)
      cost += changeCost * std::max(std::popcount(change.bits & ~countedBits), 1);
    isGivenUp = hasEverGivenUpIn_[places_[move.from].footing.sector] != 0 &&
                (givenUp.contains(keyOf(move)) ||
                 (change.bits != 0 &&
                  (givenUp.contains(keyOf(change.hash, move)) || givenUp.contains(wayOf(move)))));
  }
  if (isGivenUp || ((move.failures != 0 || needsTrials(move)) && !takesFailedMoves))
    return HUGE_VAL;
  return move.failures != 0 ? cost + failedCost : cost;
}

PlaceIndex Routes::measure(const World& world, PlaceIndex start,
                           std::span<const PlaceIndex> goals) {
  IndexedVector<PlaceIndex, std::uint8_t> isGoal(places_.size());
  Bounds area;
  for (const PlaceIndex goal : goals) {
    isGoal[goal] = 1;
    area.include(places_[goal].footing.point());
  }
  return measureUntil(
      world, start, [&](PlaceIndex place, double) { return isGoal[place] != 0; },
      goals.empty() ? std::nullopt : std::optional{area});
}

PlaceIndex Routes::measureUntil(const World& world, PlaceIndex start,
                                const std::function<bool(PlaceIndex, double)>& isFarEnough,
                                const std::optional<Bounds>& towards) {
  costs_.assign(places_.size(), HUGE_VAL);
  arrivedBy_.assign(places_.size(), {});
  changes_.assign(places_.conditionCount(), std::nullopt);
  shapes_.assign(world.geometry.level().sectors.size(), std::nullopt);

  const auto wayLeftFrom = [&](MapPoint point) {
    return towards ? glm::distance(point, glm::clamp(point, towards->low, towards->high)) : 0;
  };
  IndexedVector<PlaceIndex, std::uint8_t> isSettled(places_.size());
  using Entry = std::pair<float, PlaceIndex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  waiting.emplace(costs_[start] = 0, start);
  while (!waiting.empty()) {
    const PlaceIndex place = waiting.top().second;
    waiting.pop();
    if (std::exchange(isSettled[place], 1) != 0) continue;
    const double cost = costs_[place];
    if (isFarEnough(place, cost)) return place;
    // Most of the time would otherwise go on waiting for memory.
    if (!waiting.empty()) __builtin_prefetch(places_[waiting.top().second].out.data());
    for (const Neighbour& next : places_[place].out) __builtin_prefetch(&places_[next.move]);
    const ConditionIndex before =
        arrivedBy_[place] ? places_[arrivedBy_[place]].condition : ConditionIndex{};
    const std::uint64_t countedBits = before ? changeFor(world, before).bits : 0;
    for (const auto& [index, to, effort] : places_[place].out) {
      if (costs_[to] <= cost + effort || isSettled[to] != 0) continue;
      const Move& move = places_[index];
      if (const double total = cost + (effort + extraCostOf(world, move, countedBits));
          total < costs_[to]) {
        costs_[to] = total;
        waiting.emplace(total + wayLeftFrom(move.aim), to);
        arrivedBy_[to] = index;
        __builtin_prefetch(&places_[to].out);
      }
    }
  }
  return {};
}

std::vector<MoveIndex> Routes::routeTo(PlaceIndex place) const {
  std::vector<MoveIndex> route;
  for (; arrivedBy_[place]; place = places_[route.back()].from) route.push_back(arrivedBy_[place]);
  std::ranges::reverse(route);
  return route;
}

WaysTo::WaysTo(const Places& places, PlaceIndex goal, std::function<bool(const Move&)> isPassable)
    : places_{places}, isPassable_{std::move(isPassable)}, leads_(places.size()) {
  add(goal);
  for (const Neighbour& neighbour : places[goal].out) {
    if (places[neighbour.move].kind == Move::Kind::Walk) add(neighbour.place);
  }
}

void WaysTo::add(PlaceIndex place) {
  if (std::exchange(leads_[place], 1) == 0) found_.push_back(place);
}

bool WaysTo::leadFrom(PlaceIndex place) {
  while (leads_[place] == 0 && next_ < found_.size()) {
    for (const Neighbour& neighbour : places_[found_[next_++]].in) {
      if (leads_[neighbour.place] == 0 && isPassable_(places_[neighbour.move]))
        add(neighbour.place);
    }
  }
  return leads_[place] != 0;
}

} // namespace adjoin::solver
