#include "world/solve/moving.hpp"

#include "world/player/player.hpp"

namespace adjoin::solver {
namespace {

/// A point a little past the edge that a fall starts from.
MapPoint pastEdge(const Footing& from, const Move& move, double distance) {
  return move.aim + Segment{from.point(), move.aim}.direction() * distance;
}

} // namespace

bool Mover::hasArrived(const Move& move, const Footing& at, double slack) const {
  const Footing& end = endOf(move);
  const bool isLevel = std::abs(at.feet.y - end.feet.y) < 1.5;
  const bool isOnSameLift = move.condition && at.floor == end.floor;
  const bool isAtEdge = at.sector == end.sector && std::abs(at.feet.y - end.feet.y) < 3.6;
  return glm::distance(at.point(), end.point()) < slack &&
         (isLevel || isOnSameLift || isAtEdge || isSwimming(attempt_.world()));
}

/// For anything but a ride, the probe must have the level as it is now.
bool Mover::isOpen(const Move& move, const Footing& from) {
  const Footing& start = places_[move.from].footing;
  if (move.kind == Move::Kind::Ride) {
    const Footing& end = endOf(move);
    const Geometry& geometry = attempt_.world().geometry;
    return std::abs(from.feet.y - end.feet.y) < 0.5 &&
           (!geometry.hasMorphed(end.floor) ||
            shapeOf(attempt_.world(), end.floor) == places_[move.condition].front().second ||
            glm::distance(pointInside(geometry, end.floor), end.point()) < 1);
  }
  if (!move.condition) return true;
  if (move.kind == Move::Kind::Jump) {
    Jump jump{move.aim, move.pace, move.runUp, move.needsCrouch};
    const auto landing = probe_.jump(start, jump);
    return landing && hasArrived(move, *landing, 8);
  }
  const bool falls = move.kind == Move::Kind::Fall;
  const auto walked = probe_.walk(from, falls ? pastEdge(start, move, 1) : move.aim);
  if (!walked) return false;
  if (walked->falls && !falls && walked->end.floor != endOf(move).floor) return false;
  // A lift does not notice a player who steps on before it has stopped.
  const double miss = std::abs(walked->end.feet.y - endOf(move).feet.y);
  if (from.floor != walked->end.floor && miss > 0.6 && miss < 4 &&
      std::ranges::count(places_[move.condition], walked->end.floor,
                         &Condition::value_type::first) != 0)
    return false;
  // A door that is still opening is waited for, and not crawled under.
  return hasArrived(move, walked->end, walked->falls ? 12 : 0.8) &&
         (move.needsCrouch || !walked->needsCrouch);
}

std::vector<Waypoint> Mover::straightened(std::span<const MoveIndex> leg) {
  constexpr std::size_t maxSkipped = 5;
  const auto lengthOf = [&](std::span<const MoveIndex> moves) {
    double length = 0;
    for (const MoveIndex move : moves)
      length += glm::distance(places_[places_[move].from].footing.point(), places_[move].aim);
    return length;
  };
  std::vector<Waypoint> path;
  for (std::size_t first = 0; first < leg.size();) {
    const Footing& from = places_[places_[leg[first]].from].footing;
    std::size_t last = first;
    for (std::size_t further = std::min(first + maxSkipped, leg.size() - 1); further > first;
         further = (first + further) / 2) {
      const Move& move = places_[leg[further]];
      // A way out and back again is there to set something off.
      if (2 * glm::distance(from.point(), move.aim) <
          lengthOf(leg.subspan(first, further - first + 1)))
        continue;
      const auto walked = probe_.walk(from, move.aim);
      if (walked && !walked->falls && walked->isStraight && !walked->needsCrouch &&
          glm::distance(walked->end.feet, endOf(move).feet) < 0.5) {
        last = further;
        break;
      }
    }
    const Move& move = places_[leg[last]];
    path.push_back({move.aim, last == first && move.needsCrouch});
    first = last + 1;
  }
  return path;
}

bool Mover::walkLeg(std::span<const MoveIndex> leg, Pace pace, AtEnd atEnd) {
  std::vector<Waypoint> path;
  if (pace == Pace::Run) {
    probe_.copy(attempt_.world());
    path = straightened(leg);
  } else {
    for (const MoveIndex move : leg) path.push_back({places_[move].aim, places_[move].needsCrouch});
  }
  const Move& last = places_[leg.back()];
  return follow(attempt_, path, pace, atEnd) &&
         (hasArrived(last, footingOf(attempt_.world()), 2) ||
          (halt(attempt_) && hasArrived(last, footingOf(attempt_.world()), 4)));
}

std::size_t Mover::walk(std::span<const MoveIndex> route) {
  constexpr std::size_t longestLeg = 20;
  probe_.copy(attempt_.world());
  std::size_t open = 0;
  for (; open < route.size() && open < longestLeg + 2; ++open) {
    const Move& move = places_[route[open]];
    if (move.kind != Move::Kind::Walk || move.failures != 0 ||
        !isOpen(move, open == 0 ? footingOf(attempt_.world()) : places_[move.from].footing)) {
      break;
    }
  }
  if (open == 0) return 0;
  const Attempt::Mark start = attempt_.mark();
  for (const auto& [most, pace] :
       {std::pair{longestLeg, Pace::Run}, {5, Pace::Run}, {5, Pace::Walk}, {2, Pace::Creep}}) {
    const std::size_t count = std::min(open, most);
    if (most == 5 && pace == Pace::Run && open <= most) continue;
    const bool carriesOn = count < open && pace != Pace::Creep;
    if (walkLeg(route.first(count), pace, carriesOn ? AtEnd::CarryOn : AtEnd::Stop)) return count;
    attempt_.restore(start);
  }
  return 0;
}

bool Mover::fall(const Move& move, Pace pace) {
  const Footing& start = places_[move.from].footing;
  const Waypoint edge{pastEdge(start, move, pace == Pace::Creep ? 0.3 : 1), move.needsCrouch};
  // Sliding down a wall may keep the body from the point itself.
  std::ignore = follow(attempt_, {&edge, 1}, pace, AtEnd::Stop);
  if (!halt(attempt_)) return false;
  return walkToEnd(move);
}

bool Mover::jump(const Move& move, double earlier) {
  const Waypoint start{places_[move.from].footing.point()};
  if (!follow(attempt_, {&start, 1}, Pace::Walk, AtEnd::Stop) || !halt(attempt_)) return false;
  const double eyeHeight = attempt_.world().levelAssets().physics.dimensions.eyeHeight;
  if (attempt_.world().player.held.crouch) attempt_.hold({});
  attempt_.waitUntil(std::chrono::milliseconds{500},
                     [&] { return attempt_.world().player.motion.eyeHeight >= eyeHeight; });
  attempt_.note(Deed::Kind::Jump, {}, endOf(move).floor);
  return leap(attempt_, {move.aim, move.pace, move.runUp - earlier, move.needsCrouch}) &&
         walkToEnd(move);
}

bool Mover::walkToEnd(const Move& move) {
  const Waypoint end{endOf(move).point(), move.needsCrouch};
  return hasArrived(move, footingOf(attempt_.world()), 2) ||
         (follow(attempt_, {&end, 1}, Pace::Walk, AtEnd::Stop) &&
          hasArrived(move, footingOf(attempt_.world()), 2));
}

bool Mover::make(const Move& move) {
  if (move.kind != Move::Kind::Ride) probe_.copy(attempt_.world());
  if (!isOpen(move, footingOf(attempt_.world()))) return false;
  if (move.kind == Move::Kind::Ride) {
    attempt_.note(Deed::Kind::Ride, {}, endOf(move).floor);
    return true;
  }
  const Attempt::Mark start = attempt_.mark();
  for (const int variant : {0, 1, 2}) {
    const Pace pace = variant == 1 ? Pace::Creep : variant == 0 ? Pace::Walk : Pace::Run;
    const Waypoint end{move.aim, move.needsCrouch || variant == 1};
    const bool arrived = move.kind == Move::Kind::Jump ? jump(move, variant * 0.4)
                         : move.kind == Move::Kind::Fall
                             ? fall(move, pace)
                             : follow(attempt_, {&end, 1}, pace, AtEnd::Stop) &&
                                   hasArrived(move, footingOf(attempt_.world()), 2);
    if (arrived) return true;
    attempt_.restore(start);
  }
  if (move.kind == Move::Kind::Walk && move.condition && board(endOf(move).floor)) return true;
  attempt_.restore(start);
  return false;
}

/// Makes for the middle of a platform that sets off as the player steps on.
bool Mover::board(SectorIndex platform) {
  const World& world = attempt_.world();
  const Shape before = shapeOf(world, platform);
  if (footingOf(world).floor == platform) return false;
  for (int strides = 0; strides < 20; ++strides) {
    const Segment way{footingOf(world).point(), pointInside(world.geometry, platform)};
    if (way.length() < 3) break;
    const Waypoint next{way.left + way.direction() * 2.0};
    if (!follow(attempt_, {&next, 1}, Pace::Walk, AtEnd::CarryOn)) return false;
  }
  return halt(attempt_) && footingOf(world).floor == platform && shapeOf(world, platform) != before;
}

bool Mover::climbOnto(const Footing& lift) {
  const Attempt::Mark start = attempt_.mark();
  const Waypoint end{lift.point()};
  const auto isOn = [&] {
    return !attempt_.world().player.death && footingOf(attempt_.world()).floor == lift.floor;
  };
  if (follow(attempt_, {&end, 1}, Pace::Run, AtEnd::Stop) && isOn()) return true;
  attempt_.restore(start);
  return leap(attempt_, {end.point, Pace::Walk, 0}) && isOn();
}

void Mover::getClearOfEdges() {
  const World& world = attempt_.world();
  if (world.player.overlapped.size() < 2) return;
  const Attempt::Mark start = attempt_.mark();
  const Footing here = footingOf(world);
  const Segment way{here.point(), pointInside(world.geometry, here.sector)};
  const Waypoint inside{way.length() < 3 ? way.right : way.left + way.direction() * 3.0};
  if (!follow(attempt_, {&inside, 1}, Pace::Walk, AtEnd::Stop) ||
      playerBody(world).sector != here.sector)
    attempt_.restore(start);
}

void Mover::skip(const Move& move) {
  const Footing& end = endOf(move);
  const World& world = attempt_.world();
  attempt_.note(Deed::Kind::Goto, {}, end.sector);
  const glm::dvec3 eye =
      end.feet + glm::dvec3{0, world.levelAssets().physics.dimensions.eyeHeight, 0};
  attempt_.execute(commands::Goto{
      convertPose({eye, playerBody(world).yaw, 0, end.sector}, world.geometry.level())});
  attempt_.hold({});
  attempt_.tick();
}

} // namespace adjoin::solver
