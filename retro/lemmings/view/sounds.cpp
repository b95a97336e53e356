#include "retro/lemmings/view/sounds.hpp"

#include "retro/lemmings/files/level_files.hpp"
#include "retro/lemmings/rules/simulation.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {
namespace {

using namespace std::chrono_literals;
using enum Wave;
constexpr SoundEffect trapEffect{sounds::trap,
                                 {{{Square, 1500, 400, 40ms}, {Noise, 1200, 300, 160ms}}}};
constexpr auto namedEffects = std::to_array<SoundEffect>({
    {sounds::start,
     {{{Triangle, 392, 392, 90ms}, {Triangle, 523, 523, 90ms}, {Triangle, 659, 784, 220ms}}}},
    {sounds::assign, {{{Square, 700, 1100, 50ms, 0.35}}}},
    {sounds::lastSteps, {{{Triangle, 1760, 1700, 90ms, 0.4}}}},
    {sounds::steel, {{{Square, 2100, 2050, 30ms, 0.3}, {Triangle, 2800, 2750, 140ms, 0.3}}}},
    {sounds::ohNo, {{{Triangle, 880, 990, 130ms}, {Triangle, 780, 520, 280ms}}}},
    {sounds::blast, {{{Noise, 3000, 200, 320ms, 0.7}}}},
    {sounds::saved, {{{Triangle, 784, 1047, 70ms, 0.4}, {Triangle, 1319, 1568, 150ms, 0.4}}}},
    {sounds::splat, {{{Noise, 900, 300, 70ms}, {Square, 140, 60, 110ms, 0.4}}}},
    {sounds::drown,
     {{{Noise, 5000, 1500, 130ms, 0.3},
       {Triangle, 300, 620, 70ms},
       {Triangle, 250, 520, 70ms},
       {Triangle, 200, 420, 90ms}}}},
    {sounds::burn, {{{Noise, 7000, 2500, 380ms, 0.35}}}},
    {sounds::slice, {{{Noise, 9000, 5000, 160ms, 0.35}}}},
    trapEffect,
    {sounds::abyss, {{{Triangle, 1200, 240, 480ms, 0.35}}}},
    {clickSound, {{{Square, 520, 480, 22ms, 0.2}}}},
    {refusalSound, {{{Square, 150, 120, 90ms, 0.3}}}},
});

constexpr auto allEffects = [] {
  std::array<SoundEffect, namedEffects.size() + sounds::ofTraps.size()> all{};
  std::ranges::transform(sounds::ofTraps, std::ranges::copy(namedEffects, all.begin()).out,
                         [](std::string_view name) {
                           return SoundEffect{name, trapEffect.tones};
                         });
  return all;
}();

struct Recording {
  std::string_view name; // of the effect
  std::string_view stem; // of the original's file
};

/// The effects whose files have other names. The original is silent at steel and the abyss, so
/// those two are guesses.
constexpr auto recordings = std::to_array<Recording>({{sounds::start, "letsgo"},
                                                      {sounds::assign, "mousepre"},
                                                      {sounds::lastSteps, "chink"},
                                                      {sounds::ohNo, "ohno"},
                                                      {sounds::blast, "explode"},
                                                      {sounds::saved, "yippee"},
                                                      {sounds::drown, "glug"},
                                                      {sounds::burn, "fire"},
                                                      {sounds::slice, "slicer"},
                                                      {clickSound, "changeop"},
                                                      {refusalSound, "ting"},
                                                      {sounds::steel, "thunk"},
                                                      {sounds::abyss, "die"}});

std::optional<Sound> readRecording(const Source::Entry* file, Diagnostics& diagnostics) {
  if (file == nullptr) return std::nullopt;
  try {
    return readSound(file->read(), diagnostics);
  } catch (const InputError& error) {
    diagnostics.add(error.diagnostic()).severity = Severity::Warning;
    return std::nullopt;
  }
}

} // namespace

std::span<const SoundEffect> soundEffects() { return allEffects; }

std::string tuneFileOf(std::string_view music) {
  for (const std::string_view prefix : {"tim", "lemmin"}) {
    if (music.starts_with(prefix))
      return fmt::format("level-0{}.ogg", music.substr(prefix.size(), 1));
  }
  return {};
}

std::optional<Sound> usersSound(std::string_view name, const FileStack& files,
                                Diagnostics& diagnostics) {
  const Recording* renamed = rowNamed(recordings, name);
  const std::string file = fmt::format("{}.ogg", renamed != nullptr ? renamed->stem : name);
  return readRecording(fileIn("sound", file, files), diagnostics);
}

MusicDecoder usersMusic(const std::string& name, const FileStack& files) {
  return [name, files](Diagnostics& diagnostics) {
    auto tune = readRecording(fileIn("music", name, files), diagnostics);
    if (tune) tune->loop = {0, tune->frames()};
    return tune;
  };
}

} // namespace adjoin::retro::lemmings
