#include "retro/breakout/rules/level_sequence.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace adjoin::retro::breakout {
namespace {

std::string titleIn(const ParsedLevel& parsed) {
  return parsed.level ? titleOf(*parsed.level) : std::string{};
}

bool hasMarker(const Level& level) {
  return std::ranges::any_of(level.bricks.cells, [](Brick brick) {
    return brick == Brick::BallStart || brick == Brick::PaddleStart;
  });
}

/// The title screen and the placeholders are known only by their names, which conversion to RON
/// keeps. The names are ordinary words, so a level counts as a placeholder only when it is next to
/// the same neighbour as in the original.
std::vector<Role> rolesOf(const LevelSet& set) {
  constexpr auto placeholders = std::to_array<std::string_view>(
      {"Place",  "your",   "own",    "Levels", "here",   "there",  "is",       "a",
       "lot",    "of",     "Space",  "left",   "count9", "count8", "count7",   "count6",
       "count5", "count4", "count3", "count2", "count1", "count0", "LevelLeft"});
  const auto wordOf = [&](std::size_t level) {
    return std::ranges::find(placeholders, titleIn(set[level])) - placeholders.begin();
  };
  const auto continues = [&](std::size_t level) {
    return level > 0 && level < set.size() && wordOf(level) < std::ssize(placeholders) &&
           wordOf(level) == wordOf(level - 1) + 1;
  };
  std::vector roles(set.size(), Role::Play);
  for (std::size_t level = 0; level < set.size(); ++level) {
    if (continues(level) || continues(level + 1)) roles[level] = Role::Placeholder;
  }
  if (set.size() > 1 && titleIn(set.front()) == "MapIntro") roles.front() = Role::Title;
  return roles;
}

} // namespace

void appendLevels(LevelSequence& sequence, LevelSet set) {
  const auto roles = rolesOf(set);
  std::map<Role, LevelIndex> latest;
  for (std::size_t i = 0; i < set.size(); ++i) {
    const LevelIndex index = sequence.add({std::move(set[i]), roles[i]});
    SequenceEntry& entry = sequence[index];
    if (!entry.source.level) continue;
    entry.isLife = entry.role != Role::Title && !hasMarker(*entry.source.level);
    const LevelIndex before = std::exchange(latest[entry.role], index);
    entry.previous = before ? before : index;
    const LevelIndex leadsHere = before || entry.role != Role::Play ? before : latest[Role::Title];
    if (leadsHere) sequence[leadsHere].next = index;
  }
}

} // namespace adjoin::retro::breakout
