#include "world/solve/steering.hpp"

#include "formats/core/portable_math.hpp"
#include "world/geometry/map_line.hpp"
#include "world/player/player.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin::solver {
namespace {

using namespace std::chrono_literals;

constexpr double creepSpeed = 8;

MapPoint placeOf(const Driver& driver) { return onMap(playerBody(driver.world()).position); }
MapPoint velocityOf(const Driver& driver) { return onMap(driver.world().player.motion.velocity); }
bool isAlive(const Driver& driver) { return !driver.world().player.death; }
Ticks ticksIn(const Driver& driver, GameTime time) {
  return driver.world().tickRate().ticksAt(time);
}

/// The velocity that a conveyor or a current added in the latest tick.
MapPoint driftOf(const World& world) {
  const InfProgram& program = world.loadedLevel->program;
  const auto carries = [&](const Listener& listener) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    return index != nullptr && world.elevators[*index].moving &&
           scrollsFlat(program.elevators[*index].drive) &&
           !program.elevators[*index].carries.none();
  };
  const PlayerMotion& motion = world.player.motion;
  if (!motion.onGround ||
      std::ranges::none_of(program.listenersAt(Address::of(playerBody(world).sector)), carries))
    return MapPoint{0};
  const MapPoint own = onMap(motion.velocity) * (world.player.held.run ? 2.0 : 1.0);
  return onMap(motion.eye - motion.previousEye) *
             world.loadedLevel->dialect().motionTicksPerSecond -
         own;
}

double speedAt(const World& world, Pace pace) {
  if (pace == Pace::Creep) return creepSpeed;
  const double running = world.geometry.dialect().game == Game::Outlaws ? 1.5 : 2;
  return playerPhy(world).topSpeed * (pace == Pace::Run ? running : 1);
}

/// The keys that bring the velocity towards `speed` in the direction of `target`.
commands::Walk keysFor(const Driver& driver, MapPoint target, double speed, Pace pace) {
  constexpr double ticksToCorrect = 6;
  constexpr double groundLoss = 0.025; // of Dark Forces' speed, each tick
  const World& world = driver.world();
  const MapPoint offset = target - placeOf(driver);
  const double distance = glm::length(offset);
  const MapPoint heading = distance > 0 ? offset / distance : MapPoint{0};
  const bool runs = pace == Pace::Run;
  const double top = speedAt(world, runs ? Pace::Run : Pace::Walk);
  // Close to the target the bearing swings about, so the player sidesteps instead of turning.
  const double yaw = distance > 1 ? yawTowards(placeOf(driver), target)
                                  : std::round(playerBody(world).yaw * 10) / 10;

  MapPoint input = heading * (speed / top);
  if (world.geometry.dialect().game == Game::DarkForces) {
    // The keys accelerate, and running doubles both that and the distance that a velocity covers.
    const double factor = runs ? 2 : 1;
    const MapPoint velocity = velocityOf(driver);
    const MapPoint drift = driftOf(world);
    const MapPoint change = (heading * speed - drift) / factor - velocity;
    const double perTick = playerPhy(world).acceleration.z * factor /
                           world.loadedLevel->dialect().motionTicksPerSecond;
    const bool isOnCourse =
        speed >= top && drift == MapPoint{0} && std::abs(cross(velocity, heading)) < 3;
    input = isOnCourse ? heading : (change / ticksToCorrect + velocity * groundLoss) / perTick;
  }
  const MapPoint own = turned(input / std::max(glm::length(input), 1.0), yaw);
  const auto rounded = [](double effort) { return std::round(effort * 50) / 50; };
  return {.forward = rounded(own.y), .strafe = rounded(own.x), .run = runs, .yaw = yaw};
}

/// Changes the keys only when that matters, which keeps a scenario short.
void holdRoughly(Driver& driver, const commands::Walk& keys) {
  const commands::Walk& held = driver.world().player.held;
  const double slack = 0.12 * std::max(std::abs(keys.forward), std::abs(keys.strafe));
  if (std::abs(held.forward - keys.forward) > slack ||
      std::abs(held.strafe - keys.strafe) > slack || held.run != keys.run ||
      held.crouch != keys.crouch || held.jump != keys.jump ||
      std::abs(std::remainder(playerBody(driver.world()).yaw - *keys.yaw, 360)) > 2) {
    driver.hold(keys);
  }
}

