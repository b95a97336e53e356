#include "retro/common/view/tones.hpp"

#include <cmath>
#include <random>

namespace adjoin::retro {

Sound synthesise(std::span<const Tone> tones) {
  constexpr int rate = 22050;
  constexpr double attackSamples = 40; // a sudden start would click
  constexpr double fullScale = 16000;
  Sound sound{.rate = rate};
  std::minstd_rand random;
  for (const Tone& tone : tones) {
    const std::int64_t count = tone.length * rate / std::chrono::seconds{1};
    double phase = 0;
    double noise = 0;
    for (std::int64_t i = 0; i < count; ++i) {
      const double part = static_cast<double>(i) / static_cast<double>(count);
      phase += std::lerp(tone.fromHertz, tone.toHertz, part) / rate;
      if (phase >= 1) noise = std::uniform_real_distribution{-1.0, 1.0}(random);
      phase -= std::floor(phase);
      const double wave = tone.wave == Wave::Noise    ? noise
                          : tone.wave == Wave::Square ? std::copysign(0.5, phase - 0.5)
                                                      : 4 * std::abs(phase - 0.5) - 1;
      const double envelope = std::min(static_cast<double>(i) / attackSamples, 1 - part);
      sound.samples.push_back(
          static_cast<std::int16_t>(wave * envelope * std::min(tone.loudness, 1.0) * fullScale));
    }
  }
  return sound;
}

} // namespace adjoin::retro
