#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/breach/files/level.hpp"

namespace adjoin::retro::breach {

struct Finding {
  Severity severity = Severity::Error;
  Code code;
  std::string message;
  std::optional<Cell> cell; // which the message names too
};

/// Findings under the full rules, most severe first. Assumes that no figure blocks a path.
[[nodiscard]] std::vector<Finding> checkLevel(const Level& level);

/// A cell as text, such as "(3, 4) on floor 0".
[[nodiscard]] std::string describe(Cell cell);

} // namespace adjoin::retro::breach
