#include "retro/breakout/rules/rules.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace adjoin::retro::breakout {
namespace {

constexpr double faintPull = 0.1;
constexpr std::int64_t pointsForALife = 5000;

/// A steady gravity, in the remake's units and in the original's.
struct Strength {
  std::string_view name;
  double ron;
  double pull;
};
constexpr std::array<Strength, 4> strengths{
    {{"zero", 0, 0}, {"light", 2, 0.5}, {"normal", 10, 0.9}, {"heavy", 20, 1.8}}};

double pullOf(double ron) {
  std::size_t upper = 1;
  while (upper + 1 < strengths.size() && std::abs(ron) > strengths[upper].ron) ++upper;
  const Strength& low = strengths[upper - 1];
  const Strength& high = strengths[upper];
  const double part = (std::abs(ron) - low.ron) / (high.ron - low.ron);
  const double pull = low.pull + (high.pull - low.pull) * part;
  return ron < 0 ? -pull : pull;
}

Vector startOf(const Bricks& bricks, Brick marker, Vector otherwise) {
  const auto cells = cellsHolding(bricks, marker);
  return cells.empty() ? otherwise : Vector{cells.front()} * cellSize;
}

/// Only a level with no marker can start its ball in steel. As a guess, the ball moves to the
/// nearest cell that does not trap it.
Vector outOfSteel(const Bricks& bricks, Vector corner) {
  const auto isTrap = [&](Cell cell) {
    return isBrick(bricks[cell]) && !yieldsToBall(bricks[cell]);
  };
  const Cell start{corner / cellSize};
  if (!isTrap(start)) return corner;
  const auto rank = [&](Cell cell) {
    const Cell away = cell - start;
    return std::pair{isTrap(cell), away.x * away.x + away.y * away.y};
  };
  return Vector{std::ranges::min(everyCell, {}, rank)} * cellSize;
}

void resetPositions(State& state) {
  const Bricks& drawn = state.currentEntry().source.level->bricks;
  state.balls = {
      {{outOfSteel(state.bricks, ballStartOf(drawn)), Vector{widthOf(BallSize::Small)}}}};
  state.paddle = {{paddleStartOf(drawn), paddleSize}};
  state.enemies.clear();
  state.scoreAtRestart = state.score;
  state.restartedAt = state.now;
}

void enterLevel(State& state, LevelIndex index) {
  state.level = index;
  const Level& level = *state.currentEntry().source.level;
  std::ranges::transform(level.bricks.cells, state.bricks.cells.begin(),
                         [](Brick brick) { return isBrick(brick) ? brick : Brick::Empty; });
  state.gravity = gravityOf(level.gravity);
  state.multiplier = level.multiplier;
  state.generation = 0;
  state.flashes.clear();
  recountBricks(state);
}

void finishLevel(State& state, GameOutput& out) {
  ++state.levelsCleared;
  state.lastCleared = state.level;
  playSound(out, "cleared");
  if (const LevelIndex next = state.currentEntry().next) {
    enterLevel(state, next);
  } else {
    state.ending = Ending::Won;
  }
}

void loseLife(State& state, std::string_view sound, GameOutput& out) {
  if (--state.lives == 0) state.ending = Ending::Lost;
  playSound(out, state.lives == 0 ? "game-over" : sound);
}

void runTimers(State& state) {
  if (state.gravity.isQueer && state.now.count % queerTime.count == 1) {
    constexpr double maxPull = 1.5;
    state.gravity.pull = {state.rng.between(-maxPull, maxPull),
                          state.rng.between(-maxPull, maxPull)};
  }
  if (state.currentEntry().isLife && state.sinceRestart().count % generationTime.count == 0)
    stepLife(state);
}

} // namespace

State startAt(std::shared_ptr<const LevelSequence> sequence, LevelIndex level) {
  State state{std::move(sequence)};
  enterLevel(state, level);
  resetPositions(state);
  return state;
}

void advance(State& state, GameOutput& out) {
  state.now = state.now + Ticks{1};
  std::erase_if(state.flashes,
                [&](const Flash& flash) { return flash.time + flashTime < state.now; });
  state.paddle.body.moved = {};
  for (Ball& ball : state.balls) ball.body.moved = {};
  if (state.ending != Ending::NotYet) return;

  runTimers(state);
  movePaddle(state, out);
  moveBalls(state, out);
  moveEnemies(state);

  if (state.restartDue) {
    restart(state, *state.restartDue, out);
  } else if (state.bricksLeft == 0) {
    restart(state, Restart::Cleared, out);
  } else if (state.balls.empty()) {
    restart(state, state.score > state.scoreAtRestart ? Restart::Fell : Restart::FellFree, out);
  }
}

void restart(State& state, Restart cause, GameOutput& out) {
  switch (cause) {
  case Restart::Opened: break;
  case Restart::Cleared: finishLevel(state, out); break;
  case Restart::WentBack:
    enterLevel(state, state.currentEntry().previous);
    playSound(out, "back");
    break;
  case Restart::FellFree: playSound(out, "fall"); break;
  case Restart::Fell:
  case Restart::GaveUp: loseLife(state, "fall", out); break;
  case Restart::Killed:
    state.flashes.push_back({Flash::Kind::PaddleLost, state.now, state.paddle.body.centre()});
    loseLife(state, "killed", out);
    break;
  }
  state.restartDue.reset();
  state.restartedBy = cause;
  if (state.ending == Ending::NotYet) resetPositions(state);
}

int addPoints(State& state, int points, GameOutput& out) {
  points *= state.multiplier;
  const std::int64_t livesEarned = state.score / pointsForALife;
  state.score += points;
  if (state.score / pointsForALife > livesEarned) addLife(state, out);
  return points;
}

void addLife(State& state, GameOutput& out) {
  state.lives = std::min(state.lives + 1, maxLives);
  playSound(out, "life");
}

void recountBricks(State& state) {
  const auto& cells = state.bricks.cells;
  state.bricksLeft = static_cast<int>(std::ranges::count_if(cells, mustBeCleared));
  const auto magnet = std::ranges::find(cells, Brick::Magnet);
  state.magnet.reset();
  if (magnet != cells.end()) state.magnet = everyCell[magnet - cells.begin()];
}

Gravity gravityOf(const RonGravity& ron) {
  if (!ron) return {{0, faintPull}};
  if (ron == queerGravity) return {{0, 0}, true};
  return {{pullOf(-ron->z), pullOf(ron->x)}};
}

std::string_view nameOf(const Gravity& gravity) {
  if (gravity.isQueer) return "queer";
  if (gravity.pull == Vector{0, faintPull}) return "faint";
  for (const Strength& strength : strengths) {
    if (gravity.pull == Vector{0, strength.pull}) return strength.name;
  }
  return "custom";
}

Vector ballStartOf(const Bricks& bricks) { return startOf(bricks, Brick::BallStart, {320, 240}); }

Vector paddleStartOf(const Bricks& bricks) {
  return glm::min(startOf(bricks, Brick::PaddleStart, {320, 460}), fieldSize - paddleSize);
}

} // namespace adjoin::retro::breakout
