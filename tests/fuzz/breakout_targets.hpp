#pragma once

#include "tests/fuzz/targets.hpp"

namespace adjoin::test {

[[nodiscard]] std::vector<FuzzTarget> breakoutTargets();

} // namespace adjoin::test
