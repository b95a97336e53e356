// Bodies move along one axis at a time, never further than half the smallest of them, and stop
// flush against what they meet. So nothing can pass through a brick, or be pushed into one.

#include "retro/breakout/rules/rules.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace adjoin::retro::breakout {
namespace {

constexpr int xAxis = 0;
constexpr int yAxis = 1;

/// Every position is a multiple of 1/1024 pixel, so that sums and contact tests are exact.
constexpr double subpixelsPerPixel = 1024;
double snapToSubpixels(double distance) {
  return std::trunc(distance * subpixelsPerPixel) / subpixelsPerPixel;
}

struct Elasticity {
  double bounce;
  double recoil;
};
Elasticity elasticityOf(const Ball& ball) {
  constexpr std::array<Elasticity, 3> bySize{{{0.9, 1}, {0.8, 3}, {0.7, 5}}};
  return bySize.at(static_cast<std::size_t>(ball.size));
}

bool overlapAlong(const Body& a, const Body& b, int axis) {
  return a.corner[axis] < b.end()[axis] && b.corner[axis] < a.end()[axis];
}

bool overlap(const Body& a, const Body& b) {
  return overlapAlong(a, b, xAxis) && overlapAlong(a, b, yAxis);
}

Brick brickAt(const Bricks& bricks, Cell cell) {
  return isOnGrid(cell) ? bricks[cell] : Brick::Empty;
}

std::optional<Cell> brickUnder(const Bricks& bricks, const Body& body) {
  return CellSpan{body}.find([&](Cell cell) { return bricks[cell] != Brick::Empty; });
}

/// One body's move along one axis, which each obstacle may cut short.
class Sweep {
public:
  Sweep(Body& body, int axis, double distance)
      : body_{&body}, axis_{axis}, forwards_{distance > 0},
        reach_{std::abs(snapToSubpixels(distance))} {}

  /// Whether an edge at `place` lies ahead, nearer than anything so far.
  bool stopsAt(double place) {
    const double gap = forwards_ ? place - body_->end()[axis_] : body_->corner[axis_] - place;
    if (gap < 0 || gap >= reach_) return false;
    reach_ = gap;
    return true;
  }
  bool stopsAtWall() { return stopsAt(forwards_ ? fieldSize[axis_] : 0); }
  bool stopsAt(const Body& other) {
    return overlapAlong(*body_, other, 1 - axis_) &&
           stopsAt(forwards_ ? other.corner[axis_] : other.end()[axis_]);
  }
  /// Returns the brick that stops the move. Of several, takes the one nearest the body's middle.
  std::optional<Cell> stopsAtBrick(const Bricks& bricks) {
    const int side = 1 - axis_;
    const CellSpan span{*body_};
    const auto offCentre = [&](Cell cell) {
      return std::abs(centreOf(cell)[side] - body_->centre()[side]);
    };
    std::optional<Cell> nearest;
    Cell cell = span.first;
    cell[axis_] = forwards_ ? span.last[axis_] + 1 : span.first[axis_] - 1;
    for (; cell[side] <= span.last[side]; ++cell[side]) {
      if (brickAt(bricks, cell) == Brick::Empty) continue;
      if (!nearest || offCentre(cell) < offCentre(*nearest)) nearest = cell;
    }
    if (!nearest || !stopsAt((cell[axis_] + (forwards_ ? 0 : 1)) * cellSize[axis_])) return {};
    return nearest;
  }

