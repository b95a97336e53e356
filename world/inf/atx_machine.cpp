#include "world/inf/atx_machine.hpp"

#include <set>
#include <utility>

namespace adjoin {
namespace {

using Kind = AtxInstruction::Kind;

/// Where an instruction other than STOP leads. After the last, the program stays on it.
InstructionIndex successor(const AtxProgram& program, InstructionIndex position) {
  const AtxInstruction& instruction = program.instructions[position];
  if (instruction.kind == Kind::Goto) return instruction.target;
  const InstructionIndex next{position.value() + 1};
  return program.instructions.has(next) ? next : position;
}

/// Runs instructions until a TEXTURE is shown or a STOP is reached. `onRate` says whether to go on
/// after a change of rate.
template <typename OnRate>
void runStep(Animation& self, const AtxProgram& program, const PlaySound& play, OnRate onRate) {
  for (std::size_t budget = program.instructions.size() + 1; budget > 0; --budget) {
    const AtxInstruction& instruction = program.instructions[self.position];
    self.stopped = instruction.kind == Kind::Stop;
    if (self.stopped) return;
    const InstructionIndex from = std::exchange(self.position, successor(program, self.position));
    self.finished = self.position == from && instruction.kind != Kind::Goto;

    if (instruction.kind == Kind::Sound) play(instruction.sound);
    if (instruction.kind == Kind::Rate) self.rate = instruction.rate;
    if (instruction.kind == Kind::Texture) self.frame = instruction.frame;
    if (instruction.kind == Kind::Texture || self.finished) return;
    if (instruction.kind == Kind::Rate && !onRate()) return;
  }
  self.frozen = true;
}

/// The clock runs on at a STOP. Catching up here lets a stopped animation cost nothing.
void catchUp(Animation& self, Ticks now) {
  const auto beat = [&] {
    Ticks next = self.clock + Ticks{1};
    while (next <= now && stepsDue(self.clock, next, self.rate) <= 0) next = next + Ticks{1};
    if (next <= now) self.clock = next;
    return next <= now;
  };
  // Milliseconds fall the same way every three ticks, so beats repeat after at most three.
  if (self.rate <= 0 || !(beat() && beat() && beat())) return;
  const Ticks settled = self.clock;
  do {
    if (!beat()) return;
  } while ((self.clock - settled).count % 3 != 0);
  const std::int64_t period = (self.clock - settled).count;
  self.clock.count += (now - self.clock).count / period * period;
  while (beat()) {
  }
}

} // namespace

void advance(Animation& self, const AtxProgram& program, Ticks now, const PlaySound& play) {
  constexpr std::int64_t mostSteps = 1000; // in one tick, whatever the rate
  const Ticks since = self.clock;
  std::int64_t due = stepsDue(since, now, self.rate);
  if (due <= 0) return;
  self.clock = now;
  for (std::int64_t done = 0; done < std::min(due, mostSteps) && self.isRunning(); ++done) {
    runStep(self, program, play, [&] {
      due = stepsDue(since, now, self.rate);
      return done < due;
    });
  }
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
  catchUp(self, now);
  self.position = next;
  runStep(self, program, play, [] { return true; });
  return true;
}

std::vector<std::uint32_t> loopLines(const Animation& animation, const AtxProgram& program) {
  std::set<std::uint32_t> lines;
  for (auto at = animation.position; lines.insert(program.instructions[at].line).second;) {
    at = successor(program, at);
  }
  return {lines.begin(), lines.end()};
}

} // namespace adjoin
