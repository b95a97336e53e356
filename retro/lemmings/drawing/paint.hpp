#pragma once

#include "retro/common/drawing/canvas.hpp"

#include <cmath>
#include <numbers>

/// Helpers shared by all the Lemmings drawing code.
namespace adjoin::retro::lemmings {

/// A hash of the position and `seed`, from 0 to 255.
[[nodiscard]] constexpr int hashNoise(int x, int y, int seed = 0) {
  auto bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^
              static_cast<std::uint32_t>(y) * 0x85EBCA77U ^
              static_cast<std::uint32_t>(seed) * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  return static_cast<int>((bits ^ bits >> 13) * 0x297A2D39U >> 24);
}

/// A sine wave that repeats every `period`, rounded to whole pixels.
[[nodiscard]] inline int wave(std::int64_t phase, int period, double height) {
  const double turns = static_cast<double>(phase % period) / period;
  return static_cast<int>(std::lround(height * std::sin(2 * std::numbers::pi * turns)));
}

/// The remainder that is never negative.
[[nodiscard]] constexpr int wrapped(std::int64_t value, int period) {
  return static_cast<int>((value % period + period) % period);
}

} // namespace adjoin::retro::lemmings