  /// The side of an obstacle that this move hits.
  [[nodiscard]] Side side() const {
    if (axis_ == xAxis) return forwards_ ? Side::Left : Side::Right;
    return forwards_ ? Side::Top : Side::Bottom;
  }
  void finish() const {
    const double distance = forwards_ ? reach_ : -reach_;
    body_->corner[axis_] += distance;
    body_->moved[axis_] += distance;
  }

private:
  Body* body_;
  int axis_;
  bool forwards_;
  double reach_;
};

/// A body shrinks at once. It grows only into free space, and otherwise waits: the original grew
/// into bricks.
void resize(Body& body, Vector size, const Bricks& bricks, const auto& isInTheWay) {
  if (body.size == size) return;
  const Vector growth = size - body.size;
  for (const double y : {0.5, 0.0, 1.0}) {
    for (const double x : {0.5, 0.0, 1.0}) {
      const Body grown{body.corner - growth * Vector{x, y}, size, body.moved};
      const bool isInside =
          grown.corner.x >= 0 && grown.corner.y >= 0 && grown.end().x <= fieldSize.x;
      if (growth.x < 0 || (isInside && !brickUnder(bricks, grown) && !isInTheWay(grown))) {
        body = grown;
        return;
      }
    }
  }
}

void resizePaddle(State& state) {
  constexpr double minWidth = 8; // a guess
  Paddle& paddle = state.paddle;
  double width = paddle.fullWidth;
  if (paddle.shrinking > Ticks{}) {
    const double part = static_cast<double>(paddle.shrinking.count--) / shrinkTime.count;
    width = 2 * std::round((minWidth + (paddleSize.x - minWidth) * part) / 2);
  }
  resize(paddle.body, {width, paddleSize.y}, state.bricks, [&](const Body& grown) {
    return std::ranges::any_of(state.balls, [&](auto& ball) { return overlap(ball.body, grown); });
  });
}

/// The ball is heading for the paddle along `axis`.
void bounceOffPaddle(State& state, Ball& ball, int axis, GameOutput& out) {
  Paddle& paddle = state.paddle;
  const auto [k, recoil] = elasticityOf(ball);
  const Vector v = ball.velocity;
  const Vector d = paddle.swing;
  ball.velocity = axis == yAxis ? Vector{(v.x + k * d.x) * k, (10 * k * d.y - v.y) * k}
                                : Vector{(k * d.x - v.x) * k, (v.y + d.y) * k * k};
  ball.velocity = glm::clamp(ball.velocity, -maxBallSpeed, maxBallSpeed);
  // A ball that rests on the paddle, or is pushed along, counts as a single hit.
  if (paddle.lastHit + Ticks{2} < state.now && std::abs(ball.velocity[axis]) > 0.5) {
    playSound(out, "paddle");
    paddle.recoil += v * recoil;
  }
  paddle.lastHit = state.now;
}

void nudgeBalls(State& state, GameOutput& out) {
  constexpr double nudgePerPixel = 18.0 / 3000;
  const Vector nudge = state.paddle.swing * nudgePerPixel * state.rng.between(0, 1);
  for (Ball& ball : state.balls) ball.velocity -= nudge;
  if (glm::length(state.paddle.swing) > maxBallSpeed) playSound(out, "bump");
}

/// Returns whether the paddle may go further along this axis.
bool slidePaddle(State& state, int axis, double distance, GameOutput& out) {
  Paddle& paddle = state.paddle;
  Sweep sweep{paddle.body, axis, distance};
  const bool metWall = sweep.stopsAtWall();
  const auto brick = sweep.stopsAtBrick(state.bricks);
  Ball* struck = nullptr;
  for (Ball& ball : state.balls) {
    if (sweep.stopsAt(ball.body)) struck = &ball;
  }
  sweep.finish();

  if (struck != nullptr) {
    // The formula would turn back a ball that the paddle has caught up with.
    struck->velocity[axis] = std::copysign(struck->velocity[axis], -distance);
    bounceOffPaddle(state, *struck, axis, out);
    return false;
  }
  if (brick) touchBrick(state, *brick, out);
  if (!brick && !metWall) return true;
  if (!brick && paddle.body.moved[axis] != 0) nudgeBalls(state, out);
  paddle.swing[axis] = paddle.body.moved[axis];
  return false;
}

int stepsFor(Vector move) {
  return static_cast<int>(std::ceil(std::max(std::abs(move.x), std::abs(move.y)) / maxBallSpeed));
}

/// Moves the paddle by its recoil, which fades in a few ticks and has no effect on bricks.
void recoil(State& state) {
  Paddle& paddle = state.paddle;
  if (paddle.recoil == Vector{0}) return;
  const Vector knock = glm::clamp(paddle.recoil / 2.0, -maxBallSpeed, maxBallSpeed);
  paddle.recoil = glm::length(knock) < 0.25 ? Vector{0} : paddle.recoil - knock;
  for (const int axis : {xAxis, yAxis}) {
    Sweep sweep{paddle.body, axis, knock[axis]};
    sweep.stopsAtWall();
    sweep.stopsAtBrick(state.bricks);
    for (const Ball& ball : state.balls) sweep.stopsAt(ball.body);
    sweep.finish();
  }
}

/// The move that the player's input asks for. The speed limits are Adjoin's own: the original
/// follows a mouse at any speed.
Vector requestedMoveOf(Paddle& paddle) {
  constexpr double chasingSpeed = 40;
  constexpr double steeringSpeed = 10;
  constexpr double acceleration = 0.3;
  Vector request{0};
  if (paddle.target) {
    request = *paddle.target - paddle.body.centre();
    request *= chasingSpeed / std::max(glm::length(request), chasingSpeed);
  } else {
    const Vector wanted = paddle.steering * steeringSpeed;
    // Stopping is quicker than starting, so that a tap moves the paddle only a little.
    paddle.steeringVelocity += (wanted - paddle.steeringVelocity) *
                               (wanted == Vector{0} ? 2 * acceleration : acceleration);
    request = paddle.steeringVelocity = {snapToSubpixels(paddle.steeringVelocity.x),
                                         snapToSubpixels(paddle.steeringVelocity.y)};
  }
  return paddle.slowed ? request / 2.0 : request;
}

void accelerate(const State& state, Ball& ball) {
  constexpr double pullPerTick = 18.0 / 200;
  constexpr double magnetPerTick = 18.0 / 10;
  constexpr double magnetUnit = 8;
  ball.velocity += state.gravity.pull * pullPerTick;
  if (state.magnet) {
    const Vector direction = (centreOf(*state.magnet) - ball.body.centre()) / magnetUnit;
    ball.velocity += direction / std::max(glm::dot(direction, direction), 1.0) * magnetPerTick;
  }
  ball.velocity = glm::clamp(ball.velocity, -maxBallSpeed, maxBallSpeed);
}

/// Returns the new number of balls, if a brick has changed it.
std::optional<int> moveBall(State& state, Ball& ball, GameOutput& out) {
  if (const auto cell = brickUnder(state.bricks, ball.body)) {
    return hitBrick(state, ball, *cell, Side::Within, out);
  }
  for (const int axis : {xAxis, yAxis}) {
    double& speed = ball.velocity[axis];
    Sweep sweep{ball.body, axis, speed};
    const bool metWall = (axis == xAxis || speed < 0) && sweep.stopsAtWall(); // no floor
    const auto brick = sweep.stopsAtBrick(state.bricks);
    const bool metPaddle = sweep.stopsAt(state.paddle.body);
    sweep.finish();

    if (metPaddle) {
      bounceOffPaddle(state, ball, axis, out);
    } else if (brick) {
      speed = -speed;
      if (const auto count = hitBrick(state, ball, *brick, sweep.side(), out)) return count;
    } else if (metWall) {
      speed = -speed;
      if (std::abs(speed) > 1) playSound(out, "wall");
    }
  }
  return std::nullopt;
}

} // namespace

