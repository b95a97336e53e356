#pragma once

#include "retro/breakout/rules/level_sequence.hpp"
#include "script/time.hpp"

#include <random>
#include <utility>

namespace adjoin::retro::breakout {

/// In the original's pixels, rightwards and down. A velocity is in pixels a tick.
using Vector = glm::dvec2;

/// The original measures velocity over 18 ms.
inline constexpr TickRate tickRate{500, 9};
inline constexpr Vector cellSize{32, 24};
inline constexpr Vector fieldSize{640, 480};
inline constexpr double maxBallSpeed = 8; // along each axis
inline constexpr Vector paddleSize{48, 16};
inline constexpr double widePaddle = 64;
inline constexpr int startingLives = 5;
inline constexpr int maxLives = 18;

[[nodiscard]] inline Vector centreOf(Cell cell) { return (Vector{cell} + 0.5) * cellSize; }

/// A moving box, which includes its top and left edges but not its bottom and right edges.
struct Body {
  Vector corner{0};
  Vector size{0};
  Vector moved{0}; // in the latest tick, not counting jumps; for interpolation

  [[nodiscard]] Vector end() const { return corner + size; }
  [[nodiscard]] Vector centre() const { return corner + size * 0.5; }
  bool operator==(const Body&) const = default;
};

enum class BallSize : std::uint8_t { Small, Medium, Big };

[[nodiscard]] constexpr double widthOf(BallSize size) { return 16 + 8 * static_cast<int>(size); }

struct Ball {
  Body body;
  Vector velocity{0};
  BallSize size = BallSize::Small; // the body grows to this size once there is room

  bool operator==(const Ball&) const = default;
};

struct Paddle {
  Body body;
  double fullWidth = paddleSize.x;
  Ticks shrinking;     // shrinking time left
  bool slowed = false; // by an hourglass
  /// The player's input: a target for the paddle's centre, or else a direction in `steering`.
  std::optional<Vector> target;
  Vector steering{0};
  Vector steeringVelocity{0}; // built up while steering
  Vector recoil{0};           // knock-back from balls, still to be applied
  Vector swing{0};            // this tick's movement, as used for bounces
  Ticks lastHit{-2};

  bool operator==(const Paddle&) const = default;
};

struct Enemy {
  enum class Kind : std::uint8_t { Skull, Rotor, Fragment };

  Kind kind = Kind::Skull;
  Vector centre{0};
  Vector velocity{0};

  bool operator==(const Enemy&) const = default;
};

struct Gravity {
  Vector pull{0}; // in the original's g
  bool isQueer = false;

  bool operator==(const Gravity&) const = default;
};

/// A recent event, kept only to draw its visual effect.
struct Flash {
  enum class Kind : std::uint8_t { Broken, Hit, Born, PaddleLost };

  Kind kind = Kind::Hit;
  Ticks time;
  Vector centre{0};
  Brick brick = Brick::Empty;
  int points = 0;

  bool operator==(const Flash&) const = default;
};

/// Why the ball and the paddle last went to their starts.
enum class Restart : std::uint8_t { Opened, Cleared, WentBack, Fell, FellFree, Killed, GaveUp };

/// Random numbers that are the same on every platform, which the standard distributions do not
/// promise.
class Rng {
public:
  Rng() : Rng{0} {}
  explicit Rng(std::uint32_t seed) : engine_{seed % std::minstd_rand::modulus + 1} {
    engine_.discard(3);
  }

  [[nodiscard]] int below(std::size_t count) { return static_cast<int>(engine_() % count); }
  [[nodiscard]] double between(double low, double high) {
    constexpr int steps = 1 << 16;
    return low + (high - low) * below(steps) / steps;
  }
  bool operator==(const Rng&) const = default;

private:
  std::minstd_rand engine_;
};

/// All that changes in play. A copy is a snapshot.
struct State {
  std::shared_ptr<const LevelSequence> sequence;
  LevelIndex level;
  Bricks bricks; // markers and score tiles are left out
  Gravity gravity;
  int multiplier = 1;
  int generation = 0; // of Life

  // Derived from `bricks` by `recountBricks`.
  int bricksLeft = 0;
  std::optional<Cell> magnet;

  Paddle paddle;
  std::vector<Ball> balls;
  std::vector<Enemy> enemies;
  std::vector<Flash> flashes;

  std::int64_t score = 0;
  std::int64_t scoreAtRestart = 0;
  int lives = startingLives; // including the life in play
  int levelsCleared = 0;
  LevelIndex lastCleared;
  Ending ending = Ending::NotYet;

  Ticks now;
  Ticks restartedAt;
  Restart restartedBy = Restart::Opened;
  std::optional<Restart> restartDue; // applied at the end of this tick
  Rng rng;

  [[nodiscard]] const SequenceEntry& currentEntry() const { return (*sequence)[level]; }
  [[nodiscard]] Ticks sinceRestart() const { return now - restartedAt; }
  bool operator==(const State&) const = default;
};

} // namespace adjoin::retro::breakout
