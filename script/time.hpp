#pragma once

#include <chrono>
#include <cstdint>

namespace adjoin {

/// Time since a level was loaded, or a stretch of it. Whole nanoseconds keep decimals exact.
using GameTime = std::chrono::nanoseconds;

inline constexpr GameTime maxRunTime = std::chrono::days{10};

/// A count of simulation steps. How long one is depends on the game: see TickRate.
struct Ticks {
  std::int64_t count = 0;

  [[nodiscard]] static constexpr Ticks never() { return {INT64_MAX}; }
  constexpr Ticks operator+(Ticks other) const { return {count + other.count}; }
  constexpr Ticks operator-(Ticks other) const { return {count - other.count}; }
  constexpr auto operator<=>(const Ticks&) const = default;
};

/// An exact fraction: so many ticks in so many seconds.
struct TickRate {
  std::int64_t ticks = 1;
  std::int64_t seconds = 1;

  /// How many ticks have run by `time`: tick n has once n x length <= time.
  [[nodiscard]] constexpr Ticks ticksAt(GameTime time) const {
    return {time / period() * ticks + time % period() * ticks / period()};
  }
  /// The earliest time at which `tick` has run.
  [[nodiscard]] constexpr GameTime timeOf(Ticks tick) const {
    return tick.count / ticks * period() +
           (tick.count % ticks * period() + GameTime{ticks - 1}) / ticks;
  }

private:
  [[nodiscard]] constexpr GameTime period() const { return std::chrono::seconds{seconds}; }
};

[[nodiscard]] constexpr double inSeconds(GameTime time) {
  return std::chrono::duration<double>{time}.count();
}

} // namespace adjoin
