#pragma once

#include "retro/breakout/rules/state.hpp"

namespace adjoin::retro::breakout {

/// A computer player of average skill, which gives only the input that a mouse could.
class Autopilot {
public:
  explicit Autopilot(std::uint32_t seed) : rng_{seed} {}

  /// Where the paddle's centre should go in the next tick.
  [[nodiscard]] Vector aim(const State& state);
  /// Whether nothing has been scored for so long that the autopilot gives up a life.
  [[nodiscard]] bool wantsToForfeit(const State& state) const;

private:
  [[nodiscard]] Vector intercept(const State& state, const Ball& ball);
  [[nodiscard]] Vector strike(const State& state, const Ball& ball);

  Rng rng_;
  std::int64_t score_ = 0;
  Ticks scoredAt_;
  Vector randomTarget_{0};
};

} // namespace adjoin::retro::breakout
