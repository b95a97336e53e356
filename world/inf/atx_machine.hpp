#pragma once

#include "script/atx.hpp"
#include "script/message.hpp"
#include "script/time.hpp"

#include <functional>

/// The ATX interpreter, apart from any level, so that a lone file can be played too.
namespace adjoin {

/// One surface's place in its ATX. Its ticks are Outlaws', 60 to the second.
struct Animation {
  InstructionIndex position{0};
  FrameIndex frame{0};
  std::int32_t rate = 12;
  Ticks clock; // when it last stepped
  bool stopped = false;
  bool finished = false; // it stays on its last instruction
  bool frozen = false;   // on entering a loop that never shows a frame

  [[nodiscard]] bool isRunning() const { return !stopped && !finished && !frozen && rate > 0; }
  bool operator==(const Animation&) const = default;
};

using PlaySound = std::function<void(const std::string& file)>;

/// Runs the steps that are due at `now`.
void advance(Animation& self, const AtxProgram& program, Ticks now, const PlaySound& play);

/// Takes NEXT_STOP, PREV_STOP or GOTO_STOP at a STOP, and runs one step. False, with nothing
/// changed, when the message leads to no instruction.
bool resume(Animation& self, const AtxProgram& program, const Message& message, Ticks now,
            const PlaySound& play);

/// The lines of the loop in which a frozen animation is caught.
[[nodiscard]] std::vector<std::uint32_t> loopLines(const Animation& animation,
                                                   const AtxProgram& program);

/// The game counts whole milliseconds and drops what is left over, so it runs a little slow.
[[nodiscard]] inline std::int64_t stepsDue(Ticks since, Ticks now, std::int32_t rate) {
  const auto milliseconds = [](Ticks tick) { return tick.count * 1000 / 60; };
  return (milliseconds(now) - milliseconds(since)) * rate / 1000;
}

} // namespace adjoin
