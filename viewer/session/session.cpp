#include "viewer/session/session.hpp"

namespace adjoin {

Session::Session(std::shared_ptr<const Stage> stage) : scheduler_{World{std::move(stage)}} {}

std::vector<std::string> Session::soundsSoFar() const {
  std::vector<std::string> files;
  for (const auto& [tick, file] : sounds_) {
    if (tick <= world().now) files.push_back(file);
  }
  return files;
}

std::optional<double> Session::progress() const {
  if (!dash_) return std::nullopt;
  return inSeconds(scheduler_.time()) / std::max(inSeconds(dash_->goal), 1e-9);
}

void Session::setSpeed(double speed) { speed_ = std::clamp(speed, 1.0 / 16, 16.0); }

void Session::setPaused(bool paused) {
  paused_ = paused;
  if (dash_ && dash_->until != Dash::Until::Goal) dash_.reset();
}

bool Session::collect(bool isNew) {
  constexpr std::size_t mostSounds = 100'000;
  if (isNew) {
    logged_ = world().now;
    for (const TraceEntry& entry : out_.trace) log_.add(entry);
    for (const SoundCue& cue : out_.sounds) {
      if (sounds_.size() < mostSounds) sounds_.emplace_back(logged_, cue.file);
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

void Session::advance(GameTime realTime, std::chrono::steady_clock::duration budget) {
  constexpr GameTime longestFrame = std::chrono::milliseconds{250}; // as in Outlaws
  constexpr std::int64_t ticksPerLookAtClock = 16;
  if (paused_ && !dash_) return;
  const auto deadline = std::chrono::steady_clock::now() + budget;
  const GameTime goal = dash_ ? dash_->goal
                              : scheduler_.time() + std::chrono::duration_cast<GameTime>(
                                                        std::min(realTime, longestFrame) * speed_);
  const bool arrived = scheduler_.runUntil(goal, out_, [&] {
    return collect(world().now > logged_) || (world().now.count % ticksPerLookAtClock == 0 &&
                                              std::chrono::steady_clock::now() > deadline);
  });
  if (arrived) dash_.reset();
}

void Session::give(const Command& command) {
  if (dash_) throw CommandError{"wait for the replay to catch up"};
  scheduler_.give(command, out_);
  formerHorizon_ = {};
  log_.dropAfter(world().now);
  while (!sounds_.empty() && sounds_.back().first > world().now) sounds_.pop_back();
  collect(true);
}

void Session::step() {
  setPaused(true);
  if (dash_) return;
  scheduler_.step(out_);
  collect(world().now > logged_);
}

void Session::seek(Ticks tick) {
  dash_.reset();
  scheduler_.seek(std::min(tick, scheduler_.horizon()));
  // What has not run since a reload must be run properly, for the log.
  if (const Ticks goal = std::min(tick, horizon()); goal > world().now)
    dash_ = {world().tickRate().timeOf(goal)};
}

void Session::runTo(GameTime time) {
  if (!dash_) dash_ = {std::min(time, longestRun), Dash::Until::Breakpoint};
}

void Session::runToNextMessage() {
  if (dash_) return;
  paused_ = true;
  dash_ = {scheduler_.time() + std::chrono::minutes{10}, Dash::Until::Message};
}

void Session::reset(World start, std::vector<Recorded> recording, GameTime moment) {
  log_.dropAfter({-1});
  sounds_.clear();
  dash_ = {moment};
  scheduler_ = Scheduler<World>{std::move(start), std::move(recording), out_};
  collect(true);
  if (moment == GameTime{}) dash_.reset();
}

void Session::restart() {
  formerHorizon_ = {};
  reset(World{world().stage}, {}, {});
}

void Session::replaceStage(std::shared_ptr<const Stage> stage) {
  const GameTime moment =
      dash_ && dash_->until == Dash::Until::Goal ? dash_->goal : scheduler_.time();
  formerHorizon_ = horizon();
  reset(World{std::move(stage)}, scheduler_.recording(), moment);
}

} // namespace adjoin
