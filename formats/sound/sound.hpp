#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <chrono>
#include <optional>

namespace adjoin {

struct Sound {
  /// A range of frames, each with one sample per channel. Never empty, and within the sound.
  struct Loop {
    std::size_t first = 0;
    std::size_t end = 0;
    bool operator==(const Loop&) const = default;
  };

  std::vector<std::int16_t> samples; // whole frames, left before right
  int rate = 11025;                  // frames a second
  int channels = 1;                  // one or two
  std::optional<Loop> loop;          // the part that repeats until the sound is stopped

  [[nodiscard]] std::size_t frames() const {
    return samples.size() / static_cast<std::size_t>(channels);
  }
  [[nodiscard]] std::chrono::duration<double> length() const {
    return std::chrono::duration<double>{static_cast<double>(frames()) / rate};
  }
};

/// Reads VOC, WAV, Ogg or FLAC, whatever the file is called. Where a VOC is damaged, that is
/// reported and the part before it is kept. Throws InputError when there is nothing to play.
[[nodiscard]] Sound readSound(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
