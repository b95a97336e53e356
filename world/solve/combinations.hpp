#pragma once

#include "world/solve/attempt.hpp"

namespace adjoin::solver {

struct Combination {
  std::vector<ActIndex> acts; // empty when none was found
  std::uint64_t ticks = 0;    // that the search ran
};

/// Looks for the shortest order of `acts`, with repeats, that brings an elevator to a stop which it
/// has not reached yet. The player stays put, and each act's event is raised from afar.
[[nodiscard]] Combination findCombination(const Playing::State& start, const Acts& all,
                                          std::span<const ActIndex> acts, const Wiring& wiring,
                                          std::size_t maxTries, const std::function<void()>& poll);

} // namespace adjoin::solver
