#include "session/scenario/interpreter.hpp"

namespace adjoin {

void Interpreter::perform(const Statement& statement) {
  using namespace statements;
  if (const auto* level = std::get_if<Open>(&statement)) return performOpen(*level);
  if (const auto* at = std::get_if<At>(&statement)) return goTo(at->time);
  if (const auto* wait = std::get_if<Wait>(&statement)) return goTo(target().time() + wait->length);
  if (const auto* expect = std::get_if<Expect>(&statement)) return report(target().check(*expect));
  performAct(std::get<Act>(statement).line);
}

void Interpreter::goTo(GameTime time) {
  Playback& run = target();
  const bool goesBack = time < run.time();
  if (pace_ == Pace::InFrames)
    return goesBack ? run.seek(run.tickRate().ticksAt(time)) : run.runTo(time);
  if (goesBack)
    throw CommandError{fmt::format("time cannot go back: it is already {}", describe(run.time()))};
  if (time > maxRunTime)
    throw CommandError{fmt::format("a run may last at most {} seconds", describe(maxRunTime))};
  run.runAtOnceTo(time);
}

} // namespace adjoin
