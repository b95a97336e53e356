#pragma once

#include "formats/core/codes.hpp"
#include "formats/core/limits.hpp"

/// docs/lemmings.md explains these codes and lists these limits.
namespace adjoin::retro::lemmings {

namespace codes {
using namespace adjoin::codes;

// Errors: the level cannot be played.
inline constexpr Code syntax{"lemmings-syntax"};
inline constexpr Code badSetting{"lemmings-setting"};
inline constexpr Code badGrid{"lemmings-grid"};
inline constexpr Code outsidePack{"lemmings-outside-pack"};
inline constexpr Code missingTerrain{"lemmings-missing-terrain"};
inline constexpr Code badBitmap{"lemmings-bitmap"};
inline constexpr Code tape{"lemmings-tape"};
inline constexpr Code badChecksum{"lemmings-checksum"};

// Warnings: the level can be played, but perhaps not as its author meant.
inline constexpr Code ignored{"lemmings-ignored"};
inline constexpr Code oddColour{"lemmings-colour"};
inline constexpr Code oddName{"lemmings-name"};
inline constexpr Code unwinnable{"lemmings-unwinnable"};
inline constexpr Code badEntrance{"lemmings-entrance"};
inline constexpr Code lowExit{"lemmings-low-exit"};
inline constexpr Code deadTrap{"lemmings-trap"};
} // namespace codes

namespace limits {
using namespace adjoin::limits;

inline constexpr std::size_t textBytes = std::size_t{1} << 20;
inline constexpr std::size_t tapeBytes = std::size_t{4} << 20;
inline constexpr std::size_t tapeBlocks = 4096;
inline constexpr int listDepth = 8;
inline constexpr int minWidth = 16;
inline constexpr int maxWidth = 4096;
inline constexpr int lemmings = 1000;
inline constexpr int stock = 999;
inline constexpr int seconds = 5999;
inline constexpr int maxReleaseRate = 99;
/// Applies to each of the lists of entrances, traps and pictures.
inline constexpr std::size_t listLength = 1000;
/// In pixels, either way from the origin.
inline constexpr int coordinate = 20'000;
inline constexpr int trapMilliseconds = 60'000;
} // namespace limits

} // namespace adjoin::retro::lemmings