/// The speed at which to pass `path[i]`.
double speedThrough(MapPoint from, std::span<const Waypoint> path, std::size_t i, double top) {
  if (i + 1 == path.size()) return top / 2;
  const MapPoint in = Segment{from, path[i].point}.direction();
  const MapPoint out = Segment{path[i].point, path[i + 1].point}.direction();
  const double straightness = std::max(glm::dot(in, out), 0.0);
  return std::max(top * straightness * straightness, std::min(top, 10.0));
}

bool hasArrived(const Driver& driver, const Segment& way, Pace pace, double endSpeed) {
  const MapPoint left = way.right - placeOf(driver);
  const double distance = glm::length(left);
  if (endSpeed > 0) {
    const bool hasPassed = glm::dot(left, way.right - way.left) <= 0;
    return distance < (pace == Pace::Creep ? 0.2 : 0.5) || (hasPassed && distance < 1.5);
  }
  // There is no standing still on a conveyor.
  return (distance < 0.8 && driftOf(driver.world()) != MapPoint{0}) ||
         (distance < 0.2 && glm::length(velocityOf(driver)) < 3 && hasFooting(driver.world()));
}

enum class Progress : std::uint8_t { Arrived, Teleported, Failed };

Progress goTo(Driver& driver, const Waypoint& to, Pace pace, double endSpeed) {
  constexpr double teleportDistance = 5;
  const double top = speedAt(driver.world(), pace);
  const double braking = pace == Pace::Run ? 200 : 100;
  const Ticks period = std::max(ticksIn(driver, 28ms), Ticks{2});
  const MapPoint start = placeOf(driver);
  double nearest = HUGE_VAL;
  Ticks sinceNearer;
  for (Ticks elapsed;; elapsed = elapsed + Ticks{1}) {
    const MapPoint place = placeOf(driver);
    const double distance = glm::distance(place, to.point);
    if (hasArrived(driver, {start, to.point}, pace, endSpeed)) return Progress::Arrived;
    sinceNearer = distance < nearest - 0.05 ? Ticks{} : sinceNearer + Ticks{1};
    if (sinceNearer == Ticks{}) nearest = distance;
    if (!hasFooting(driver.world()) && elapsed < ticksIn(driver, 20s)) nearest = HUGE_VAL;
    if (!isAlive(driver)) return Progress::Failed;
    if (sinceNearer > ticksIn(driver, 700ms))
      return nearest < 0.8 ? Progress::Arrived : Progress::Failed;

    if (elapsed.count % period.count == 0) {
      const double speed = std::min(
          {top, std::sqrt(endSpeed * endSpeed + 2 * braking * distance), endSpeed + distance * 8});
      commands::Walk keys = keysFor(driver, to.point, speed, pace);
      // What holds the player back, such as a current, needs more than the usual effort.
      if (sinceNearer > ticksIn(driver, 150ms) && distance > 0.5) {
        const Pace effort = driftOf(driver.world()) == MapPoint{0} ? Pace::Walk : Pace::Run;
        keys = keysFor(driver, to.point, speedAt(driver.world(), Pace::Walk), effort);
      }
      keys.crouch = to.needsCrouch;
      holdRoughly(driver, keys);
    }
    driver.tick();
    if (glm::distance(place, placeOf(driver)) > teleportDistance) return Progress::Teleported;
  }
}

commands::Walk runUpKeys(const Driver& driver, MapPoint target, Pace pace) {
  constexpr double creepEffort = 0.2;
  return {.forward = pace == Pace::Creep ? creepEffort : 1,
          .run = pace == Pace::Run,
          .yaw = yawTowards(placeOf(driver), target)};
}

} // namespace

bool hasFooting(const World& world) { return world.player.motion.onGround || isSwimming(world); }

double yawTowards(MapPoint from, MapPoint to) {
  const double degrees = glm::degrees(portable::atan2(to.x - from.x, to.y - from.y));
  return std::round((degrees < 0 ? degrees + 360 : degrees) * 10) / 10;
}

