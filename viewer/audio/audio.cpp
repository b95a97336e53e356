#include "viewer/audio/audio.hpp"

#include <algorithm>

namespace adjoin {

void Audio::open(FileStack files) {
  files_ = std::move(files);
  voices_.open(files_);
  music_.stop();
}

void Audio::provide(std::string_view name, const Sound& sound) {
  if (available()) voices_.provide(name, sound);
}

void Audio::play(const SoundCue& cue, Diagnostics& diagnostics) {
  if (available()) voices_.play(cue, diagnostics);
}

void Audio::follow(const World& world, const Pose& listener, bool running,
                   Diagnostics& diagnostics) {
  if (!available()) return;
  voices_.listenFrom(listener);
  voices_.keepLoops(running ? loopsHeard(world, listener, openal::silentDistance)
                            : std::vector<SoundLoop>{},
                    diagnostics);
  music_.update(diagnostics);
}

void Audio::playMusic(const Level& level, std::span<const std::filesystem::path> folders) {
  if (available()) music_.request(level, files_, folders);
}

void Audio::setVolume(float zeroToOne) const {
  if (available()) openal::setMasterGain(std::clamp(zeroToOne, 0.F, 1.F));
}

std::vector<openal::StereoSample> Audio::render(GameTime length) {
  std::vector<openal::StereoSample> samples(length * openal::loopbackRate /
                                            std::chrono::seconds{1});
  if (available()) device_.render(samples);
  return samples;
}

} // namespace adjoin
