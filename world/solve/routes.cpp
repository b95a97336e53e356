#include "world/solve/routes.hpp"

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

void Routes::giveUpOn(const World& world, const Move& move) {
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
      ++change->sectors;
      change->isSought |= std::ranges::count(sought, sector) != 0;
    }
  }
  return *change;
}

double Routes::costOf(const World& world, const Move& move) {
  constexpr double changeCost = 25;
  constexpr double failedCost = 5000;
  const Footing& from = places_[move.from].footing;
  double cost = glm::distance(from.point(), move.aim) + 0.5;
  if (move.needsCrouch) cost *= 2;
  if (move.kind == Move::Kind::Fall) cost += 10;
  if (move.kind == Move::Kind::Jump) cost += 60;
  // A rider who keeps to the middle is not caught under a ledge.
  if (move.kind == Move::Kind::Ride) cost = 40 + (move.isAtEdge ? 60 : 0);
  bool isGivenUp = false;
  if (!move.condition) {
    isGivenUp = move.failures != 0 && givenUp.contains(keyOf(move));
  } else {
    const Change& change = changeFor(world, move.condition);
    if (change.isSought) return HUGE_VAL;
    cost += changeCost * change.sectors;
    isGivenUp =
        !givenUp.empty() && (givenUp.contains(keyOf(move)) ||
                             (change.sectors != 0 && givenUp.contains(keyOf(change.hash, move))));
  }
  if (isGivenUp || (move.failures != 0 && !takesFailedMoves)) return HUGE_VAL;
  return move.failures != 0 ? cost + failedCost : cost;
}

PlaceIndex Routes::measure(const World& world, PlaceIndex start,
                           std::span<const PlaceIndex> goals) {
  costs_.assign(places_.size(), HUGE_VAL);
  arrivedBy_.assign(places_.size(), {});
  changes_.assign(places_.conditionCount(), std::nullopt);
  shapes_.assign(world.geometry.level().sectors.size(), std::nullopt);
  IndexedVector<PlaceIndex, std::uint8_t> isGoal(places_.size());
  for (const PlaceIndex goal : goals) isGoal[goal] = 1;

  using Entry = std::pair<double, PlaceIndex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  waiting.emplace(costs_[start] = 0, start);
  while (!waiting.empty()) {
    const auto [cost, place] = waiting.top();
    waiting.pop();
    if (cost > costs_[place]) continue;
    if (isGoal[place] != 0) return place;
    for (const MoveIndex index : places_[place].out) {
      const Move& move = places_[index];
      if (costs_[move.to] <= cost) continue;
      if (const double total = cost + costOf(world, move); total < costs_[move.to]) {
        waiting.emplace(costs_[move.to] = total, move.to);
        arrivedBy_[move.to] = index;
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

IndexedVector<PlaceIndex, std::uint8_t> Routes::leadingTo(PlaceIndex goal) const {
  IndexedVector<PlaceIndex, std::uint8_t> leads(places_.size());
  std::vector waiting{goal};
  for (const MoveIndex index : places_[goal].out) {
    if (places_[index].kind == Move::Kind::Walk) waiting.push_back(places_[index].to);
  }
  for (const PlaceIndex place : waiting) leads[place] = 1;
  while (!waiting.empty()) {
    const Place& place = places_[waiting.back()];
    waiting.pop_back();
    for (const MoveIndex index : place.in) {
      const Move& move = places_[index];
      if (move.failures == 0 && std::exchange(leads[move.from], 1) == 0)
        waiting.push_back(move.from);
    }
  }
  return leads;
}

} // namespace adjoin::solver
