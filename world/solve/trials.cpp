#include "world/solve/trials.hpp"

#include "world/geometry/map_line.hpp"
#include "world/player/aiming.hpp"
#include "world/player/player.hpp"

namespace adjoin::solver {
namespace {

using namespace std::chrono_literals;

/// A world, with the keys that led to it from the start of the course.
struct Moment {
  World world;
  std::vector<Recorded<Command>> keys;
};

/// The moments at which trials have stood on one small cell of floor.
struct FloorCell {
  double cost = 0; // the way still to go, and more for each trial made from here
  /// The earliest suits a door that will shut, and another suits a platform that is yet to come.
  std::array<std::shared_ptr<const Moment>, 2> moments;
};

class Trials : public Driver {
public:
  Trials(Attempt& attempt, const Course& course)
      : attempt_{attempt}, course_{course}, now_{attempt.world(), {}},
        wayLeft_(course.places.size()) {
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

  std::optional<Moment> search() {
    constexpr double costOfTrial = 3;
    constexpr int actionsInTrial = 4;
    constexpr std::uint64_t mostWork = 500'000;
    const std::uint64_t limit = attempt_.work() + mostWork;
    remember();
    while (!cells_.empty() && attempt_.work() < std::min(limit, givesUpAt_)) {
      FloorCell& cell = std::ranges::min_element(cells_, {}, costOf)->second;
      cell.cost += costOfTrial;
      now_ = *cell.moments.at(below(2));
      for (int actions = 0; actions < actionsInTrial; ++actions) {
        act();
        if (world().player.death || !remember()) break;
        if (world().complete || (isAtGoal() && comesToRest() && isAtGoal())) return now_;
      }
    }
    return std::nullopt;
  }

private:
  static double costOf(const std::pair<const std::uint64_t, FloorCell>& each) {
    return each.second.cost;
  }
  std::size_t below(std::size_t count) { return random_() % count; }
  bool inPercent(std::size_t cases) { return below(100) < cases; }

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
    constexpr double side = 3;
    constexpr std::uint64_t patience = 120'000; // ticks without getting any further
    constexpr double furthestAstray = 120;
    constexpr std::size_t maxCells = 200; // each holds two copies of the world
    const glm::dvec3 feet = playerBody(world()).position;
    const double wayLeft = nearestTo(feet).first;
    if (wayLeft > wayLeft_.front() + furthestAstray && !cells_.empty()) return false;
    if (!hasFooting(world())) return true;
    if (wayLeft < leastWayLeft_ - 2) {
      leastWayLeft_ = wayLeft;
      givesUpAt_ = attempt_.work() + patience;
    }
    std::uint64_t key = mixed(1, playerBody(world()).sector.value());
    for (const double value : {feet.x, feet.y, feet.z}) key = mixed(key, std::floor(value / side));
    const auto [known, isNew] = cells_.try_emplace(key, FloorCell{wayLeft});
    auto& [earliest, other] = known->second.moments;
    if (isNew) {
      earliest = other = std::make_shared<Moment>(now_);
    } else if (world().now < earliest->world.now) {
      earliest = std::make_shared<Moment>(now_);
    } else if (inPercent(50)) {
      other = std::make_shared<Moment>(now_);
    }
    if (cells_.size() > maxCells) cells_.erase(std::ranges::max_element(cells_, {}, costOf));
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
  Moment now_;
  std::vector<double> wayLeft_; // from each place of the course
  std::map<std::uint64_t, FloorCell> cells_;
  double leastWayLeft_ = HUGE_VAL;
  std::uint64_t givesUpAt_ = 0;
  std::minstd_rand random_;
  SimOutput out_;
};

} // namespace

bool crossByTrial(Attempt& attempt, const Course& course) {
  const auto found = Trials{attempt, course}.search();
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
