#include "retro/breakout/rules/autopilot.hpp"

#include "retro/breakout/rules/rules.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace adjoin::retro::breakout {
namespace {

constexpr Ticks phaseLength = tickRate.ticksAt(std::chrono::seconds{25});
constexpr double slowBallSpeed = 1.5; // the paddle goes to a slower ball instead of waiting

/// The height at which the paddle waits for the ball. Heavy gravity keeps a ball from climbing far.
double restingYOf(const State& state) { return state.gravity.pull.y > 1.5 ? 300 : 452; }

/// The centre of the lowest paddle-only brick, which is the easiest to reach.
std::optional<Vector> paddleBrick(const State& state) {
  const auto cells = cellsHolding(state.bricks, Brick::PaddleOnly);
  return cells.empty() ? std::nullopt : std::optional{centreOf(cells.back())};
}

/// Steps aside from an enemy that is about to arrive.
Vector dodge(const State& state, Vector target) {
  const Body& paddle = state.paddle.body;
  for (const Enemy& enemy : state.enemies) {
    const Vector room =
        (paddle.size + widthOf(enemy.kind)) / 2.0 + 2.0 * glm::abs(enemy.velocity) + 4.0;
    if (std::abs(enemy.centre.y - paddle.centre().y) > room.y + 8) continue;
    target.y = paddle.centre().y;
    target.x = paddle.centre().x < enemy.centre.x ? std::min(target.x, enemy.centre.x - room.x)
                                                  : std::max(target.x, enemy.centre.x + room.x);
  }
  return target;
}

/// Leaves out any part of the move that would end on a deadly brick.
Vector avoidKillers(const State& state, Vector target) {
  constexpr double maxStep = 40;
  const Body& body = state.paddle.body;
  const Vector step = glm::clamp(target - body.centre(), -maxStep, maxStep);
  const auto isSafe = [&](Vector move) {
    const CellSpan swept{
        {glm::max(body.corner + glm::min(move, 0.0), 0.0), body.size + glm::abs(move)}};
    return !swept.find([&](Cell cell) { return killsPaddle(state.bricks[cell]); });
  };
  if (isSafe(step)) return target;
  for (const Vector move : {Vector{step.x, 0}, Vector{0, step.y}, step / 4.0}) {
    if (std::abs(move.x) + std::abs(move.y) > 1 && isSafe(move)) return body.centre() + move;
  }
  return body.centre();
}

} // namespace

Vector Autopilot::aim(const State& state) {
  if (std::exchange(score_, state.score) != state.score) scoredAt_ = state.now;
  if (state.balls.empty()) return state.paddle.body.centre();
  const auto urgency = [](const Ball& ball) { return ball.body.end().y + 30 * ball.velocity.y; };
  // While no points are scored, the autopilot alternates between playing and moving at random.
  const Ticks idle = state.now - scoredAt_;
  if (idle.count % 30 == 0)
    randomTarget_ = {rng_.between(0, fieldSize.x), rng_.between(0, fieldSize.y)};
  const Vector target = idle.count / phaseLength.count % 2 == 1
                            ? randomTarget_
                            : intercept(state, *std::ranges::max_element(state.balls, {}, urgency));
  return glm::clamp(avoidKillers(state, dodge(state, target)), Vector{0}, fieldSize);
}

bool Autopilot::wantsToForfeit(const State& state) const {
  constexpr Ticks patience = tickRate.ticksAt(std::chrono::seconds{90});
  return state.now - std::max(scoredAt_, state.restartedAt) > patience;
}

Vector Autopilot::intercept(const State& state, const Ball& ball) {
  const Body& paddle = state.paddle.body;
  const Vector next = ball.body.centre() + ball.velocity;
  const double gap = paddle.corner.y - ball.body.end().y;
  const double aside = next.x - paddle.centre().x;
  const double reach = (paddle.size.x + ball.body.size.x) / 2;
  if (gap < 0) { // the ball is below the paddle's top, so move round the ball
    return {std::abs(aside) > reach + 4 ? paddle.centre().x
                                        : next.x - std::copysign(reach + 12, aside),
            next.y + 48};
  }
  if (gap < std::max(ball.velocity.y, 0.0) + 3 && std::abs(aside) < reach - 10) {
    return strike(state, ball);
  }
  if (std::abs(ball.velocity.y) < slowBallSpeed && state.gravity.pull.y < 0.2) {
    return {next.x, ball.body.end().y + paddle.size.y / 2 + 1};
  }
  const auto brick = ball.velocity.y < 0 && next.y < 300 ? paddleBrick(state) : std::nullopt;
  if (!brick) return {next.x, restingYOf(state)};
  return {brick->x, std::abs(brick->x - paddle.centre().x) < 8 ? brick->y : restingYOf(state)};
}

/// The paddle target that hits the ball roughly towards a random brick.
Vector Autopilot::strike(const State& state, const Ball& ball) {
  const std::size_t start = rng_.below(cellCount);
  Cell goal = everyCell[start];
  for (std::size_t i = 1; i < cellCount && !mustBeCleared(state.bricks[goal]); ++i) {
    goal = everyCell[(start + i * 7) % cellCount];
  }
  const Vector direction = centreOf(goal) - ball.body.centre();
  const double wanted =
      maxBallSpeed * direction.x / std::max(-direction.y, cellSize.y) + rng_.between(-1.5, 1.5);
  const double swing = glm::clamp((wanted / 0.9 - ball.velocity.x) / 0.9, -10.0, 10.0);
  return state.paddle.body.centre() + Vector{swing, -4};
}

} // namespace adjoin::retro::breakout
