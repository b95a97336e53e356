#include "viewer/audio/audio.hpp"

#include "formats/core/text.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace adjoin {

void Audio::open(FileStack files) {
  files_ = std::move(files);
  voices_.clear();
  buffers_.clear();
  music_.stop();
}

void Audio::provide(std::string_view name, const Sound& sound) {
  if (available()) buffers_[upperCase(name)] = std::make_shared<const openal::Buffer>(sound);
}

void Audio::play(const SoundCue& cue, Diagnostics& diagnostics) {
  if (available()) start(cue, std::nullopt, diagnostics);
}

void Audio::follow(const World& world, const Pose& listener, bool running,
                   Diagnostics& diagnostics) {
  if (!available()) return;
  listenerPosition_ = listener.eye;
  openal::setListener(listener);
  keepLoops(running ? loopsHeard(world, listener, openal::silentDistance)
                    : std::vector<SoundLoop>{},
            diagnostics);
  followMusic(diagnostics);
}

void Audio::followMusic(Diagnostics& diagnostics) {
  music_.update();
  for (Diagnostic& finding : music_.takeFindings()) diagnostics.add(std::move(finding));
}

void Audio::playMusic(const Level& level, std::span<const std::filesystem::path> folders) {
  if (available()) music_.request(level, files_, {folders.begin(), folders.end()});
}

void Audio::playMusic(Music::Decoder decode) {
  if (available()) music_.request(std::move(decode));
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

void Audio::keepLoops(std::span<const SoundLoop> loops, Diagnostics& diagnostics) {
  std::erase_if(voices_, [&](const Voice& voice) {
    return voice.owner &&
           std::ranges::none_of(loops, [&](const SoundLoop& loop) { return voice.plays(loop); });
  });
  for (const SoundLoop& loop : loops) {
    const auto playing =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return voice.plays(loop); });
    if (playing == voices_.end()) {
      start({std::string{loop.file}, loop.position}, loop.owner, diagnostics);
    } else {
      playing->cue.position = loop.position;
      playing->playback->moveTo(loop.position);
    }
  }
}

void Audio::start(const SoundCue& cue, std::optional<LoopOwner> owner, Diagnostics& diagnostics) {
  auto buffer = bufferOf(cue.file, diagnostics);
  if (!buffer || !makeRoomFor(cue)) return;
  const auto repeat = owner ? openal::Repeat::Yes : openal::Repeat::No;
  voices_.push_back(
      {cue, owner,
       std::make_unique<openal::Playback>(std::move(buffer), cue.position, repeat, cue.gain)});
}

bool Audio::makeRoomFor(const SoundCue& cue) {
  std::erase_if(voices_,
                [](const Voice& voice) { return !voice.owner && voice.playback->hasEnded(); });
  if (voices_.size() < maxVoices) return true;
  const auto distance = [&](const SoundCue& sound) {
    return glm::distance(sound.position.value_or(listenerPosition_), listenerPosition_);
  };
  const auto farthest = std::ranges::max_element(
      voices_, {}, [&](const Voice& voice) { return distance(voice.cue); });
  if (distance(farthest->cue) <= distance(cue)) return false;
  voices_.erase(farthest);
  return true;
}

std::shared_ptr<const openal::Buffer> Audio::bufferOf(const std::string& file,
                                                      Diagnostics& diagnostics) {
  const auto [known, isNew] = buffers_.try_emplace(upperCase(file));
  if (!isNew) return known->second;
  const auto upload = [&](const File& bytes) {
    return std::make_shared<const openal::Buffer>(readSound(bytes, diagnostics));
  };
  return known->second = files_.load(file, diagnostics, upload).value_or(nullptr);
}

} // namespace adjoin
