#pragma once

#include "formats/core/file.hpp"

#include <vector>

/// Archives assembled by hand from the formats' descriptions, and never by our writers.
namespace adjoin::test {

[[nodiscard]] std::string labOf(const std::vector<File>& files);
[[nodiscard]] std::string gobOf(const std::vector<File>& files);
[[nodiscard]] std::string zipOf(const std::vector<File>& files);

} // namespace adjoin::test
