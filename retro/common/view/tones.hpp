#pragma once

#include "formats/sound/sound.hpp"

#include <span>

namespace adjoin::retro {

enum class Wave : std::uint8_t { Square, Triangle, Noise };

/// One note, which slides between two pitches as it fades out.
struct Tone {
  Wave wave = Wave::Square;
  double fromHertz = 0;
  double toHertz = 0;
  std::chrono::milliseconds length{0};
  double loudness = 0.5;
};

/// A named sound, made of tones that play one after another.
struct SoundEffect {
  std::string_view name;
  std::array<Tone, 4> tones;
};

[[nodiscard]] Sound synthesise(std::span<const Tone> tones);

} // namespace adjoin::retro
