#pragma once

#include "world/world.hpp"

namespace adjoin {

/// The labelled map with its legend, as an SVG document. With no `layer` it has all of them.
[[nodiscard]] std::string mapAsSvg(const World& world, std::optional<float> layer);

} // namespace adjoin
