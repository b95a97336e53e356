#pragma once

#include "retro/breach/rules/battle.hpp"

namespace adjoin::retro::breach {

struct GoalProgress {
  Goal goal = Goal::Exit;
  int done = 0;
  int needed = 0;

  [[nodiscard]] bool met() const { return done >= needed; }
};

/// The progress of each goal that the level sets.
[[nodiscard]] std::vector<GoalProgress> progressOf(const Battle& battle);
/// Whether the mission is won or lost. Ignores the time limit, which is tested when a round ends.
[[nodiscard]] Verdict judge(const Battle& battle);
[[nodiscard]] int countOf(std::span<const Figure> figures, Presence presence);

/// A goal's short label for the bottom bar, and its sentence for the briefing.
[[nodiscard]] std::string_view labelOf(Goal goal);
[[nodiscard]] std::string_view descriptionOf(Goal goal);
[[nodiscard]] std::string_view explain(Verdict verdict);

} // namespace adjoin::retro::breach
