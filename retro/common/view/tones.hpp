#pragma once

#include "formats/sound/sound.hpp"

#include <span>

namespace adjoin::retro {

enum class Wave : std::uint8_t { Square, Triangle, Noise };

/// One note, which glides between two pitches as it dies away.
struct Tone {
  Wave wave = Wave::Square;
  double fromHertz = 0;
  double toHertz = 0;
  std::chrono::milliseconds length{0};
  double loudness = 0.5;
};

/// The sound of this name: the tones one after another.
struct SoundRecipe {
  std::string_view name;
  std::array<Tone, 4> tones;
};

[[nodiscard]] Sound synthesise(std::span<const Tone> tones);

} // namespace adjoin::retro
