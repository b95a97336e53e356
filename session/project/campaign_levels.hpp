#pragma once

#include "session/project/project.hpp"

namespace adjoin {

/// The campaign's levels, in the order of play.
[[nodiscard]] std::vector<ProjectLevel>
levelsOf(const std::shared_ptr<const retro::LoadedCampaign>& campaign);

/// Adds each level of a 2D game that the paths hold and `levels` lacks. A campaign has one file of
/// each name, so a level that a namesake hides comes with a campaign of its own.
void addMissingLevels(const retro::GameType& type, retro::Paths paths, const SourceCache& cache,
                      std::vector<ProjectLevel>& levels, Diagnostics& diagnostics);

} // namespace adjoin