bool follow(Driver& driver, std::span<const Waypoint> path, Pace pace, AtEnd atEnd) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool stops = atEnd == AtEnd::Stop && i + 1 == path.size();
    const double top = speedAt(driver.world(), pace);
    const Progress progress =
        goTo(driver, path[i], pace, stops ? 0 : speedThrough(placeOf(driver), path, i, top));
    if (progress == Progress::Failed) return false;
    if (progress == Progress::Teleported) return halt(driver);
    if (stops) driver.hold({.crouch = path[i].needsCrouch});
  }
  return isAlive(driver);
}

bool halt(Driver& driver) {
  const Ticks limit = ticksIn(driver, 20s);
  for (Ticks waited; !hasFooting(driver.world()) && waited < limit; waited = waited + Ticks{1})
    driver.tick();
  for (Ticks waited; waited < ticksIn(driver, 1s); waited = waited + Ticks{1}) {
    if (glm::length(velocityOf(driver)) < 2) break;
    if (waited.count % 3 == 0) holdRoughly(driver, keysFor(driver, placeOf(driver), 0, Pace::Run));
    driver.tick();
  }
  const commands::Walk& held = driver.world().player.held;
  if (held.forward != 0 || held.strafe != 0 || held.jump) driver.hold({});
  for (Ticks waited; !hasFooting(driver.world()) && waited < limit; waited = waited + Ticks{1})
    driver.tick();
  return isAlive(driver);
}

std::optional<double> measureRunUp(Driver& driver, MapPoint target, Pace pace) {
  const MapPoint start = placeOf(driver);
  const double startHeight = playerBody(driver.world()).position.y;
  const MapPoint heading = Segment{start, target}.direction();
  driver.hold(runUpKeys(driver, target, pace));
  double before = 0;
  double lastStride = 0;
  for (Ticks elapsed; elapsed < ticksIn(driver, 2s); elapsed = elapsed + Ticks{1}) {
    driver.tick();
    const double along = glm::dot(placeOf(driver) - start, heading);
    const bool hasFallen = !driver.world().player.motion.onGround &&
                           playerBody(driver.world()).position.y < startHeight + 3;
    if (hasFallen || along - before < lastStride / 2 || along <= before)
      return std::max(before - 1.5 * lastStride, 0.0);
    if (along > glm::distance(start, target)) break;
    lastStride = along - before;
    before = along;
  }
  return std::nullopt;
}

bool leap(Driver& driver, const Jump& jump) {
  const MapPoint start = placeOf(driver);
  const MapPoint heading = Segment{start, jump.target}.direction();
  Ticks elapsed;
  const auto tickWhile = [&](GameTime limit, const auto& condition) {
    for (elapsed = {}; elapsed < ticksIn(driver, limit) && condition();
         elapsed = elapsed + Ticks{1})
      driver.tick();
  };
  commands::Walk keys = runUpKeys(driver, jump.target, jump.pace);
  if (jump.crouches && jump.pace == Pace::Creep) {
    // From close by there is no time to duck in the air.
    driver.hold({.crouch = true});
    tickWhile(500ms, [] { return true; });
    keys.crouch = true;
    keys.forward = 1;
  }
  driver.hold(keys);
  tickWhile(2s, [&] { return glm::dot(placeOf(driver) - start, heading) < jump.runUp; });
  keys.jump = true;
  keys.crouch = jump.crouches;
  driver.hold(keys);
  driver.tick();
  // A swimmer keeps rising until the bank is underfoot.
  tickWhile(6s, [&] { return !driver.world().player.motion.onGround; });
  const bool isShort = glm::dot(jump.target - placeOf(driver), heading) > 0;
  if (isShort && isAlive(driver)) {
    // Only the edge of the body may have landed.
    const MapPoint further =
        placeOf(driver) + heading * std::min(glm::distance(placeOf(driver), jump.target), 2.5);
    std::ignore =
        goTo(driver, {further, jump.crouches}, jump.pace == Pace::Run ? Pace::Run : Pace::Walk, 0);
  }
  return halt(driver);
}

} // namespace adjoin::solver
