#pragma once

#include "retro/lemmings/files/spectrum.hpp"

/// `.tap` files. A level's bytes are known from the game's disassembly, but how a tape frames them
/// is a guess: any block of a level's size with a plausible start is taken for a level.
namespace adjoin::retro::lemmings {

inline constexpr std::string_view tapeGuess =
    "how a tape frames a level is a guess: one block of 8405 bytes";

struct TapeBlock {
  enum class Damage : std::uint8_t { None, BadChecksum, Cut };

  std::string bytes;       // as on the tape: the length, flag, payload and checksum
  std::string description; // the block's number, offset, type and damage
  Damage damage = Damage::None;
  std::string levelName; // `levelNN`, unique on its tape; empty when the block is no level
};

/// A damaged block is listed like any other. Throws InputError when the tape exceeds a limit.
[[nodiscard]] std::vector<TapeBlock> readTape(const File& file);

/// The level in a block that has a `levelName`. Throws InputError, naming the block.
[[nodiscard]] SpectrumLevel readTapeLevel(const TapeBlock& block, const FileReport& report);

/// Warns of the damaged blocks that are no levels.
void warnOfOtherDamage(std::span<const TapeBlock> blocks, const FileReport& report);
/// Why a tape has no level that can be read.
[[nodiscard]] InputError noLevelError(const File& tape);

/// The bytes of `tape`, which may be empty, followed by the levels. They are framed like a level
/// that is already there. Throws InputError.
[[nodiscard]] std::string appendToTape(const File& tape, std::span<const SpectrumLevel> levels,
                                       const FileReport& report);

} // namespace adjoin::retro::lemmings
