#include "session/playback/session.hpp"

namespace adjoin {

Session::Session(std::shared_ptr<const Stage> stage) : TransportOf{World{std::move(stage)}} {
  out_.tracing = true;
}

std::vector<std::string> Session::soundsSoFar() const {
  std::vector<std::string> files;
  for (const auto& [tick, file] : sounds_) {
    if (tick <= now()) files.push_back(file);
  }
  return files;
}

bool Session::collect(Novelty novelty) {
  constexpr std::size_t mostSounds = 100'000;
  if (novelty == Novelty::New) {
    effects_.add(world(), out_);
    for (const TraceEntry& entry : out_.trace)
      log_.add({entry, effects_.isFromUser(entry.envelope)});
    for (const SoundCue& cue : out_.sounds) {
      if (sounds_.size() < mostSounds) sounds_.emplace_back(now(), cue.file);
    }
    std::ranges::move(out_.faults, std::back_inserter(news_.faults));
  }
  if (!dash_) {
    std::ranges::move(out_.sounds, std::back_inserter(news_.sounds));
    std::ranges::copy(out_.texts, std::back_inserter(news_.texts));
  }

  const auto until = dash_ ? dash_->until : Dash::Until::Breakpoint;
  const auto hit = until == Dash::Until::Goal ? std::nullopt : breakpoints_.firstHit(stage(), out_);
  const bool stops = hit || (until == Dash::Until::Message && !out_.trace.empty());
  if (stops && !hit) news_.message = out_.trace.front();
  out_.clear();
  if (hit) news_.breakpoint = hit;
  if (stops) setPaused(true);
  return stops;
}

void Session::forgetAfter(Ticks tick) {
  log_.dropAfter(tick);
  effects_.dropAfter(tick);
  while (!sounds_.empty() && sounds_.back().first > tick) sounds_.pop_back();
}

void Session::runToNextMessage() {
  if (dash_) return;
  setPaused(true);
  dash_ = {time() + std::chrono::minutes{10}, Dash::Until::Message};
}

void Session::restart() { replay(World{world().stage}, {}, {}); }

void Session::replaceStage(std::shared_ptr<const Stage> stage) {
  replayOn(World{std::move(stage)});
}

} // namespace adjoin
