#pragma once

#include "world/world.hpp"

namespace adjoin {

using LoopOwner = std::variant<ElevatorIndex, ObjectIndex>;

/// A sound that lasts as long as some state of the world does.
struct SoundLoop {
  LoopOwner owner;
  std::string_view file; // lives as long as the world's stage
  glm::dvec3 position{0};
};

/// Those nearer to the listener than `range`, nearest first.
[[nodiscard]] std::vector<SoundLoop> loopsHeard(const World& world, const Pose& listener,
                                                double range);

} // namespace adjoin
