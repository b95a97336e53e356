#include "session/playback/level_playback.hpp"

namespace adjoin {

LevelPlayback::LevelPlayback(std::shared_ptr<const LoadedLevel> loadedLevel)
    : PlaybackOf{World{std::move(loadedLevel)}} {
  out_.tracing = true;
}

std::vector<std::string> LevelPlayback::soundsSoFar() const {
  std::vector<std::string> files;
  for (const auto& [tick, file] : sounds_) {
    if (tick <= now()) files.push_back(file);
  }
  return files;
}

bool LevelPlayback::collect(IsReplay isReplay) {
  constexpr std::size_t maxSounds = 100'000;
  if (isReplay == IsReplay::No) {
    effects_.add(world(), out_);
    for (const TraceEntry& entry : out_.trace) log_.add({entry, effects_.isFromUser(entry.posted)});
    for (const SoundCue& cue : out_.sounds) {
      if (sounds_.size() < maxSounds) sounds_.emplace_back(now(), cue.file);
    }
    std::ranges::move(out_.faults, std::back_inserter(pending_.faults));
  }
  if (!fastForward_) {
    std::ranges::move(out_.sounds, std::back_inserter(pending_.sounds));
    std::ranges::copy(out_.texts, std::back_inserter(pending_.texts));
  }

  const auto until = fastForward_ ? fastForward_->until : FastForward::Until::Breakpoint;
  const auto hit =
      until == FastForward::Until::Goal ? std::nullopt : breakpoints_.firstHit(loadedLevel(), out_);
  const bool stops = hit || (until == FastForward::Until::Message && !out_.trace.empty());
  if (stops && !hit) pending_.message = out_.trace.front();
  out_.clear();
  if (hit) pending_.breakpoint = hit;
  if (stops) setPaused(true);
  return stops;
}

void LevelPlayback::forgetAfter(Ticks tick) {
  log_.dropAfter(tick);
  effects_.dropAfter(tick);
  while (!sounds_.empty() && sounds_.back().first > tick) sounds_.pop_back();
}

void LevelPlayback::runToNextMessage() {
  if (fastForward_) return;
  setPaused(true);
  fastForward_ = {time() + std::chrono::minutes{10}, FastForward::Until::Message};
}

void LevelPlayback::restart() { replay(World{world().loadedLevel}, {}, {}); }

void LevelPlayback::replaceLevel(std::shared_ptr<const LoadedLevel> loadedLevel) {
  replayOn(World{std::move(loadedLevel)});
}

} // namespace adjoin
