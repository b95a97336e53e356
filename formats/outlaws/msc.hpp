#pragma once

#include "formats/core/file.hpp"

#include <optional>

namespace adjoin {

/// From 1 to 99. GOG's copy of the game keeps each as `MUSIC/TrackNN.ogg`.
enum class CdTrack : std::uint8_t {};

/// The first track that a level's music script names, if any. Throws InputError for UTF-16.
[[nodiscard]] std::optional<CdTrack> readCdTrack(const File& file);

} // namespace adjoin
