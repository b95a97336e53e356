#pragma once

#include "retro/breakout/rules/state.hpp"

namespace adjoin::breakout {

/// A middling player, who asks only for what a person with a mouse can.
class Autopilot {
public:
  explicit Autopilot(std::uint32_t seed) : rng_{seed} {}

  /// Where the paddle's centre should go in the next tick.
  [[nodiscard]] Vector aim(const State& state);
  /// Whether it would rather give up a life than wait any longer for points.
  [[nodiscard]] bool wantsToForfeit(const State& state) const;

private:
  [[nodiscard]] Vector intercept(const State& state, const Ball& ball);
  [[nodiscard]] Vector strike(const State& state, const Ball& ball);

  Rng rng_;
  std::int64_t score_ = 0;
  Ticks scoredAt_;
  Vector randomTarget_{0};
};

} // namespace adjoin::breakout
