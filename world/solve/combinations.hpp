#pragma once

#include "world/solve/attempt.hpp"

namespace adjoin::solver {

/// Differs when any of these elevators, or any trigger, is in another state. It leaves out clocks.
[[nodiscard]] std::uint64_t scriptKeyOf(const World& world,
                                        std::span<const ElevatorIndex> elevators);
/// Sets off what the act would, from wherever the player is.
void raiseEventOf(World& world, const Act& act, SimOutput& out);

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
