#include "world/solve/places.hpp"

#include "world/player/aiming.hpp"

namespace adjoin::solver {
namespace {

constexpr double tileSide = 32;
constexpr double minSpacing = 4;
/// Something that never stops moving would otherwise be explored without end.
constexpr std::size_t maxStatesOfPlace = 24;
constexpr int maxEmptyExplorations = 5;
/// Keeps the search well under a gigabyte.
constexpr std::size_t maxMoves = 4'000'000;

int tileOf(double coordinate) {
  return static_cast<int>(std::clamp(std::floor(coordinate / tileSide), -1e9, 1e9));
}

double effortOf(const Move& move, const Footing& from) {
  if (move.boardsPlatform) return 600; // so that a route avoids platforms where it can
  // A rider who keeps to the middle is not caught under a ledge, or in the lift's door.
  if (move.kind == Move::Kind::Ride) return move.isAtEdge ? 200 : 40;
  const double length = glm::distance(from.point(), move.aim) + 0.5;
  const double extra = move.kind == Move::Kind::Jump ? 60 : move.kind == Move::Kind::Fall ? 10 : 0;
  return length * (move.needsCrouch ? 2 : 1) + extra;
}

} // namespace

Places::Places(const World& start, const Wiring& wiring, Probe& probe, Visitor visitor)
    : wiring_{wiring}, probe_{probe}, visitor_{std::move(visitor)}, level_{start.geometry.level()},
      bySector_(level_.sectors.size()), nearSector_(level_.sectors.size()) {}

/// A large sector is crossed in longer moves. Each is a power of two, so that the grids line up.
double Places::spacingIn(SectorIndex sector) const {
  const double area = level_.info[sector].bounds.area();
  const double perWall = area / std::max<double>(level_.info[sector].walls.count, 1);
  return perWall > 20'000 ? 32 : perWall > 2500 ? 16 : perWall > 120 ? 8 : minSpacing;
}

std::uint64_t Places::keyOf(const Footing& footing, Grid grid) const {
  const double side = grid == Grid::Coarse ? spacingIn(footing.sector)
                      : grid == Grid::Fine ? 2
                                           : 0.1;
  std::uint64_t key = mixed(static_cast<std::uint64_t>(grid) + 1, footing.sector.value());
  for (const double value : {footing.feet.x / side, footing.feet.z / side, footing.feet.y + 0.01})
    key = mixed(key, std::floor(value));
  return key;
}

std::vector<SectorIndex> Places::changingNear(const Footing& footing) const {
  const Geometry& geometry = probe_.world().geometry;
  const double reach = spacingIn(footing.sector) * 1.5 + 3;
  const Bounds area{footing.point() - reach, footing.point() + reach};
  std::vector<SectorIndex> sectors =
      sectorsWithin(geometry, footing.sector, footing.point(), reach);
  // A sector that slides, spins or is adjoined by a script may come from further off.
  for (std::size_t i = 0, count = sectors.size(); i < count; ++i) {
    for (const SectorIndex other : wiring_.adjoinableTo(sectors[i])) addOnce(sectors, other);
    for (const Wall& wall : geometry.walls(sectors[i])) {
      if (wall.adjoin && wall.has(geometry.dialect().wall.morphs))
        addOnce(sectors, wall.adjoin.sector);
    }
  }
  std::erase_if(sectors, [&](SectorIndex sector) {
    const auto& changing = wiring_.changingArea(sector);
    const bool isSmallPlatform = sector == footing.floor && geometry.hasMorphed(sector) &&
                                 geometry.bounds(sector).area() < 2500;
    return !changing || (!changing->overlaps(area) && !isSmallPlatform);
  });
  std::ranges::sort(sectors);
  return sectors;
}

PlaceIndex Places::placeAt(const Footing& footing, Grid grid) {
  const auto [known, isNew] = byKey_.try_emplace(keyOf(footing, grid), places_.size());
  const PlaceIndex index = known->second;
  if (!isNew) return index;
  places_.add({.footing = footing,
               .floorShape = wiring_.changingArea(footing.floor)
                                 ? shapeOf(probe_.world(), footing.floor)
                                 : Shape{},
               .changingNearby = changingNear(footing),
               .isExact = grid == Grid::Exact});
  if (grid == Grid::Exact) return index;
  sectorsReached_ += static_cast<std::size_t>(bySector_[footing.sector].empty());
  bySector_[footing.sector].push_back(index);
  byTile_[{tileOf(footing.feet.x), tileOf(footing.feet.z)}].push_back(index);
  for (const SectorIndex sector : places_[index].changingNearby)
    nearSector_[sector].push_back(index);
  waiting_.push_back(index);
  return index;
}

std::vector<PlaceIndex> Places::around(MapPoint point, double reach) const {
  std::vector<PlaceIndex> found;
  for (int x = tileOf(point.x - reach); x <= tileOf(point.x + reach); ++x) {
    const auto end = byTile_.upper_bound({x, tileOf(point.y + reach)});
    for (auto tile = byTile_.lower_bound({x, tileOf(point.y - reach)}); tile != end; ++tile)
      found.insert(found.end(), tile->second.begin(), tile->second.end());
  }
  return found;
}

ConditionIndex Places::conditionOf(const World& world, std::span<const SectorIndex> sectors) {
  if (sectors.empty()) return {};
  Condition condition;
  for (const SectorIndex sector : sectors) {
    const auto [known, isNew] = shapes_.try_emplace(sector);
    if (isNew) known->second = shapeOf(world, sector);
    condition.emplace_back(sector, known->second);
  }
  return indexOf(std::move(condition));
}

ConditionIndex Places::indexOf(Condition condition) {
  if (condition.empty()) return {};
  const auto [known, isNew] = conditionIndices_.try_emplace(condition, conditions_.size());
  if (isNew) conditions_.add(std::move(condition));
  return known->second;
}

/// Leaves out the sectors that the body does not touch, since a door beside a walk does not bar it.
ConditionIndex Places::narrowed(ConditionIndex condition, const Footing& from,
                                const Walked& walked) {
  if (!condition) return {};
  const Geometry& geometry = probe_.world().geometry;
  const double reach = probe_.world().levelAssets().physics.dimensions.radius + 0.2;
  Bounds path = Bounds::around(std::array{from.point(), walked.aim, walked.end.point()});
  path = {path.low - reach, path.high + reach};
  const int samples = static_cast<int>(glm::distance(from.point(), walked.aim) / reach) + 1;
  const auto isTouched = [&](SectorIndex sector) {
    if (sector == from.sector || sector == walked.end.sector) return true;
    return std::ranges::any_of(geometry.walls(sector), [&](const Wall& wall) {
      if (wall.has(geometry.dialect().wall.morphs)) return true;
      const Segment segment = segmentOf(wall, geometry.vertices(sector));
      for (int i = 0; i <= samples; ++i) {
        if (contactWith(segment, glm::mix(from.point(), walked.aim, 1.0 * i / samples), reach))
          return true;
      }
      return false;
    });
  };
  Condition kept = conditions_[condition];
  std::erase_if(kept, [&](const auto& each) {
    return each.first != from.floor && each.first != walked.end.floor &&
           (!wiring_.changingArea(each.first)->overlaps(path) || !isTouched(each.first));
  });
  return indexOf(std::move(kept));
}

MoveIndex Places::add(const Move& move) {
  for (const Neighbour& known : places_[move.from].out) {
    if (known.place == move.to && moves_[known.move].kind == move.kind &&
        moves_[known.move].condition == move.condition)
      return known.move;
  }
  const MoveIndex index = moves_.add(move);
  Move& added = moves_[index];
  added.boardsPlatform = wiring_.isEndlessPlatform(places_[move.to].footing.floor) &&
                         !wiring_.isEndlessPlatform(places_[move.from].footing.floor);
  const auto effort = static_cast<float>(effortOf(added, places_[move.from].footing));
  places_[move.from].out.push_back({index, move.to, effort});
  places_[move.to].in.push_back({index, move.from, effort});
  return index;
}

MoveIndex Places::addExact(PlaceIndex from, const Walked& walked, ConditionIndex condition) {
  return add({.from = from,
              .to = placeAt(walked.end, Grid::Exact),
              .condition = narrowed(condition, places_[from].footing, walked),
              .kind = walked.falls ? Move::Kind::Fall : Move::Kind::Walk,
              .needsCrouch = walked.needsCrouch,
              .aim = walked.aim});
}

/// A walk that ends near a known place is joined to that place if it can be, so places stay few.
void Places::addWalk(PlaceIndex from, Walked walked, ConditionIndex condition) {
  const Footing start = places_[from].footing;
  if (!walked.falls && glm::distance(start.feet, walked.end.feet) < 0.5) return;
  for (const Grid grid : {Grid::Coarse, Grid::Fine}) {
    const PlaceIndex to = placeAt(walked.end, grid);
    const Footing there = places_[to].footing;
    const auto arrives = [&](const Walked& each) {
      return glm::distance(each.end.feet, there.feet) < 0.3;
    };
    if (to == from) return;
    if (!arrives(walked)) {
      const auto onwards = probe_.walk(walked.falls ? walked.end : start, there.point());
      if (!onwards || onwards->falls || !arrives(*onwards)) continue;
      if (!walked.falls) walked = *onwards;
    }
    add({.from = from,
         .to = to,
         .condition = narrowed(condition, start, walked),
         .kind = walked.falls ? Move::Kind::Fall : Move::Kind::Walk,
         .needsCrouch = walked.needsCrouch,
         .aim = walked.aim});
    return;
  }
}

/// The neighbouring squares of the grid, and a point beyond each opening nearby.
std::vector<MapPoint> Places::targetsFrom(const Footing& footing) const {
  const Geometry& geometry = probe_.world().geometry;
  const double radius = probe_.world().levelAssets().physics.dimensions.radius;
  const double spacing = spacingIn(footing.sector);
  const MapPoint here = footing.point();
  const MapPoint centre = (glm::floor(here / spacing) + 0.5) * spacing;
  std::vector<MapPoint> targets;
  for (const double x : {-1, 0, 1}) {
    for (const double z : {-1, 0, 1}) {
      if (x != 0 || z != 0) targets.push_back(centre + MapPoint{x, z} * spacing);
    }
  }
  for (const Wall& wall : geometry.walls(footing.sector)) {
    if (!wall.adjoin) continue;
    const Segment segment = segmentOf(wall, geometry.vertices(footing.sector));
    const auto contact = contactWith(segment, here, spacing + radius);
    if (!contact) continue;
    const double margin = std::min(segment.length() / 2, radius + 0.1);
    const double along =
        std::clamp(glm::distance(segment.left, *contact), margin, segment.length() - margin);
    targets.push_back(segment.left + segment.direction() * along -
                      rightOf(segment.direction()) * (radius + 0.2));
  }
  return targets;
}

/// A platform that has been switched off stays in a shape that may never have been seen.
bool Places::isBesideStoppedPlatform(const World& world, const Place& place) const {
  auto platforms = place.changingNearby | std::views::filter([&](SectorIndex each) {
                     return wiring_.isEndlessPlatform(each);
                   });
  const auto isOn = [&](ElevatorIndex index) { return world.elevators[index].enabled; };
  return !platforms.empty() && std::ranges::none_of(platforms, [&](SectorIndex each) {
    return std::ranges::any_of(wiring_.driversOf(each), isOn);
  });
}

bool Places::isInMotion(const World& world, SectorIndex sector) const {
  return std::ranges::any_of(wiring_.driversOf(sector), [&](ElevatorIndex index) {
    const Elevator& elevator = world.elevators[index];
    return isBusy(world, index) && elevator.wake < world.now && elevator.moving;
  });
}

bool Places::isInMotion(const World& world, const Place& place) const {
  // With several movers side by side, there may be no moment when all rest.
  return std::ranges::any_of(place.changingNearby, [&](SectorIndex sector) {
    return (sector == place.footing.floor || place.exploredUnder.size() > maxStatesOfPlace / 2) &&
           isInMotion(world, sector);
  });
}

void Places::addRide(const World& world, PlaceIndex from, const Footing& end) {
  const Gap gap = gapIn(world.geometry, end.floor, end.feet);
  const auto isAtEdge = [&](const Footing& footing) {
    const double radius = world.levelAssets().physics.dimensions.radius - 0.1;
    return sectorsWithin(world.geometry, footing.sector, footing.point(), radius).size() > 1;
  };
  Move ride{.from = from,
            .condition = conditionOf(world, std::array{end.floor}),
            .kind = Move::Kind::Ride,
            .needsCrouch = gap.room() < world.levelAssets().physics.dimensions.height + 1};
  ride.to = placeAt(end, Grid::Coarse);
  ride.isAtEdge = isAtEdge(places_[from].footing) || isAtEdge(places_[ride.to].footing);
  add(ride);
  // A lift that still works is taken to go both ways, though it may never be seen to go back.
  const auto works = [&](ElevatorIndex index) { return !world.elevators[index].removed; };
  if (std::ranges::none_of(wiring_.driversOf(end.floor), works)) return;
  std::swap(ride.from, ride.to);
  ride.condition = indexOf({{end.floor, places_[from].floorShape}});
  add(ride);
}

void Places::explore(const World& world, PlaceIndex index) {
  const bool isExplored = places_[index].exploredUnder.size() >= maxStatesOfPlace ||
                          places_[index].emptyExplorations >= maxEmptyExplorations;
  if ((isExplored && !isBesideStoppedPlatform(world, places_[index])) || moves_.size() > maxMoves)
    return;
  const ConditionIndex condition = conditionOf(world, places_[index].changingNearby);
  if (std::ranges::count(places_[index].exploredUnder, condition) != 0) return;
  places_[index].exploredUnder.push_back(condition);
  const Footing footing = places_[index].footing;
  if (!probe_.stand(footing)) {
    const bool floorMoves = std::ranges::count(places_[index].changingNearby, footing.floor) != 0;
    const auto carried = floorMoves ? probe_.carried(footing) : std::nullopt;
    if (carried && glm::distance(carried->feet, footing.feet) > 0.5)
      addRide(world, index, *carried);
    return;
  }
  const std::size_t known = places_.size();
  for (const MapPoint target : targetsFrom(footing)) {
    if (const auto walked = probe_.walk(footing, target)) addWalk(index, *walked, condition);
  }
  const auto neverRests = [&](SectorIndex sector) { return wiring_.neverRests(sector); };
  if (places_.size() == known && !places_[index].isExact &&
      std::ranges::any_of(places_[index].changingNearby, neverRests))
    ++places_[index].emptyExplorations;
  if (!places_[index].isExact) visitor_(index, condition);
}

void Places::exploreWaiting(const World& world) {
  // Exploring adds to the list.
  for (std::size_t next = 0; next < waiting_.size();) {
    const PlaceIndex index = waiting_[next++];
    if (!isInMotion(world, places_[index])) explore(world, index);
  }
  waiting_.clear();
}

PlaceIndex Places::locate(const World& world) {
  probe_.copy(world);
  shapes_.clear();
  const Footing footing = footingOf(world);
  // The ordinary place is what a lift's rides start from.
  const PlaceIndex usual = placeAt(footing, Grid::Coarse);
  const PlaceIndex exact = placeAt(footing, Grid::Exact);
  if (places_[exact].exploredUnder.size() >= maxStatesOfPlace) places_[exact].exploredUnder.clear();
  explore(world, exact);
  if (const auto walked = probe_.walk(footing, places_[usual].footing.point());
      walked && !walked->falls &&
      glm::distance(walked->end.feet, places_[usual].footing.feet) < 0.3) {
    add({.from = exact, .to = usual, .needsCrouch = walked->needsCrouch, .aim = walked->aim});
  }
  exploreWaiting(world);
  return exact;
}

void Places::update(const World& world, std::span<const SectorIndex> sectors) {
  for (const SectorIndex sector : sectors)
    waiting_.insert(waiting_.end(), nearSector_[sector].begin(), nearSector_[sector].end());
  if (waiting_.empty()) return;
  probe_.copy(world);
  shapes_.clear();
  exploreWaiting(world);
}

void Places::addUnmadeMoves(const World& world) {
  constexpr double highestRise = 12;
  probe_.copy(world);
  shapes_.clear();
  const Geometry& geometry = world.geometry;
  const PassageFlags& passage = geometry.dialect().passage;
  const double room = world.levelAssets().physics.dimensions.crouchedRoom();
  for (const SectorIndex sector : level_.sectors.indices()) {
    if (bySector_[sector].empty()) continue;
    for (const Wall& wall : geometry.walls(sector)) {
      const SectorIndex beyond = wall.adjoin.sector;
      if (!wall.adjoin || !bySector_[beyond].empty() || isOpenPit(geometry, beyond) ||
          wall.flags.at(passage.word).has(passage.blocksWalking)) {
        continue;
      }
      const MapPoint middle = pointInside(geometry, beyond);
      const PlaceIndex from = std::ranges::min(bySector_[sector], {}, [&](PlaceIndex place) {
        return glm::distance(places_[place].footing.feet,
                             atHeight(middle, floorAt(geometry, beyond, middle)));
      });
      const glm::dvec3 feet = places_[from].footing.feet;
      const Gap here = gapIn(geometry, sector, feet);
      const Gap there = gapIn(geometry, beyond, atHeight(middle, feet.y));
      const Footing end{beyond, atHeight(middle, there.floor), beyond};
      if (std::abs(there.floor - feet.y) > highestRise ||
          std::min(here.ceiling, there.ceiling) - std::max(feet.y, there.floor) < room ||
          !probe_.stand(end)) {
        continue;
      }
      add({.from = from, .to = placeAt(end, Grid::Coarse), .failures = 1, .aim = middle});
      add({.from = placeAt(end, Grid::Coarse), .to = from, .failures = 1, .aim = onMap(feet)});
    }
  }
  exploreWaiting(world);
}

void Places::addJump(const World& world, PlaceIndex from, const Jump& jump,
                     const Footing& landing) {
  shapes_.clear();
  const PlaceIndex to = placeAt(landing, Grid::Fine);
  std::vector<SectorIndex> changing = places_[from].changingNearby;
  for (const SectorIndex sector : places_[to].changingNearby) addOnce(changing, sector);
  add({.from = from,
       .to = to,
       .condition = conditionOf(world, changing),
       .kind = Move::Kind::Jump,
       .needsCrouch = jump.crouches,
       .pace = jump.pace,
       .runUp = static_cast<float>(jump.runUp),
       .aim = jump.target});
  exploreWaiting(world);
}

} // namespace adjoin::solver
