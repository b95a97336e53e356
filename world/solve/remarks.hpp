#pragma once

#include "world/explain/element.hpp"
#include "world/solve/search.hpp"

namespace adjoin::solver {

// What a remark calls things.
[[nodiscard]] std::string nameOf(const World& world, const Element& element);
[[nodiscard]] std::string nameOf(const World& world, SectorIndex sector);
[[nodiscard]] std::string nameOf(const World& world, const ObjectDef& def);

// A remark with the file and line that it rests on.
[[nodiscard]] SolveRemark inScript(const World& world, std::string text,
                                   const Listening& listening);
[[nodiscard]] SolveRemark inObjects(const World& world, std::string text, const ObjectDef& def);

/// What the player did, as a person would tell it.
[[nodiscard]] std::vector<WalkthroughStep> stepsOf(const Playing& playing, const Acts& acts,
                                                   const Wiring& wiring);
/// What a search that found no way never reached, and what stood in the way.
[[nodiscard]] std::vector<SolveRemark> blockersOf(const Search& search);

} // namespace adjoin::solver
