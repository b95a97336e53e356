#pragma once

#include "formats/sound/sound.hpp"

/// The parts of `readSound`. All throw InputError.
namespace adjoin {

[[nodiscard]] Sound readVoc(const File& file, Diagnostics& diagnostics);
[[nodiscard]] Sound readWithLibsndfile(const File& file);
/// In the browser only.
[[nodiscard]] Sound readWithStbVorbis(const File& file);

void requirePlayable(const File& file, std::int64_t rate, int channels);
void requireSampleCount(const File& file, std::size_t samples);

} // namespace adjoin
