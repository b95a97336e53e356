#pragma once

#include <cstddef>

/// Past these, input is refused. docs/formats.md lists them.
namespace adjoin::limits {

inline constexpr std::size_t fileBytes = std::size_t{1} << 30;
inline constexpr std::size_t sectors = 1'000'000;
inline constexpr int imageSide = 8192;
inline constexpr std::size_t pixelsPerFile = std::size_t{imageSide} * imageSide;
/// Frames and commands played through, over every action and view of one sprite.
inline constexpr std::size_t spriteSteps = 1'000'000;
/// Over all channels: 25 minutes of CD audio.
inline constexpr std::size_t soundSamples = std::size_t{1} << 27;
inline constexpr int soundRate = 384'000;
/// Heights, coordinates, offsets and every other decimal in a level.
inline constexpr double magnitude = 1e7;

} // namespace adjoin::limits
