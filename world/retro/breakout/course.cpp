#include "world/retro/breakout/course.hpp"

#include <algorithm>

namespace adjoin::breakout {
namespace {

std::string titleIn(const LoadedLevel& loaded) {
  return loaded.level ? titleOf(*loaded.level) : std::string{};
}

bool hasMarker(const Level& level) {
  return std::ranges::any_of(level.bricks.cells, [](Brick brick) {
    return brick == Brick::BallStart || brick == Brick::PaddleStart;
  });
}

/// Nothing marks them but their names, which conversion to RON keeps.
std::vector<Role> rolesOf(const LevelSet& set) {
  constexpr std::array<std::string_view, 4> firstPlaceholders{"Place", "your", "own", "Levels"};
  std::vector roles(set.size(), Role::Play);
  const auto found = std::ranges::search(set, firstPlaceholders, {}, titleIn);
  std::fill(roles.begin() + (found.begin() - set.begin()), roles.end(), Role::Placeholder);
  if (set.size() > 1 && titleIn(set.front()) == "MapIntro") roles.front() = Role::Title;
  return roles;
}

} // namespace

void extend(Course& course, LevelSet set) {
  const auto roles = rolesOf(set);
  LevelIndex before;
  for (std::size_t i = 0; i < set.size(); ++i) {
    const LevelIndex index = course.add({std::move(set[i]), roles[i]});
    Round& round = course[index];
    if (!round.source.level) continue;
    round.isLife = round.role != Role::Title && !hasMarker(*round.source.level);
    const bool follows = before && course[before].role == round.role;
    round.previous = follows ? before : index;
    if (follows || (before && course[before].role == Role::Title)) course[before].next = index;
    before = index;
  }
}

} // namespace adjoin::breakout
