#include "world/inf/atx_machine.hpp"

#include <set>
#include <utility>

namespace adjoin {
namespace {

using Kind = AtxInstruction::Kind;

// A huge RATE must not stall a tick or flood the speakers. No step starts past the first limit.
constexpr int maxInstructions = 1000;
constexpr int maxSounds = 16;

/// Runs `due` steps. Each lasts until a TEXTURE is shown or a STOP is reached.
void runSteps(Animation& self, const AtxProgram& program, std::int64_t due, Ticks now,
              const PlaySound& play) {
  int instructions = 0;
  int sounds = 0;
  for (std::int64_t done = 0; done < due; ++instructions) {
    const AtxInstruction& instruction = program.instructions[self.position];
    self.stopped = instruction.kind == Kind::Stop;
    self.frozen = instruction.hangs;
    if (self.stopped || self.frozen) return;
    const InstructionIndex from = std::exchange(self.position, program.successor(self.position));

    if (instruction.kind == Kind::Sound && sounds++ < maxSounds) play(instruction.sound);
    if (instruction.kind == Kind::Rate) {
      self.rate = instruction.rate;
      due = stepsDue(self.clock, now, self.rate);
    }
    if (instruction.kind == Kind::Texture) {
      self.frame = instruction.frame;
      self.finished = self.position == from;
      if (self.finished || instructions >= maxInstructions) return;
      ++done;
    }
  }
}

/// The clock runs on at a STOP. Catching up here lets a stopped animation cost nothing.
void catchUp(Animation& self, Ticks now) {
  const auto advanceClock = [&] {
    Ticks next = self.clock + Ticks{1};
    while (next <= now && stepsDue(self.clock, next, self.rate) <= 0) next = next + Ticks{1};
    if (next <= now) self.clock = next;
    return next <= now;
  };
  // Milliseconds fall the same way every three ticks, so the intervals repeat after at most three.
  for (int i = 0; i < 3; ++i) {
    if (self.rate <= 0 || !advanceClock()) return;
  }
  const Ticks settled = self.clock;
  do {
    if (!advanceClock()) return;
  } while ((self.clock - settled).count % 3 != 0);
  const std::int64_t period = (self.clock - settled).count;
  self.clock.count += (now - self.clock).count / period * period;
  while (advanceClock()) {
  }
}

} // namespace

void advance(Animation& self, const AtxProgram& program, Ticks now, const PlaySound& play) {
  const std::int64_t due = stepsDue(self.clock, now, self.rate);
  if (due <= 0 || !self.isRunning()) return;
  runSteps(self, program, due, now, play);
  self.clock = now;
}

bool resume(Animation& self, const AtxProgram& program, const Message& message, Ticks now,
            const PlaySound& play) {
  const std::int32_t here = self.position.value();
  InstructionIndex next{message.number};
  if (message.kind == MessageKind::PrevStop) next = InstructionIndex{here - 1};
  if (message.kind == MessageKind::NextStop) {
    // A STOP at instruction 0 is never passed.
    next = InstructionIndex{here == 0 ? -1 : (here + 1) % std::ssize(program.instructions)};
  }
  if (!program.instructions.has(next)) return false;
  catchUp(self, now - Ticks{1}); // messages come before the steps of their own tick
  self.position = next;
  self.stopped = false;
  runSteps(self, program, 1, now, play);
  return true;
}

std::vector<std::uint32_t> loopLines(const Animation& animation, const AtxProgram& program) {
  std::set<std::uint32_t> lines;
  for (auto at = animation.position; lines.insert(program.instructions[at].line).second;) {
    at = program.successor(at);
  }
  return {lines.begin(), lines.end()};
}

} // namespace adjoin
