#pragma once

#include "formats/sound/sound.hpp"

#include <algorithm>

namespace adjoin {

/// The lowest and highest sample in a stretch of sound, from -1 to 1.
struct SampleRange {
  float low = 0;
  float high = 0;
};

/// The sound in `columns` equal stretches, over all its channels.
[[nodiscard]] inline std::vector<SampleRange> waveformOf(const Sound& sound, std::size_t columns) {
  constexpr float fullScale = 32768;
  const auto startOf = [&](std::size_t column) {
    return sound.samples.begin() +
           static_cast<std::ptrdiff_t>(column * sound.samples.size() / columns);
  };
  std::vector<SampleRange> ranges;
  for (std::size_t column = 0; column < columns; ++column) {
    const auto [low, high] =
        std::minmax_element(startOf(column), std::max(startOf(column + 1), startOf(column) + 1));
    ranges.push_back({static_cast<float>(*low) / fullScale, static_cast<float>(*high) / fullScale});
  }
  return ranges;
}

} // namespace adjoin
