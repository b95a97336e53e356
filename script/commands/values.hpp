#pragma once

#include <string>
#include <vector>

namespace adjoin {

/// The parts of `a`, `(a, b)` or `[a, b, ...]`. Throws CommandError.
[[nodiscard]] std::vector<std::string> parseValues(std::string_view text);

} // namespace adjoin
