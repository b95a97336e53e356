#pragma once

#include "session/games/retro_world.hpp"
#include "world/loading/loaded_level.hpp"

namespace adjoin {

/// Every way to finish the last word of a line of the command language, in order.
[[nodiscard]] std::vector<std::string> completionsOf(std::string_view line,
                                                     const LoadedLevel& loadedLevel);
[[nodiscard]] std::vector<std::string> completionsOf(std::string_view line,
                                                     const retro::RetroWorld& run);

} // namespace adjoin
