#include "retro/breach/view/play_view.hpp"

namespace adjoin::retro::breach {

std::span<const SoundEffect> playSounds() {
  using namespace std::chrono_literals;
  using enum Wave;
  static constexpr auto sounds = std::to_array<SoundEffect>({
      {"click", {{{Square, 900, 900, 20ms, 0.15}}}},
      {"refuse", {{{Square, 160, 120, 110ms, 0.2}}}},
      {"step", {{{Noise, 500, 250, 30ms, 0.12}}}},
      {"beam", {{{Triangle, 300, 1500, 160ms, 0.35}, {Triangle, 900, 2200, 140ms, 0.2}}}},
      {"lift", {{{Triangle, 110, 220, 220ms, 0.4}, {Triangle, 880, 880, 120ms, 0.3}}}},
      {"door", {{{Noise, 1800, 600, 120ms, 0.2}, {Square, 90, 70, 50ms, 0.25}}}},
      {"take", {{{Square, 660, 660, 40ms, 0.2}, {Square, 990, 990, 60ms, 0.2}}}},
      {"use", {{{Triangle, 440, 660, 90ms, 0.4}, {Triangle, 660, 990, 130ms, 0.4}}}},
      {"laser", {{{Square, 1700, 220, 150ms, 0.25}}}},
      {"strike", {{{Noise, 2600, 500, 100ms, 0.35}}}},
      {"throw", {{{Triangle, 350, 800, 110ms, 0.25}, {Triangle, 800, 400, 130ms, 0.2}}}},
      {"rocket", {{{Noise, 900, 3200, 230ms, 0.35}}}},
      {"blast", {{{Noise, 900, 60, 550ms, 0.7}}}},
      {"flash", {{{Square, 2400, 90, 350ms, 0.3}}}},
      {"smoke", {{{Noise, 5000, 2500, 380ms, 0.2}}}},
      {"death", {{{Square, 330, 60, 260ms, 0.3}}}},
      {"splash", {{{Noise, 3000, 300, 350ms, 0.35}}}},
      {"round", {{{Triangle, 392, 392, 80ms, 0.3}, {Triangle, 523, 523, 140ms, 0.3}}}},
  });
  return sounds;
}

} // namespace adjoin::retro::breach
