#pragma once

#include "renderer/map/map_features.hpp"
#include "viewer/modes/search_index.hpp"

namespace adjoin {

/// What the map, the graph, the lists and the search work out from one version of a level.
struct LevelAnalysis {
  explicit LevelAnalysis(std::shared_ptr<const LoadedLevel> level) : graph{std::move(level)} {}

  CauseGraph graph;
  LevelGoals goals = goalsOf(graph);
  MapFeatures map{graph};
  SearchIndex search{graph.level(), goals};
};

} // namespace adjoin
