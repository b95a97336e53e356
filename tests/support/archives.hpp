#pragma once

#include "formats/core/file.hpp"

#include <vector>

/// Archives assembled by hand from the formats' descriptions, and never by our writers.
namespace adjoin::test {

[[nodiscard]] std::string labOf(const std::vector<File>& files);
[[nodiscard]] std::string gobOf(const std::vector<File>& files);
[[nodiscard]] std::string zipOf(const std::vector<File>& files);
/// Has libzip deflate the folder's files whose paths start with one of `prefixes`, in their order.
void zipFolder(const std::filesystem::path& folder, const std::vector<std::string>& prefixes,
               const std::filesystem::path& output);

} // namespace adjoin::test
