#pragma once

#include "retro/breakout/rules/state.hpp"

/// The rules of play. They are the original's, but where a comment says otherwise.
namespace adjoin::retro::breakout {

// play.cpp: levels, lives and score.

/// `level` must not be damaged.
[[nodiscard]] State startAt(std::shared_ptr<const LevelSequence> sequence, LevelIndex level);
void advance(State& state, GameOutput& out);
/// Ends a life or a level, and puts the ball and the paddle back at their starts.
void restart(State& state, Restart cause, GameOutput& out);
/// Returns the points after the multiplier.
int addPoints(State& state, int points, GameOutput& out);
void addLife(State& state, GameOutput& out);
/// Updates `bricksLeft` and `magnet`. Call this whenever `bricks` changes.
void recountBricks(State& state);
[[nodiscard]] Gravity gravityOf(const RonGravity& ron);
/// "zero", "faint", "light", "normal", "heavy", "queer" or "custom".
[[nodiscard]] std::string_view nameOf(const Gravity& gravity);
/// Start positions of the top left corners of the ball and the paddle.
[[nodiscard]] Vector ballStartOf(const Bricks& bricks);
[[nodiscard]] Vector paddleStartOf(const Bricks& bricks);

// motion.cpp: the paddle and the balls.

void movePaddle(State& state, GameOutput& out);
void moveBalls(State& state, GameOutput& out);

/// The cells that a body overlaps, which may lie off the grid.
struct CellSpan {
  Cell first;
  Cell last;

  explicit CellSpan(const Body& body);
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x <= last.x && cell.y <= last.y;
  }
  /// The first cell of the span that is on the grid and passes `test`.
  [[nodiscard]] std::optional<Cell> find(const auto& test) const {
    for (Cell cell = first; cell.y <= last.y; ++cell.y) {
      for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
        if (isOnGrid(cell) && test(cell)) return cell;
      }
    }
    return std::nullopt;
  }
};

// effects.cpp: what bricks do.

/// The side of a brick that is hit. `Within` is for a ball that starts inside a brick, or that Life
/// creates a brick over.
enum class Side : std::uint8_t { Left, Right, Top, Bottom, Within };

/// The caller has already reflected the ball. Returns the new number of balls, if it changes.
[[nodiscard]] std::optional<int> hitBrick(State& state, Ball& ball, Cell cell, Side side,
                                          GameOutput& out);
void touchBrick(State& state, Cell cell, GameOutput& out);
/// Replaces all balls with `count` copies of `ball`, heading different ways.
void splitBall(State& state, Ball ball, int count);
[[nodiscard]] constexpr bool yieldsToBall(Brick brick) {
  return isBreakable(brick) && brick != Brick::PaddleOnly;
}
[[nodiscard]] constexpr bool killsPaddle(Brick brick) {
  return brick == Brick::Killer || brick == Brick::SolidKiller;
}

// enemies.cpp and life.cpp.

/// Spawns a skull, a rotor, or all three fragments of a bomb.
void spawnEnemies(State& state, Enemy::Kind kind, Vector centre);
void moveEnemies(State& state);
[[nodiscard]] double widthOf(Enemy::Kind kind);
/// One generation of Conway's Life.
void stepLife(State& state);

// check.cpp.

/// Warns of anything that makes a loaded level unplayable.
void checkLevel(const SequenceEntry& entry, Diagnostics& diagnostics);

inline constexpr Ticks shrinkTime{94};     // 1.7 s
inline constexpr Ticks generationTime{39}; // 0.7 s
inline constexpr Ticks queerTime{56};      // 1 s
inline constexpr Ticks flashTime{45};

inline void playSound(GameOutput& out, std::string_view sound) { out.sounds.emplace_back(sound); }

} // namespace adjoin::retro::breakout
