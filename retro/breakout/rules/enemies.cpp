// The original moves enemies once a frame and tests their pixels for collisions. As a guess, a
// frame is one tick here, and each enemy is a disc.

#include "formats/core/portable_math.hpp"
#include "retro/breakout/rules/rules.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace adjoin::retro::breakout {
namespace {

using Kind = Enemy::Kind;

constexpr int headings = 32;

struct EnemyType {
  double width; // a fragment's width is a guess
  int maximum;  // beyond this count, a new enemy replaces the oldest
};
EnemyType typeOf(Kind kind) {
  constexpr std::array<EnemyType, 3> types{{{42, 6}, {25, 5}, {14, 15}}};
  return types.at(static_cast<std::size_t>(kind));
}

void spawn(State& state, Kind kind, Vector centre, int heading, int speed) {
  auto& enemies = state.enemies;
  if (std::ranges::count(enemies, kind, &Enemy::kind) == typeOf(kind).maximum) {
    enemies.erase(std::ranges::find(enemies, kind, &Enemy::kind));
  }
  const double angle = 2 * std::numbers::pi * heading / headings;
  // Rounded, so that an enemy's steps add up exactly.
  const Vector direction =
      glm::round(Vector{portable::sin(angle), -portable::cos(angle)} * 256.0) / 256.0;
  enemies.push_back({kind, centre, direction * static_cast<double>(speed)});
}

/// Returns false when the enemy has left the field for good.
bool move(Enemy& enemy) {
  const double radius = widthOf(enemy.kind) / 2;
  enemy.centre += enemy.velocity;
  for (int axis = 0; axis < 2; ++axis) {
    const double speed = enemy.velocity[axis];
    const double toEdge = speed > 0 ? fieldSize[axis] - enemy.centre[axis] : enemy.centre[axis];
    if (enemy.kind == Kind::Rotor && toEdge < radius) enemy.velocity[axis] = -speed;
    if (enemy.kind == Kind::Rotor || toEdge > -radius) continue;
    if (enemy.kind == Kind::Fragment) return false;
    enemy.centre[axis] -= std::copysign(fieldSize[axis] + 2 * radius, speed);
  }
  return true;
}

bool touches(const Enemy& enemy, const Body& body) {
  const Vector nearest = glm::clamp(enemy.centre, body.corner, body.end());
  return glm::distance(nearest, enemy.centre) < widthOf(enemy.kind) / 2;
}

} // namespace

double widthOf(Kind kind) { return typeOf(kind).width; }

void spawnEnemies(State& state, Kind kind, Vector centre) {
  if (kind == Kind::Fragment) {
    int heading = state.rng.below(11);
    for (const int speed : {3, 5, 2}) {
      spawn(state, kind, centre, heading, speed);
      heading += 10;
    }
    return;
  }
  const int heading = state.rng.below(headings);
  spawn(state, kind, centre, heading, 2 + state.rng.below(kind == Kind::Skull ? 8 : 3));
}

void moveEnemies(State& state) {
  for (auto enemy = state.enemies.begin(); enemy != state.enemies.end();) {
    enemy = move(*enemy) ? enemy + 1 : state.enemies.erase(enemy);
  }
  const auto isFatal = [&](const Enemy& enemy) { return touches(enemy, state.paddle.body); };
  if (!state.restartDue && std::ranges::any_of(state.enemies, isFatal)) {
    state.restartDue = Restart::Killed;
  }
}

} // namespace adjoin::retro::breakout
