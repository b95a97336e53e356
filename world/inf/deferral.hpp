#pragma once

#include "world/inf/tick_context.hpp"

/// An elevator that nothing depends on is deferred: it sleeps until its next event, and its ticks
/// are run when they are needed. Those that repeat one stride then take a single multiplication.
namespace adjoin {

/// Sums of strides are exact below this size, since a stride has 32 binary places.
inline constexpr double exactLimit = 1 << 21;

[[nodiscard]] inline bool sumsExactly(double number) {
  const double scaled = number * 0x1p32;
  return std::abs(number) < exactLimit / 4 && scaled == std::trunc(scaled);
}

/// Sets each elevator's `deferral` and `coDrivers`. Call it once the stops have their values.
void chooseDeferrals(World& world);

/// Call it after a tick in which the elevator has moved.
void tryToDefer(TickContext& context, ElevatorIndex index);

} // namespace adjoin
