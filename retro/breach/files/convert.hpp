#pragma once

#include "session/games/game_files.hpp"

namespace adjoin::breach {

/// Converts levels and scenarios to either form of level, and art to PNG. Returns nothing for any
/// other job. Reports what is lost. Throws InputError.
[[nodiscard]] std::optional<std::vector<retro::OutputFile>> convert(const retro::ConversionJob& job,
                                                                    Diagnostics& diagnostics);

} // namespace adjoin::breach
