#include "session/playback/level_playback.hpp"

#include "session/scenario/properties.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin {

LevelPlayback::LevelPlayback(std::shared_ptr<const LoadedLevel> loadedLevel)
    : PlaybackOf{World{std::move(loadedLevel)}}, hasDebugger_{true} {
  out_.tracing = true;
}

LevelPlayback::LevelPlayback(std::shared_ptr<const LoadedLevel> loadedLevel, TraceSink trace)
    : PlaybackOf{World{std::move(loadedLevel)}}, trace_{std::move(trace)} {
  out_.tracing = static_cast<bool>(trace_);
}

std::optional<std::string> LevelPlayback::check(const statements::Expect& expect) const {
  const auto heard = std::ranges::upper_bound(soundTicks_, now()) - soundTicks_.begin();
  return adjoin::check({world(), std::span{sounds_}.first(heard)}, expect);
}

bool LevelPlayback::collect(IsReplay isReplay) {
  constexpr std::size_t maxSounds = 100'000; // far more than an `expect` could list
  if (isReplay == IsReplay::No) {
    for (const SoundCue& cue : out_.sounds) {
      if (sounds_.size() == maxSounds) break;
      sounds_.push_back(cue.file);
      soundTicks_.push_back(cue.time);
    }
    std::ranges::move(out_.faults, std::back_inserter(pending_.faults));
  }
  if (trace_) {
    for (const TraceEntry& entry : out_.trace) trace_(describe(loadedLevel(), entry));
  }
  const bool stops = hasDebugger_ && debug(isReplay);
  out_.clear();
  return stops;
}

bool LevelPlayback::debug(IsReplay isReplay) {
  if (isReplay == IsReplay::No) {
    effects_.add(world(), out_);
    for (const TraceEntry& entry : out_.trace)
      log_.add({entry, entry.isAboutBody() || effects_.isFromUser(entry.posted)});
  }
  if (!fastForward_) {
    std::ranges::move(out_.sounds, std::back_inserter(pending_.sounds));
    std::ranges::copy(out_.texts, std::back_inserter(pending_.texts));
    pending_.foundSecret |=
        std::ranges::count(out_.trace, Outcome::FoundSecret, &TraceEntry::outcome) != 0;
  }

  const auto until = fastForward_ ? fastForward_->until : FastForward::Until::Breakpoint;
  const auto hit = until == FastForward::Until::Goal ? std::nullopt
                                                     : firstHit(breakpoints_, loadedLevel(), out_);
  const bool stops = hit || (until == FastForward::Until::Message && !out_.trace.empty());
  if (stops && !hit) pending_.message = out_.trace.front();
  if (hit) pending_.breakpoint = hit;
  if (stops) setPaused(true);
  return stops;
}

void LevelPlayback::forgetAfter(Ticks tick) {
  log_.dropAfter(tick);
  effects_.dropAfter(tick);
  soundTicks_.erase(std::ranges::upper_bound(soundTicks_, tick), soundTicks_.end());
  sounds_.resize(soundTicks_.size());
}

void LevelPlayback::runToNextMessage() {
  if (fastForward_) return;
  setPaused(true);
  fastForward_ = {time() + std::chrono::minutes{10}, FastForward::Until::Message};
}

void LevelPlayback::restart() { replay(World{world().loadedLevel}, {}, {}); }

void LevelPlayback::restartWith(std::vector<Recorded<Command>> commands, Ticks moment, Ticks end) {
  replay(World{world().loadedLevel}, std::move(commands), tickRate().timeOf(moment), end);
}

void LevelPlayback::replaceLevel(std::shared_ptr<const LoadedLevel> loadedLevel) {
  replayOn(World{std::move(loadedLevel)});
}

} // namespace adjoin
