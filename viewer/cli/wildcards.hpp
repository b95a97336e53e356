#pragma once

#include <string>
#include <vector>

namespace adjoin {

/// The paths that `word` matches, sorted, or `word` itself when there are none. `*` and `?` may be
/// in any part of the path. They ignore the case of ASCII letters, and do not match a leading dot.
[[nodiscard]] std::vector<std::string> expandWildcards(const std::string& word);

} // namespace adjoin
