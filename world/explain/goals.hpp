#pragma once

#include "world/explain/cause_graph.hpp"

namespace adjoin {

/// An element, and a phrase that names it: "officer #12 in HANGAR".
struct Mention {
  Element element;
  std::string text;
  int depth = 0; // under the mention that needs it
};

/// A goal, the level's ending, or a key.
struct GoalSummary {
  Element element;
  std::string title;
  std::vector<Mention> sources; // what ticks the goal, ends the level or gives the key
  std::vector<Mention> acts;    // of the player, with the counters and MASTER_ONs on their way
  std::vector<Mention> locks;   // what the key opens
};

struct LevelGoals {
  std::vector<GoalSummary> goals;
  GoalSummary ending;
  std::vector<GoalSummary> keys;
  std::vector<std::string> skipped; // a sentence for each line of the GOL that the game skips
};

[[nodiscard]] LevelGoals goalsOf(const CauseGraph& graph);
/// Whether the goal is ticked, the level has ended, or the key is carried.
[[nodiscard]] bool isAchieved(const World& world, const Element& element);
/// The comment beside the goal in the GOL file. It may be empty.
[[nodiscard]] std::string commentOf(const LevelAssets& assets, GoalNumber goal);

} // namespace adjoin
