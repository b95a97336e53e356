#pragma once

#include "retro/breakout/files/level_set.hpp"
#include "session/games/game_logic.hpp"

namespace adjoin::breakout {

using retro::LevelIndex;

/// The original game's own MAP has a title screen before its levels, and placeholders after them.
enum class Role : std::uint8_t { Title, Play, Placeholder };

/// A level's place among the others.
struct SequenceEntry {
  ParsedLevel source;
  Role role = Role::Play;
  bool isLife = false;
  LevelIndex next;     // none after the last
  LevelIndex previous; // itself for the first
};

/// Every level that a game may visit. Play passes over those that are damaged.
using LevelSequence = IndexedVector<LevelIndex, SequenceEntry>;

/// Adds levels that lead to one another, and to none of those already there.
void appendLevels(LevelSequence& sequence, LevelSet set);

} // namespace adjoin::breakout
