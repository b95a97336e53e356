#pragma once

#include "session/games/game_files.hpp"

namespace adjoin::retro::lemmings {

/// Between DHTML levels, Spectrum levels, tapes and paintings. Nothing when the job is none of
/// those. Warns of what the target cannot hold. Throws InputError.
[[nodiscard]] std::optional<OutputFiles> convert(const ConversionJob& job,
                                                 Diagnostics& diagnostics);

} // namespace adjoin::retro::lemmings