// Nothing goes above or left of the field, so truncating rounds down.
CellSpan::CellSpan(const Body& body)
    : first{body.corner / cellSize}, last{(body.end() - 0.5 / subpixelsPerPixel) / cellSize} {}

void movePaddle(State& state, GameOutput& out) {
  Paddle& paddle = state.paddle;
  resizePaddle(state);
  const Vector request = paddle.swing = requestedMoveOf(paddle);
  const int steps = stepsFor(request);
  glm::bvec2 isFree{request.x != 0, request.y != 0};
  for (int step = 0; step < steps; ++step) {
    for (const int axis : {xAxis, yAxis}) {
      if (isFree[axis]) isFree[axis] = slidePaddle(state, axis, request[axis] / steps, out);
    }
  }
  recoil(state);
}

void moveBalls(State& state, GameOutput& out) {
  for (Ball& ball : state.balls) {
    accelerate(state, ball);
    const auto count = moveBall(state, ball, out);
    resize(ball.body, Vector{widthOf(ball.size)}, state.bricks,
           [&](const Body& grown) { return overlap(grown, state.paddle.body); });
    if (count) {
      splitBall(state, ball, *count);
      break;
    }
  }
  std::erase_if(state.balls, [](const Ball& ball) { return ball.body.corner.y > fieldSize.y; });
}

} // namespace adjoin::retro::breakout
