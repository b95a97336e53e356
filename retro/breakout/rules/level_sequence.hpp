#pragma once

#include "retro/breakout/files/level_set.hpp"
#include "session/games/game_logic.hpp"

namespace adjoin::retro::breakout {

/// The original game's own MAP has a title screen before its levels, and placeholders after them.
enum class Role : std::uint8_t { Title, Play, Placeholder };

/// A level, with its role and its links to the next and previous levels.
struct SequenceEntry {
  ParsedLevel source;
  Role role = Role::Play;
  bool isLife = false;
  LevelIndex next;     // none after the last
  LevelIndex previous; // the first level links to itself
};

/// Every level that a game may visit. Play skips damaged levels.
using LevelSequence = IndexedVector<LevelIndex, SequenceEntry>;

/// Appends levels that link to one another, but not to the levels already in the sequence.
void appendLevels(LevelSequence& sequence, LevelSet set);

} // namespace adjoin::retro::breakout
