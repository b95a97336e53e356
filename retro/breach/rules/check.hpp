#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/breach/files/level.hpp"

namespace adjoin::breach {

struct Finding {
  Severity severity = Severity::Error;
  Code code;
  std::string message;
  std::optional<Cell> cell; // which the message names too
};

/// Under the full rules, the worst first. Figures are taken never to be in the way.
[[nodiscard]] std::vector<Finding> checkLevel(const Level& level);

/// "(3, 4) on floor 0".
[[nodiscard]] std::string describe(Cell cell);

} // namespace adjoin::breach
