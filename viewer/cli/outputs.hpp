#pragma once

#include <filesystem>
#include <span>

namespace adjoin {

/// Throws InputError when `output` is the same file as one of `inputs`, by any spelling, link or
/// hard link. No option overrides this.
void requireNotAnInput(const std::filesystem::path& output,
                       std::span<const std::filesystem::path> inputs);

} // namespace adjoin
