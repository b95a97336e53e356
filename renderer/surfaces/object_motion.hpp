#pragma once

#include "world/bodies.hpp"

#include <algorithm>

/// The movement of objects that is drawn but not simulated. `seconds` is game time.
namespace adjoin {

struct PlaceOnPath {
  glm::dmat4 matrix;
  std::size_t framesPassed = 0;
};

/// For an object that has a VUE path.
[[nodiscard]] inline PlaceOnPath placeOnPath(const ObjectDef& def, const Body& body, double seconds,
                                             TickRate rate) {
  const double elapsed = seconds - inSeconds(rate.timeOf(body.pathStart.value_or(Ticks{})));
  const auto length = static_cast<double>(def.path.size());
  double progress = std::max(elapsed * def.pathFrameRate(), 0.0);
  if (def.placed.pathPauses) {
    progress = body.pathStart ? std::min(progress, length - 1) : 0;
  } else {
    progress = std::fmod(progress, length);
  }
  const auto before = static_cast<std::size_t>(progress);
  const double part = progress - std::floor(progress);
  return {def.path[before] * (1 - part) +
              def.path[std::min(before + 1, def.path.size() - 1)] * part,
          before};
}

/// Pitch, yaw and roll, for an object that has no path.
[[nodiscard]] inline glm::dvec3 spunAngles(const ObjectDef& def, double yaw, double seconds) {
  return glm::dvec3{def.placed.angles.x, yaw, def.placed.angles.z} + def.placed.spin * seconds;
}

} // namespace adjoin
