#pragma once

#include "world/world.hpp"

namespace adjoin {

using LoopOwner = std::variant<ElevatorIndex, ObjectIndex>;

/// A sound that lasts as long as some state of the world does.
struct SoundLoop {
  LoopOwner owner;
  std::string_view file; // lives as long as the loaded level
  glm::dvec3 position{0};
};

/// The loops within `range` of the listener, nearest first. The pose's sector must be located.
[[nodiscard]] std::vector<SoundLoop> loopsHeard(const World& world, const Pose& listener,
                                                double range);

} // namespace adjoin
