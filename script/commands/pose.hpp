#pragma once

#include "formats/core/file.hpp"
#include "formats/level/level.hpp"
#include "script/commands/tokens.hpp"

namespace adjoin {

inline constexpr double maxPitch = 90;

/// An eye and where it looks, in degrees.
struct Pose {
  glm::dvec3 eye{0};
  double yaw = 0;   // 0 faces +Z and 90 faces +X
  double pitch = 0; // positive looks up
  SectorIndex sector;
  std::string sectorName; // as typed, instead of a number, until `convertPose`

  [[nodiscard]] MapPoint onMap() const { return {eye.x, eye.z}; }
  [[nodiscard]] glm::dvec3 forward() const;
  bool operator==(const Pose&) const = default;
};

/// People write poses as their editor shows them, with Y down in Dark Forces. This turns one into
/// the world's terms, or back. Throws CommandError when its sector is not in the level.
[[nodiscard]] Pose convertPose(Pose pose, const Level& level);

/// `X,Y,Z,YAW,PITCH[,@SECTOR]`, with commas or spaces. Throws CommandError.
[[nodiscard]] Pose parsePose(std::string_view text);
/// `X,Y,Z`, with commas or spaces. Throws CommandError.
[[nodiscard]] glm::dvec3 parsePoint(std::string_view text);
/// One pose a line, with # comments. Throws InputError.
[[nodiscard]] std::vector<Pose> parsePoses(const File& file);
/// Text that parses back to exactly this pose.
[[nodiscard]] std::string describe(const Pose& pose);

} // namespace adjoin
