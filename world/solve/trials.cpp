#include "world/solve/trials.hpp"

#include "world/geometry/map_line.hpp"
#include "world/player/aiming.hpp"
#include "world/player/player.hpp"

namespace adjoin::solver {
namespace {

using namespace std::chrono_literals;

/// A world, with the keys that led to it from the start of the course.
struct Snapshot {
  World world;
  std::vector<Recorded<Command>> keys;
};

/// The moments at which trials have stood on one small cell of floor.
struct FloorCell {
  double cost = 0; // the way still to go, and more for each trial made from here
  /// The earliest suits a door that will shut, and another suits a platform that is yet to come.
  std::array<std::shared_ptr<const Snapshot>, 2> snapshots;
};

/// The cells of one sector's floor. Trials are shared out by floor as well as by cell, or else a
/// wide pit below the goal would get them all.
struct FloorCells {
  std::map<std::uint64_t, FloorCell> cells;
  double cost = 0; // for the trials made from any of its cells

  [[nodiscard]] static double costOf(const std::pair<const std::uint64_t, FloorCell>& each) {
    return each.second.cost;
  }
  FloorCell& bestCell() { return std::ranges::min_element(cells, {}, costOf)->second; }
};

/// A platform that slides or spins takes its cells with it.
std::uint64_t cellKeyOf(const Geometry& geometry, const Footing& footing) {
  constexpr double side = 3;
  if (movesWhole(geometry, footing.floor)) {
    const MapPoint middle = geometry.bounds(footing.floor).centre();
    return mixed(1, std::floor(glm::distance(footing.point(), middle) / side));
  }
  std::uint64_t key = 1;
  for (const double value : {footing.feet.x, footing.feet.y, footing.feet.z})
    key = mixed(key, std::floor(value / side));
  return key;
}

class Trials : public Driver {
public:
  Trials(Attempt& attempt, const Course& course, std::uint64_t patience)
      : attempt_{attempt}, course_{course}, patience_{patience}, now_{attempt.world(), {}},
        wayLeft_(course.places.size()), random_{attempt.seed} {
    for (std::size_t i = wayLeft_.size() - 1; i-- > 0;)
      wayLeft_[i] =
          wayLeft_[i + 1] + glm::distance(course.places[i].feet, course.places[i + 1].feet);
  }

  [[nodiscard]] const World& world() const override { return now_.world; }
  void hold(const commands::Walk& keys) override {
    now_.world.execute(keys, out_);
    now_.keys.push_back({world().now, keys});
  }
  void tick() override {
    out_.clear();
    now_.world.tick(out_);
    attempt_.countTick();
  }

  std::optional<Snapshot> search() {
    constexpr double costOfTrial = 3;
    constexpr double costToOtherFloor = 6; // where a floor of the course pays 1
    constexpr int actionsInTrial = 4;
    const std::uint64_t limit = attempt_.work() + 4 * patience_;
    remember();
    while (!floors_.empty() && attempt_.work() < std::min(limit, givesUpAt_)) {
      auto& [sector, floor] = *std::ranges::min_element(
          floors_, {}, [](auto& each) { return each.second.cost + each.second.bestCell().cost; });
      FloorCell& cell = floor.bestCell();
      cell.cost += costOfTrial;
      floor.cost += isOnCourse(sector) ? 1 : costToOtherFloor;
      now_ = *cell.snapshots.at(below(2));
      for (int actions = 0; actions < actionsInTrial; ++actions) {
        act();
        if (world().player.death || !remember()) break;
        if (world().complete || (isAtGoal() && comesToRest() && isAtGoal())) return now_;
      }
    }
    return std::nullopt;
  }

private:
  std::size_t below(std::size_t count) { return random_() % count; }
  bool inPercent(std::size_t cases) { return below(100) < cases; }

  [[nodiscard]] bool isOnCourse(SectorIndex floor) const {
    return std::ranges::count(course_.places, floor, &Footing::floor) != 0;
  }

  /// The length of the way on from `feet`, and where it joins the course.
  [[nodiscard]] std::pair<double, std::size_t> nearestTo(const glm::dvec3& feet) const {
    constexpr double costOffCourse = 1.5;
    std::pair<double, std::size_t> best{HUGE_VAL, 0};
    for (std::size_t i = 0; i < wayLeft_.size(); ++i)
      best = std::min(
          best, {costOffCourse * glm::distance(feet, course_.places[i].feet) + wayLeft_[i], i});
    return best;
  }

  [[nodiscard]] bool isAtGoal() const {
    const Body& body = playerBody(world());
    return std::ranges::any_of(course_.goals, [&](std::size_t goal) {
      const Footing& there = course_.places[goal];
      return body.sector == there.sector && std::abs(body.position.y - there.feet.y) < 1.5 &&
             glm::distance(body.position, there.feet) < 8;
    });
  }

