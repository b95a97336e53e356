#include "session/playback/transport.hpp"

namespace adjoin {

std::optional<double> Transport::progress() const {
  if (!dash_) return std::nullopt;
  return inSeconds(time()) / std::max(inSeconds(dash_->goal), 1e-9);
}

void Transport::setSpeed(double speed) { speed_ = std::clamp(speed, 1.0 / 16, 16.0); }

void Transport::setPaused(bool paused) {
  paused_ = paused;
  if (dash_ && dash_->until != Dash::Until::Goal) dash_.reset();
}

bool Transport::collectTick() {
  const Novelty novelty = now() > collected_ ? Novelty::New : Novelty::Repeat;
  collected_ = std::max(collected_, now());
  return collect(novelty);
}

bool Transport::isOverdue(std::chrono::steady_clock::time_point deadline) const {
  constexpr std::int64_t ticksPerLookAtClock = 16;
  return now().count % ticksPerLookAtClock == 0 && std::chrono::steady_clock::now() > deadline;
}

void Transport::advance(GameTime realTime, std::chrono::steady_clock::duration budget) {
  constexpr GameTime longestFrame = std::chrono::milliseconds{250}; // as in Outlaws
  if (paused_ && !dash_) return;
  const auto deadline = std::chrono::steady_clock::now() + budget;
  const GameTime goal = dash_ ? dash_->goal
                              : time() + std::chrono::duration_cast<GameTime>(
                                             std::min(realTime, longestFrame) * speed_);
  const bool arrived = runUntil(goal, [&] { return collectTick() || isOverdue(deadline); });
  if (arrived) dash_.reset();
}

void Transport::requireCaughtUp() const {
  if (dash_) throw CommandError{"wait for the replay to catch up"};
}

void Transport::give(const Command& command) {
  requireCaughtUp();
  record(command);
  formerHorizon_ = {};
  collected_ = now();
  forgetAfter(now());
  collect(Novelty::New);
}

void Transport::step() {
  setPaused(true);
  if (!dash_) runUntil(tickRate().timeOf(now() + Ticks{1}), [&] { return collectTick(); });
}

void Transport::seek(Ticks tick, std::chrono::steady_clock::duration budget) {
  const auto deadline = std::chrono::steady_clock::now() + budget;
  dash_.reset();
  jumpTo(std::min(tick, latestRun()), [&] { return isOverdue(deadline); });
  // Left over: what there was no time for, and what has not run since a reload and must be
  // collected.
  if (const Ticks goal = std::min(tick, horizon()); goal > now()) dash_ = {tickRate().timeOf(goal)};
}

void Transport::runTo(GameTime time) {
  if (!dash_) dash_ = {std::min(time, longestRun), Dash::Until::Breakpoint};
}

GameTime Transport::momentToKeep() const {
  return dash_ && dash_->until == Dash::Until::Goal ? dash_->goal : time();
}

void Transport::catchUp(GameTime moment, Ticks horizon) {
  formerHorizon_ = horizon;
  collected_ = {};
  forgetAfter({-1});
  dash_ = {moment};
  collect(Novelty::New);
  if (moment == GameTime{}) dash_.reset();
}

void Transport::arrive() {
  formerHorizon_ = {};
  collected_ = now();
  forgetAfter({-1});
  dash_.reset();
}

} // namespace adjoin
