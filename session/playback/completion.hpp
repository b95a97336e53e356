#pragma once

#include "session/games/run.hpp"
#include "world/stage/stage.hpp"

namespace adjoin {

/// Every way to finish the last word of a line of the command language, in order.
[[nodiscard]] std::vector<std::string> completionsOf(std::string_view line, const Stage& stage);
[[nodiscard]] std::vector<std::string> completionsOf(std::string_view line, const retro::Run& run);

} // namespace adjoin
