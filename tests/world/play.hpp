#pragma once

#include "tests/support/sketch.hpp"
#include "world/world.hpp"

/// Runs sketched levels. Scenario text goes through `lines`, and its first line is line 2, after
/// the `open`.
namespace adjoin::test {

inline constexpr Game darkForces = Game::DarkForces;
inline constexpr Game outlaws = Game::Outlaws;

/// Each is text with a line for every entry.
struct Played {
  std::string failures;
  std::string findings; // warnings and errors about the level and its scripts
  std::string trace;
};

[[nodiscard]] Played play(const Sketch& level, std::string_view scenario);
/// The failures alone, so empty when all went as expected.
[[nodiscard]] std::string unmet(const Sketch& level, std::string_view scenario);

/// The level before its first tick.
[[nodiscard]] World worldOf(const Sketch& level);
[[nodiscard]] Command commandOf(std::string_view text);
void runTicks(World& world, std::int64_t count);

/// An item whose floor jumps up by 1, as far as 5, each time it is triggered.
[[nodiscard]] std::string tally(std::string_view sector, std::string_view more = {});

} // namespace adjoin::test
