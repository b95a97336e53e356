#pragma once

#include "world/inf/atx_machine.hpp"
#include "world/sim_output.hpp"

namespace adjoin {

/// One ATX running by itself, just as it would on a wall.
class AtxPlayer {
public:
  /// Throws InputError when the program has no picture.
  AtxPlayer(AtxProgram program, PlaySound play);

  void run(GameTime elapsed);
  /// Runs on to the next picture or STOP.
  void step();
  /// Takes NEXT_STOP, PREV_STOP or GOTO_STOP.
  Outcome send(const Message& message);
  void restart();

  [[nodiscard]] const AtxProgram& program() const { return program_; }
  [[nodiscard]] const Animation& state() const { return state_; }
  /// For example "running at RATE 12", "waiting at STOP 2".
  [[nodiscard]] std::string describeState() const;

private:
  void tick();

  AtxProgram program_;
  PlaySound play_;
  Animation state_;
  Ticks now_;
  GameTime time_{}; // finer than `now_`, so that slow play loses nothing
};

} // namespace adjoin
