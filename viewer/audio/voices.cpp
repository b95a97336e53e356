#include "viewer/audio/voices.hpp"

#include "formats/core/text.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace adjoin {

void Voices::open(FileStack files) {
  files_ = std::move(files);
  voices_.clear();
  buffers_.clear();
}

void Voices::provide(std::string_view name, const Sound& sound) {
  buffers_[upperCase(name)] = std::make_shared<const openal::Buffer>(sound);
}

void Voices::listenFrom(const Pose& listener) {
  ear_ = listener.eye;
  openal::setListener(listener);
}

void Voices::play(const SoundCue& cue, Diagnostics& diagnostics) {
  start(cue, std::nullopt, diagnostics);
}

void Voices::keepLoops(std::span<const SoundLoop> loops, Diagnostics& diagnostics) {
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

void Voices::start(const SoundCue& cue, std::optional<LoopOwner> owner, Diagnostics& diagnostics) {
  auto buffer = bufferOf(cue.file, diagnostics);
  if (!buffer || !makeRoomFor(cue)) return;
  const auto repeat = owner ? openal::Repeat::Yes : openal::Repeat::No;
  voices_.push_back(
      {cue, owner, std::make_unique<openal::Playback>(std::move(buffer), cue.position, repeat)});
}

bool Voices::makeRoomFor(const SoundCue& cue) {
  std::erase_if(voices_,
                [](const Voice& voice) { return !voice.owner && voice.playback->hasEnded(); });
  if (voices_.size() < maximum) return true;
  const auto distance = [&](const SoundCue& sound) {
    return glm::distance(sound.position.value_or(ear_), ear_);
  };
  const auto farthest = std::ranges::max_element(
      voices_, {}, [&](const Voice& voice) { return distance(voice.cue); });
  if (distance(farthest->cue) <= distance(cue)) return false;
  voices_.erase(farthest);
  return true;
}

std::shared_ptr<const openal::Buffer> Voices::bufferOf(const std::string& file,
                                                       Diagnostics& diagnostics) {
  const auto [known, isNew] = buffers_.try_emplace(upperCase(file));
  if (!isNew) return known->second;
  const auto upload = [&](const File& bytes) {
    return std::make_shared<const openal::Buffer>(readSound(bytes, diagnostics));
  };
  return known->second = files_.load(file, diagnostics, upload).value_or(nullptr);
}

} // namespace adjoin
