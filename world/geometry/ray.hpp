#pragma once

#include "world/geometry/surface.hpp"

#include <optional>

namespace adjoin {

/// Where a line leaves a sector.
struct RayExit {
  Surface surface;
  glm::dvec3 point{0};
  double fraction = 0; // of the whole line
  SectorIndex next;    // "none" when the surface is solid there
};

/// Follows a straight line from sector to sector.
class Ray {
public:
  Ray(const Geometry& geometry, SectorIndex sector, const glm::dvec3& from, const glm::dvec3& to)
      : geometry_{&geometry}, sector_{sector}, from_{from}, to_{to} {}

  /// The next opening passed or surface met. Nothing once the line has ended or been stopped.
  std::optional<RayExit> next();
  /// The sector that the line has got to, or "none" after a solid surface.
  [[nodiscard]] SectorIndex sector() const { return sector_; }

private:
  [[nodiscard]] glm::dvec3 pointAt(double fraction) const {
    return from_ + (to_ - from_) * fraction;
  }
  [[nodiscard]] RayExit throughWall(WallRef ref, double fraction) const;
  [[nodiscard]] std::optional<RayExit> throughFlat(Surface::Kind kind, double before) const;

  const Geometry* geometry_;
  SectorIndex sector_;
  glm::dvec3 from_;
  glm::dvec3 to_;
  double fraction_ = 0;
  WallRef lastWall_; // skipped, or a wall that adjoins its own sector would be hit for ever
  int steps_ = 0;
};

} // namespace adjoin
