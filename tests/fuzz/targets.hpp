#pragma once

#include "formats/core/file.hpp"

#include <vector>

namespace adjoin::test {

struct FuzzTarget {
  std::string name;
  std::vector<std::string> seeds;
  /// May throw InputError, though not for a seed. Anything else that it throws is a bug.
  std::function<void(const std::string& bytes)> run;
};

/// One for each parser.
[[nodiscard]] std::vector<FuzzTarget> fuzzTargets();

} // namespace adjoin::test
