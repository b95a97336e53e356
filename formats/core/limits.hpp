#pragma once

#include <cstddef>

/// Past these, input is refused. docs/formats.md lists them.
namespace adjoin::limits {

inline constexpr std::size_t fileBytes = std::size_t{1} << 30;
/// Any text but a level or an OBT. Cut into lines and words, it can take forty times its size.
inline constexpr std::size_t wordFileBytes = std::size_t{16} << 20;
inline constexpr std::size_t damagedLines = 1'000'000;
/// A ZIP may unpack to `zipRatio` times its size, or to `zipBytesAtAnyRatio` if that is more.
inline constexpr std::size_t zipRatio = 100;
inline constexpr std::size_t zipBytesAtAnyRatio = std::size_t{64} << 20;
inline constexpr std::size_t levels = 4096;
inline constexpr std::size_t jsonValues = 1'000'000;
inline constexpr std::size_t jsonDepth = 100;

inline constexpr std::size_t sectors = 1'000'000;
/// Vertices too. Cutting a sector into pieces takes time with the square of this.
inline constexpr std::size_t wallsPerSector = 4096;
inline constexpr std::size_t objects = 200'000;
/// What one generator keeps alive at once.
inline constexpr int generated = 32;
/// Room for what is dropped or generated while a level runs.
inline constexpr std::size_t laterObjects = 50'000;
/// ITM files that lead one to the next.
inline constexpr std::size_t itemChain = 32;
/// Palettes too.
inline constexpr std::size_t textures = 65'536;
/// The files that one level's surfaces and objects use, and what is made from them.
inline constexpr std::size_t levelArtBytes = std::size_t{256} << 20;

inline constexpr int imageSide = 8192;
inline constexpr std::size_t pixelsPerFile = std::size_t{imageSide} * imageSide;
/// No packing does better, so a file with more than this and `pixelsAtAnyRatio` misstates its size.
inline constexpr std::size_t pixelsPerByte = 128;
inline constexpr std::size_t pixelsAtAnyRatio = std::size_t{512} * 512;
/// Frames and commands played through, over every action and view of one sprite.
inline constexpr std::size_t spriteSteps = 1'000'000;
/// Over all channels: 25 minutes of CD audio.
inline constexpr std::size_t soundSamples = std::size_t{1} << 27;
inline constexpr int soundRate = 384'000;
/// Heights, coordinates and every other decimal in a level. A larger texture offset is read as 0.
inline constexpr double magnitude = 1e7;

} // namespace adjoin::limits
