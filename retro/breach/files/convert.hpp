#pragma once

#include "session/games/game_files.hpp"

namespace adjoin::retro::breach {

/// Converts levels and scenarios to either form of level, and art to PNG. Returns nothing for any
/// other job. Reports what is lost. Throws InputError.
[[nodiscard]] std::optional<OutputFiles> convert(const ConversionJob& job,
                                                 Diagnostics& diagnostics);

} // namespace adjoin::retro::breach
