#pragma once

#include "world/solve/search.hpp"

namespace adjoin::solver {

/// What the player did, as a person would tell it.
[[nodiscard]] std::vector<WalkthroughStep> stepsOf(const Playing& playing, const Acts& acts,
                                                   const Wiring& wiring);
/// What a search that found no way never reached, and what stood in the way.
[[nodiscard]] std::vector<SolveRemark> blockersOf(const Search& search);

} // namespace adjoin::solver
