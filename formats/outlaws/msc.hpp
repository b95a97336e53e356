#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <compare>
#include <optional>
#include <vector>

namespace adjoin {

struct CdTrack {
  enum class Disc : std::uint8_t { First, Second };

  Disc disc = Disc::First;
  int number = 1; // from 1 to 99

  auto operator<=>(const CdTrack&) const = default;
};

struct Playlist {
  std::vector<CdTrack> tracks;
  std::optional<std::size_t> loopStart; // the track after the last; nothing if the music ends
};

/// The order in which a level's music script plays its tracks. A damaged line is reported and
/// skipped. Throws InputError for UTF-16.
[[nodiscard]] Playlist readMsc(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
