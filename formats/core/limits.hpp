#pragma once

#include <cstddef>

/// Past these, input is refused. docs/formats.md lists them.
namespace adjoin::limits {

inline constexpr std::size_t fileBytes = std::size_t{1} << 30;
inline constexpr std::size_t sectors = 1'000'000;
inline constexpr int imageSide = 8192;
inline constexpr std::size_t pixelsPerFile = std::size_t{imageSide} * imageSide;
/// Heights, coordinates, offsets and every other decimal in a level.
inline constexpr double magnitude = 1e7;

} // namespace adjoin::limits
