#pragma once

#include <cstdint>
#include <string>

namespace adjoin::test {

/// `bytes` after one accident, the same for the same seed: cut anywhere, a line lost or repeated,
/// or a number off by one, huge, wild or no number at all.
[[nodiscard]] std::string damaged(std::string bytes, std::uint32_t seed);

} // namespace adjoin::test