  bool comesToRest() {
    halt(*this);
    pass(100ms);
    return !world().player.death && !world().player.motion.crushed;
  }

  /// Returns whether the player is still near enough to the course to go on.
  bool remember() {
    constexpr double furthestAstray = 120;
    // Each cell holds two copies of the world.
    constexpr std::size_t maxFloors = 16;
    constexpr std::size_t maxCellsOfFloor = 16;
    const glm::dvec3 feet = playerBody(world()).position;
    const double wayLeft = nearestTo(feet).first;
    if (wayLeft > wayLeft_.front() + furthestAstray && !floors_.empty()) return false;
    if (!hasFooting(world())) return true;
    if (wayLeft < leastWayLeft_ - 2) {
      leastWayLeft_ = wayLeft;
      givesUpAt_ = attempt_.work() + patience_;
    }
    const Footing footing = footingOf(world());
    if (floors_.size() >= maxFloors && !floors_.contains(footing.floor) &&
        !isOnCourse(footing.floor))
      return true;
    auto& cells = floors_[footing.floor].cells;
    const auto [known, isNew] =
        cells.try_emplace(cellKeyOf(world().geometry, footing), FloorCell{wayLeft});
    auto& [earliest, other] = known->second.snapshots;
    if (isNew) {
      earliest = other = std::make_shared<Snapshot>(now_);
    } else if (world().now < earliest->world.now) {
      earliest = std::make_shared<Snapshot>(now_);
    } else if (inPercent(50)) {
      other = std::make_shared<Snapshot>(now_);
    }
    if (cells.size() > maxCellsOfFloor)
      cells.erase(std::ranges::max_element(cells, {}, FloorCells::costOf));
    return true;
  }

  void pass(GameTime time) {
    const Ticks end = world().now + world().tickRate().ticksAt(time);
    while (world().now < end && !world().player.death) tick();
  }

  /// A place further along the course, the middle of a sector nearby as it stands now, or any way.
  MapPoint anyTarget() {
    const Body& body = playerBody(world());
    const MapPoint aside = headingOf(static_cast<double>(below(360)));
    if (inPercent(20)) return onMap(body.position) + aside * 20.0;
    if (inPercent(55)) {
      const std::size_t ahead = nearestTo(body.position).second + below(4);
      return course_.places[std::min(ahead, wayLeft_.size() - 1)].point() +
             aside * static_cast<double>(below(3));
    }
    const auto sectors = sectorsWithin(world().geometry, body.sector, onMap(body.position), 25);
    return pointInside(world().geometry, sectors[below(sectors.size())]);
  }

  void act() {
    if (inPercent(12)) {
      halt(*this);
      return pass(20ms * below(100));
    }
    const MapPoint target = anyTarget();
    commands::Walk keys{.forward = 1, .run = inPercent(60)};
    keys.crouch = inPercent(12);
    keys.yaw = yawTowards(onMap(playerBody(world()).position), target);
    hold(keys);
    pass(10ms * (1 + below(45)));
    if (inPercent(50)) {
      keys.jump = true;
      keys.crouch = keys.crouch || inPercent(10);
      hold(keys);
      tick();
    }
    // Braking in the air is how a player lands on something small.
    const bool brakes = inPercent(40);
    const MapPoint heading = headingOf(*keys.yaw);
    for (const Ticks end = world().now + world().tickRate().ticksAt(5s);
         !hasFooting(world()) && world().now < end; tick()) {
      const MapPoint left = target - onMap(playerBody(world()).position);
      if (brakes && keys.forward > 0 && glm::dot(left, heading) < 3) {
        keys.forward = -1;
        hold(keys);
      }
    }
    if (brakes) halt(*this);
  }

  Attempt& attempt_;
  const Course& course_;
  std::uint64_t patience_;
  Snapshot now_;
  std::vector<double> wayLeft_; // from each place of the course
  std::map<SectorIndex, FloorCells> floors_;
  double leastWayLeft_ = HUGE_VAL;
  std::uint64_t givesUpAt_ = 0;
  std::minstd_rand random_;
  SimOutput out_;
};

} // namespace

bool crossByTrial(Attempt& attempt, const Course& course, std::uint64_t patience) {
  const auto found = Trials{attempt, course, patience}.search();
  if (!found) return false;
  attempt.note(Deed::Kind::Crossing, {}, playerBody(found->world).sector);
  const auto runTo = [&](Ticks tick) {
    while (attempt.world().now < tick) attempt.tick();
  };
  for (const auto& keys : found->keys) {
    runTo(keys.tick);
    attempt.execute(keys.command);
  }
  runTo(found->world.now);
  return true;
}

} // namespace adjoin::solver
