#pragma once

#include "world/check/check_context.hpp"
#include "world/geometry/shapes.hpp"

namespace adjoin {

/// The worst that a spin does to a wall that should have stayed whole and apart.
struct SweepFault {
  double amount = 0; // in world units
  WallRef wall;
  double degrees = 0; // at that moment
};

struct SweepResult {
  Bounds moved;           // of the vertices that move, as they start
  SweepFault stretch;     // the change in length of a wall of which one end moves
  SweepFault overlap;     // how far the moving walls get past a still wall of their sector
  SectorIndex turnsWhole; // the player's first sector, if all its walls move
};

/// Turns a spin through its stops with the simulation's own code.
class Sweeper {
public:
  explicit Sweeper(const CheckContext& context);

  /// `sign` multiplies the stops, so that -1 tries the other way round.
  [[nodiscard]] SweepResult sweep(ElevatorIndex index, double sign = 1);

private:
  struct SweptSector {
    SectorIndex sector;
    std::vector<WallRef> moving;
    std::vector<WallRef> still;
  };

  void pose(const ElevatorDef& def, double degrees);
  [[nodiscard]] std::vector<SweptSector> sweptSectors(const ElevatorDef& def, SweepResult& result);
  [[nodiscard]] SweepFault stretchIn(const SweptSector& swept) const;
  [[nodiscard]] SweepFault overlapIn(const SweptSector& swept, const Geometry& geometry) const;

  const CheckContext& context_;
  const Geometry& started_;
  Geometry drawn_{context_.level};
  Geometry posed_{context_.level};
  /// Pairs of walls that may still be compared. It keeps a huge script from taking minutes.
  std::int64_t budget_ = 20'000'000;
};

} // namespace adjoin
