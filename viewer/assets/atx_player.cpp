#include "viewer/assets/atx_player.hpp"

#include "script/inf/dialect.hpp"

namespace adjoin {
namespace {

TickRate tickRate() { return infDialectOf(Game::Outlaws).tickRate; }

} // namespace

AtxPlayer::AtxPlayer(AtxProgram program, PlaySound play)
    : program_{std::move(program)}, play_{std::move(play)} {
  if (program_.frames.empty())
    throw InputError{codes::unreadable, program_.file, "has no TEXTURE line"};
}

void AtxPlayer::tick() {
  now_ = now_ + Ticks{1};
  advance(state_, program_, now_, play_);
}

void AtxPlayer::run(GameTime elapsed) {
  time_ += elapsed;
  for (const Ticks due = tickRate().ticksAt(time_); now_ < due;) tick();
}

void AtxPlayer::step() {
  if (!state_.isRunning()) return;
  for (const Ticks last = state_.clock; state_.clock == last;) tick();
  time_ = tickRate().timeOf(now_);
}

Outcome AtxPlayer::send(const Message& message) {
  if (!state_.stopped) return Outcome::NotAtStop;
  return resume(state_, program_, message, now_, play_) ? Outcome::Resumed
                                                        : Outcome::NoSuchInstruction;
}

void AtxPlayer::restart() {
  state_ = {};
  now_ = {};
  time_ = {};
}

std::string AtxPlayer::describeState() const {
  if (state_.stopped) return fmt::format("waiting at STOP {}", state_.position.value());
  if (state_.frozen) return "frozen in a loop with no picture";
  if (state_.finished) return "finished";
  return fmt::format("{} at RATE {}", state_.isRunning() ? "running" : "stuck", state_.rate);
}

} // namespace adjoin
