#pragma once

#include "script/inf/program.hpp"
#include "world/geometry/shapes.hpp"

namespace adjoin {

/// The worst that a morph does to a wall that should have stayed whole and apart.
struct SweepFault {
  double amount = 0; // in world units
  WallRef wall;
  double value = 0; // the elevator's, at that moment
};

struct SweepResult {
  Bounds moved;       // of the vertices that move, as they start
  SweepFault stretch; // the change in length of a wall of which one end turns
  SweepFault overlap; // how far the moving walls get past a still wall of their sector
  std::vector<SectorIndex> movedWhole; // of which no wall stays still
  bool isComplete = false;             // false when the sweeper has run out of its budget

  /// A door's thick edge clips its frame by about 1.5, and nobody sees it.
  [[nodiscard]] bool overlaps() const { return overlap.amount > 1.5; }
  [[nodiscard]] bool stretches() const { return stretch.amount > 0.5; }
  [[nodiscard]] bool isClear() const { return isComplete && !overlaps() && !stretches(); }
};

/// Takes a spin or a slide through its stops with the simulation's own code.
class Sweeper {
public:
  explicit Sweeper(const Geometry& started) : started_{started} {}

  /// A spin's stops are degrees from the walls as drawn, and a slide's are units from `started`.
  [[nodiscard]] SweepResult sweep(const ElevatorDef& def, const std::vector<double>& stops);

private:
  struct SweptSector {
    SectorIndex sector;
    std::vector<WallRef> moving;
    std::vector<WallRef> still;
  };

  void pose(const ElevatorDef& def, double value);
  [[nodiscard]] std::vector<SweptSector> sweptSectors(const ElevatorDef& def, SweepResult& result);
  [[nodiscard]] SweepFault stretchIn(const SweptSector& swept) const;
  [[nodiscard]] SweepFault overlapIn(const SweptSector& swept, const Geometry& geometry) const;

  const Geometry& started_;
  Geometry drawn_{started_.level()};
  Geometry posed_{started_.level()};
  /// Pairs of walls that may still be compared. It keeps a huge script from taking minutes.
  std::int64_t budget_ = 20'000'000;
};

} // namespace adjoin
