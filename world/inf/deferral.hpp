#pragma once

#include "world/world.hpp"

/// Which elevators may have their ticks put off, and run later in one go.
namespace adjoin {

/// Sums of strides are exact below this size, since a stride has 32 binary places.
inline constexpr double exactLimit = 1 << 21;

[[nodiscard]] inline bool sumsExactly(double number) {
  const double scaled = number * 0x1p32;
  return std::abs(number) < exactLimit / 4 && scaled == std::trunc(scaled);
}

/// Sets each elevator's `deferral` and `partners`. Call it once the stops have their values.
void chooseDeferrals(World& world);

/// Whether a drive changes only how things look, so that no body depends on it.
[[nodiscard]] constexpr bool changesOnlyLooks(Drive drive) {
  return drive == Drive::Light || drive == Drive::WallLight || drive == Drive::ScrollWalls ||
         drive == Drive::ScrollFloor || drive == Drive::ScrollCeiling;
}

} // namespace adjoin
