#pragma once

#include "session/games/game_files.hpp"

namespace adjoin::retro::breakout {

/// The author that the original converter writes into every level.
inline constexpr std::string_view originalAuthor = "Christian Ledermann";

/// Converts a MAP to a folder of RON files, or RON files to a MAP. Returns nothing for any other
/// job. Throws InputError for a damaged level, and for any loss when the job is exact.
[[nodiscard]] std::optional<OutputFiles> convert(const ConversionJob& job,
                                                 Diagnostics& diagnostics);

} // namespace adjoin::retro::breakout
