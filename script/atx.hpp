#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/level/level.hpp"

#include <memory>

namespace adjoin {

struct AtxInstruction;
class SyntaxTree;
using InstructionIndex = Index<AtxInstruction>;

struct AtxInstruction {
  enum class Kind : std::uint8_t { Texture, Rate, Sound, Goto, Stop };

  Kind kind = Kind::Stop;
  bool hangs = false; // it is part of a loop with no TEXTURE or STOP
  std::uint32_t line = 0;
  FrameIndex frame;        // TEXTURE
  std::int32_t rate = 0;   // RATE: steps a second
  InstructionIndex target; // GOTO: where the game really goes
  std::string sound;       // START_SOUND
};

/// One of Outlaws' animated textures.
struct AtxProgram {
  std::string file;
  std::shared_ptr<const SyntaxTree> syntax;
  IndexedVector<InstructionIndex, AtxInstruction> instructions;
  IndexedVector<FrameIndex, std::string> frames; // each picture once, upper case

  /// Where an instruction other than STOP leads. After the last, the program stays on it.
  [[nodiscard]] InstructionIndex successor(InstructionIndex position) const {
    const AtxInstruction& instruction = instructions[position];
    if (instruction.kind == AtxInstruction::Kind::Goto) return instruction.target;
    const InstructionIndex next{position.value() + 1};
    return instructions.has(next) ? next : position;
  }
};

/// Skips the lines that the game skips, and says so. Throws InputError for UTF-16.
[[nodiscard]] AtxProgram compileAtx(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
