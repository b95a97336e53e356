#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

namespace adjoin::retro::breach {

/// VGM counts time in samples at this rate.
inline constexpr int vgmRate = 44100;

struct Vgm {
  std::string bytes;
  std::size_t samples = 0;
};

/// What the port's driver writes to the Mega Drive's FM chip as it plays a song, which may be in
/// either form. Throws InputError.
[[nodiscard]] Vgm songToVgm(const File& song, Diagnostics& diagnostics);

} // namespace adjoin::retro::breach
