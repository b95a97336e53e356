#include "retro/breakout/rules/brick_info.hpp"
#include "retro/breakout/rules/rules.hpp"

#include "retro/breakout/files/map_file.hpp"

#include <cmath>

namespace adjoin::retro::breakout {
namespace {

using enum Brick;

/// A brick's offset from the first brick of its range.
int offsetOf(Brick brick, Brick first) { return numberOf(brick) - numberOf(first); }

/// Turns the ball's velocity towards `direction`, and speeds the ball up.
void push(Ball& ball, glm::ivec2 direction) {
  constexpr double boost = 4;
  for (int axis = 0; axis < 2; ++axis) {
    if (direction[axis] == 0) continue;
    ball.velocity[axis] =
        direction[axis] * std::min(std::abs(ball.velocity[axis]) + boost, maxBallSpeed);
  }
}

/// The direction in which a brick pushes the ball. Zero if it does not push from that side.
glm::ivec2 pushOf(Brick brick, Side side) {
  const auto when = [](bool pushes, glm::ivec2 direction) {
    return pushes ? direction : glm::ivec2{0};
  };
  switch (brick) {
  case PushDown: return {0, 1};
  case PushLeft: return {-1, 0};
  case PushRight: return {1, 0};
  case PushUp: return {0, -1};
  case PushUpRight: return {1, -1};
  case PushUpLeft: return {-1, -1};
  case SolidDown: return when(side == Side::Bottom, {0, 1});
  case SolidLeft: return when(side != Side::Right, {-1, 0});
  case SolidRight: return when(side != Side::Left, {1, 0});
  case SolidUp: return when(side == Side::Top, {0, -1});
  case SolidUpLeft: return when(side == Side::Top || side == Side::Left, {-1, -1});
  case SolidUpRight: return when(side == Side::Top || side == Side::Right, {1, -1});
  default: return {0, 0};
  }
}

std::optional<Cell> anyCellOf(State& state, Brick brick) {
  const auto cells = cellsHolding(state.bricks, brick);
  return cells.empty() ? std::nullopt : std::optional{cells[state.rng.below(cells.size())]};
}

/// Only a small ball is sure to fit in the brick's place. It grows again when there is room.
Cell teleport(State& state, Ball& ball) {
  const Cell exit = *anyCellOf(state, Teleport);
  const Vector size{widthOf(BallSize::Small)};
  ball.body = {centreOf(exit) - size / 2.0, size};
  return exit;
}

Brick successorOf(State& state, Brick brick) {
  if (brick == TwoHits) return Plain;
  if (isBetween(brick, ThreeHits, FiveHits)) return static_cast<Brick>(numberOf(brick) - 1);
  if (brick != Mystery) return Empty;
  const int first = *tileOf(Plain);
  return brickOf(first + state.rng.below(*tileOf(Scatter) - first + 1));
}

void damage(State& state, Cell cell, GameOutput& out) {
  constexpr int mysteryPoints = 500;
  const Brick brick = state.bricks[cell];
  const int points = brick == Mystery ? state.rng.below(mysteryPoints) : infoOf(brick).points;
  state.bricks[cell] = successorOf(state, brick);
  state.flashes.push_back({state.bricks[cell] == Empty ? Flash::Kind::Broken : Flash::Kind::Hit,
                           state.now, centreOf(cell), brick, addPoints(state, points, out)});
}

/// Does what a brick does besides breaking and pushing. Returns its sound.
std::string_view applyEffect(State& state, Ball& ball, Brick brick, GameOutput& out) {
  Paddle& paddle = state.paddle;
  if (isBetween(brick, TwoHits, FiveHits)) return "crack";
  if (isBetween(brick, ZeroGravity, QueerGravity)) {
    state.gravity = gravityOf(gravityPresets.at(offsetOf(brick, ZeroGravity)).ron);
    return "gravity";
  }
  if (isBetween(brick, TimesOne, TimesFour)) {
    state.multiplier = 1 + offsetOf(brick, TimesOne); // as labelled: the original pays one less
    return "bonus";
  }
  if (isBetween(brick, SmallBall, BigBall)) {
    ball.size = static_cast<BallSize>(offsetOf(brick, SmallBall));
    return "change";
  }
  if (isBetween(brick, OneBall, ThreeBalls)) return "bonus";
  if (isBetween(brick, PushDown, PushUpLeft)) return "push";

  switch (brick) {
  case Shrink:
    paddle.fullWidth = paddleSize.x;
    paddle.shrinking = shrinkTime;
    return "shrink";
  case Widen:
    paddle.fullWidth = widePaddle;
    paddle.shrinking = {};
    return "bonus";
  case Skull: spawnEnemies(state, Enemy::Kind::Skull, ball.body.centre()); return "enemy";
  case Rotor: spawnEnemies(state, Enemy::Kind::Rotor, ball.body.centre()); return "enemy";
  case Bomb: spawnEnemies(state, Enemy::Kind::Fragment, ball.body.centre()); return "bomb";
  case ExtraLife: addLife(state, out); return "brick";
  case Teleport: return "teleport";
  case NextLevel: state.restartDue = Restart::Cleared; return "brick";
  case PreviousLevel: state.restartDue = Restart::WentBack; return "brick";
  case Slow:
    ball.velocity /= 2;
    paddle.slowed = true;
    return "shrink";
  case Scatter: ball.velocity = {state.rng.below(13) - 7, state.rng.below(13) - 7}; return "change";
  case Mystery: return "change";
  case Magnet:
    ball.velocity *= 0.7;
    if (const auto idle = anyCellOf(state, IdleMagnet)) state.bricks[*idle] = Magnet;
    return "gravity";
  default: return "brick";
  }
}

} // namespace

std::optional<int> hitBrick(State& state, Ball& ball, Cell cell, Side side, GameOutput& out) {
  const Brick brick = state.bricks[cell];
  const glm::ivec2 direction = pushOf(brick, side);
  push(ball, direction);
  if (!yieldsToBall(brick)) {
    // Without this check, a ball resting on steel or wedged in a gap would sound at every tick.
    const double travel =
        side == Side::Left || side == Side::Right ? ball.body.moved.x : ball.body.moved.y;
    if (std::abs(travel) < 0.1) return std::nullopt;
    playSound(out, direction == glm::ivec2{0} ? "steel" : "push");
    state.flashes.push_back({Flash::Kind::Hit, state.now, centreOf(cell), brick});
    return std::nullopt;
  }

  damage(state, brick == Teleport ? teleport(state, ball) : cell, out);
  playSound(out, applyEffect(state, ball, brick, out));
  recountBricks(state);
  if (!isBetween(brick, OneBall, ThreeBalls)) return std::nullopt;
  return 1 + offsetOf(brick, OneBall);
}

void touchBrick(State& state, Cell cell, GameOutput& out) {
  if (killsPaddle(state.bricks[cell])) {
    state.restartDue = Restart::Killed;
  } else if (state.bricks[cell] == PaddleOnly) {
    damage(state, cell, out);
    playSound(out, "crack");
    recountBricks(state);
  }
}

void splitBall(State& state, Ball ball, int count) {
  // Mirroring a zero velocity would leave the balls on top of each other.
  if (count >= 2 && ball.velocity.x == 0) ball.velocity.x = 1;
  if (count >= 3 && ball.velocity.y == 0) ball.velocity.y = 1;
  state.balls.assign(count, ball);
  if (count >= 2) state.balls[1].velocity.x = -ball.velocity.x;
  if (count >= 3) state.balls[2].velocity.x = -ball.velocity.y;
}

} // namespace adjoin::retro::breakout
