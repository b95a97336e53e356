#pragma once

#include "world/geometry/map_line.hpp"
#include "world/world.hpp"

/// Collision tests for the player's body, which is an upright cylinder.
namespace adjoin {

/// Smaller overlaps are rounding errors.
inline constexpr double contactTolerance = 1e-6;
/// Heights are truncated to fixed point, yet a gap of the player's exact height must fit.
inline constexpr double heightTolerance = 1e-4;

/// The heights between which a body can be.
struct Gap {
  double floor = 0;
  double ceiling = 0;

  [[nodiscard]] double room() const { return ceiling - floor; }
};

/// The gap at `feet`, allowing for sky, pits, second altitudes and vertical adjoins. The height of
/// the feet decides whether a platform is a floor or a ceiling.
[[nodiscard]] Gap gapIn(const Geometry& geometry, SectorIndex sector, const glm::dvec3& feet);

/// Whether the sector's vertical adjoin lies under it, as water does under air.
[[nodiscard]] bool adjoinsBelow(const Geometry& geometry, SectorIndex sector);

/// Whether bodies fall through the sector's floor. In Outlaws a pit only looks like sky.
[[nodiscard]] bool isOpenPit(const Geometry& geometry, SectorIndex sector);

/// Where the player is, or might be.
struct BodyPosition {
  SectorIndex sector;
  glm::dvec3 feet{0};
};

struct Overlap {
  double depth = 0; // of the overlap
  MapPoint away{0}; // a unit vector
};

struct Surroundings {
  Gap gap;                 // the tightest, over everything that the body overlaps
  SectorIndex floorSector; // the sector that gives `gap.floor`
  Overlap deepestOverlap;
  std::vector<SectorIndex> overlapped; // the body's own sector first
  std::vector<SectorIndex> morphing;   // neighbours that could move their walls
};

/// Tests the player, at its current height, against the level or a trial version of the level.
class CollisionQuery {
public:
  explicit CollisionQuery(const World& world) : CollisionQuery{world, world.geometry} {}
  CollisionQuery(const World& world, const Geometry& geometry);

  [[nodiscard]] Surroundings around(const BodyPosition& position) const;
  /// The mirror by which the body gets through a wall at `point`, or "none".
  [[nodiscard]] WallRef passableMirror(WallRef ref, MapPoint point,
                                       const BodyPosition& position) const;
  /// The sector of `position`, or if the feet are now outside its outline, the neighbour that holds
  /// them. "None" if the body fits in no sector.
  [[nodiscard]] SectorIndex sectorUnder(const BodyPosition& position) const;

private:
  [[nodiscard]] double highestStep(const BodyPosition& position) const;
  void collideWithWalls(SectorIndex sector, const BodyPosition& position,
                        Surroundings& found) const;
  void collideWithObject(ObjectIndex object, const BodyPosition& position,
                         Surroundings& found) const;

  const World& world_;
  const Geometry& geometry_;
  const PlayerDimensions& dimensions_;
  double height_;
  double stepHeight_;
};

[[nodiscard]] BodyPosition playerPosition(const World& world);

} // namespace adjoin
