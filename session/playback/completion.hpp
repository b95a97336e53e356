#pragma once

#include "session/playback/playback.hpp"

namespace adjoin {

/// Every way to finish the last word of a line of the command language, in order.
[[nodiscard]] std::vector<std::string> completionsOf(std::string_view line,
                                                     const Playback& playback);

} // namespace adjoin
