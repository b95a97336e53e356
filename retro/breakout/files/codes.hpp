#pragma once

#include "formats/core/codes.hpp"

#include <cstddef>

/// docs/breakout.md explains these diagnostic codes.
namespace adjoin::retro::breakout {

namespace findings {

// Loading.
inline constexpr Code shortMap{"short-map"};
inline constexpr Code badRecord{"bad-record"};
inline constexpr Code badRon{"bad-ron"};
inline constexpr Code unknownField{"unknown-field"};
inline constexpr Code matrixSize{"matrix-size"};
inline constexpr Code unknownBrick{"unknown-brick"};
inline constexpr Code sameNumber{"same-number"};

// Checking.
inline constexpr Code nothingToClear{"nothing-to-clear"};
inline constexpr Code sealedBrick{"sealed-brick"};
inline constexpr Code startMarkers{"start-markers"};

// Converting.
inline constexpr Code scenery{"scenery"};

} // namespace findings

inline constexpr std::size_t maxRonBytes = std::size_t{256} << 10;
/// For a whole MAP as one RON file, which takes about 2 KiB a level.
inline constexpr std::size_t maxRonMapBytes = std::size_t{4} << 20;
inline constexpr std::size_t maxRonDepth = 32;
inline constexpr double maxGravity = 1000;

} // namespace adjoin::retro::breakout
