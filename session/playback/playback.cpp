#include "session/playback/playback.hpp"

namespace adjoin {

std::optional<double> Playback::progress() const {
  if (!fastForward_) return std::nullopt;
  return inSeconds(time()) / std::max(inSeconds(fastForward_->goal), 1e-9);
}

void Playback::setSpeed(double speed) { speed_ = std::clamp(speed, 1.0 / 16, 16.0); }

void Playback::setPaused(bool paused) {
  paused_ = paused;
  if (fastForward_ && fastForward_->until != FastForward::Until::Goal) fastForward_.reset();
}

bool Playback::runCollecting(GameTime goal, Clock::time_point deadline) {
  const auto pause = [&] {
    const IsReplay isReplay = now() > collected_ ? IsReplay::No : IsReplay::Yes;
    collected_ = std::max(collected_, now());
    return collect(isReplay) || (deadline != Clock::time_point::max() && Clock::now() > deadline);
  };
  // No span may hold both output that is replayed and output that is new.
  return runUntil(std::min(goal, tickRate().timeOf(collected_)), pause) && runUntil(goal, pause);
}

void Playback::advance(GameTime realTime, Clock::duration budget) {
  constexpr GameTime maxFrameTime = std::chrono::milliseconds{250}; // as in Outlaws
  if (paused_ && !fastForward_) return;
  const auto deadline = Clock::now() + budget;
  const GameTime goal = fastForward_ ? fastForward_->goal
                                     : time() + std::chrono::duration_cast<GameTime>(
                                                    std::min(realTime, maxFrameTime) * speed_);
  if (runCollecting(goal, deadline)) fastForward_.reset();
}

void Playback::requireCaughtUp() const {
  if (fastForward_) throw CommandError{"wait for the replay to catch up"};
}

std::optional<std::string> Playback::perform(const Statement& statement, Pace pace) {
  if (const auto* expect = std::get_if<statements::Expect>(&statement)) return check(*expect);
  if (const auto* at = std::get_if<statements::At>(&statement)) goTo(at->time, pace);
  if (const auto* wait = std::get_if<statements::Wait>(&statement))
    goTo(time() + wait->length, pace);
  if (const auto* act = std::get_if<statements::Act>(&statement)) executeLine(act->line);
  return std::nullopt;
}

void Playback::goTo(GameTime goal, Pace pace) {
  const bool goesBack = goal < time();
  if (pace == Pace::InFrames) return goesBack ? seek(tickRate().ticksAt(goal)) : runTo(goal);
  if (goesBack)
    throw CommandError{fmt::format("time cannot go back: it is already {}", describe(time()))};
  if (goal > maxRunTime)
    throw CommandError{fmt::format("a run may last at most {} seconds", describe(maxRunTime))};
  runAtOnceTo(goal);
}

void Playback::collectCommand() {
  formerHorizon_ = {};
  collected_ = now();
  forgetAfter(now());
  collect(IsReplay::No);
}

void Playback::step() {
  setPaused(true);
  if (!fastForward_) runCollecting(tickRate().timeOf(now() + Ticks{1}));
}

void Playback::seek(Ticks tick, Clock::duration budget) {
  const auto deadline = Clock::now() + budget;
  fastForward_.reset();
  jumpTo(std::min(tick, latestRun()), [&] { return Clock::now() > deadline; });
  // Left over: what there was no time for, and what has not run since a reload and must be
  // collected.
  if (const Ticks goal = std::min(tick, horizon()); goal > now())
    fastForward_ = {tickRate().timeOf(goal)};
}

void Playback::runTo(GameTime time) {
  if (!fastForward_) fastForward_ = {std::min(time, maxRunTime), FastForward::Until::Breakpoint};
}

void Playback::runAtOnceTo(GameTime time) {
  fastForward_ = {time};
  runCollecting(time);
  fastForward_.reset();
}

GameTime Playback::momentToKeep() const {
  return fastForward_ && fastForward_->until == FastForward::Until::Goal ? fastForward_->goal
                                                                         : time();
}

void Playback::catchUp(GameTime moment, Ticks horizon) {
  formerHorizon_ = horizon;
  collected_ = {};
  forgetAfter({-1});
  fastForward_ = {moment};
  collect(IsReplay::No);
  if (moment == GameTime{}) fastForward_.reset();
}

void Playback::finishTakeOver() {
  formerHorizon_ = {};
  collected_ = now();
  forgetAfter({-1});
  fastForward_.reset();
}

} // namespace adjoin
