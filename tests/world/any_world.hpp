#pragma once

#include "tests/world/play.hpp"
#include "world/scheduler.hpp"

/// Random levels and commands, for use inside `rc::check`.
namespace adjoin::test {

/// From `low` to `high` inclusive, evenly at every size of test.
[[nodiscard]] int draw(int low, int high);
template <typename Items> [[nodiscard]] auto drawFrom(const Items& items) {
  return std::data(items)[draw(0, static_cast<int>(std::size(items)) - 1)];
}
[[nodiscard]] World anyWorld();
[[nodiscard]] Command anyCommand();
/// In order, over about `ticks`.
[[nodiscard]] std::vector<Recorded<Command>> anyRecording(int ticks);

} // namespace adjoin::test
