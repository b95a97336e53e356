#pragma once

#include "retro/breach/rules/battle.hpp"

namespace adjoin::breach {

struct Progress {
  Goal goal = Goal::Exit;
  int done = 0;
  int needed = 0;

  [[nodiscard]] bool met() const { return done >= needed; }
};

/// Of each goal that the level sets.
[[nodiscard]] std::vector<Progress> progressOf(const Battle& battle);
/// Leaves out the time limit, which only the end of a round tests.
[[nodiscard]] Verdict judge(const Battle& battle);
[[nodiscard]] int countOf(std::span<const Figure> figures, Presence presence);

/// A word or two for a bar, and a sentence for the orders.
[[nodiscard]] std::string_view labelOf(Goal goal);
[[nodiscard]] std::string_view descriptionOf(Goal goal);
[[nodiscard]] std::string_view explain(Verdict verdict);

} // namespace adjoin::breach
