#pragma once

#include "tests/fuzz/targets.hpp"

namespace adjoin::test {

/// The language server, and what is stored for a player of the 2D games.
[[nodiscard]] std::vector<FuzzTarget> sessionTargets();

} // namespace adjoin::test
