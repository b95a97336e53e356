#pragma once

#include "session/project/project.hpp"

namespace adjoin::test {

/// The 2D level that a path opens by default, with its campaign.
[[nodiscard]] inline ProjectLevel levelAt(const std::filesystem::path& path, Diagnostics& found) {
  return Project{{&path, 1}, found}.choose("", found);
}

} // namespace adjoin::test
