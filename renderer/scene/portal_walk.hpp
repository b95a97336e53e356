#pragma once

#include "renderer/scene/object_renderer.hpp"

namespace adjoin {

/// Finds exactly what is visible from inside a level.
///
/// Walls are upright, so whatever the pitch, the wall that a pixel looks towards depends only on
/// its compass bearing. In each sector the walk finds the nearest wall for every bearing of its
/// window, cuts the window into one column for each wall, and goes on through the openings. Floors
/// and ceilings are just what a column has below and above its wall, so no sector is ever cut into
/// triangles, and holes, overlaps and broken outlines need no care.
class PortalWalk {
public:
  void draw(FrameContext& frame, ObjectRenderer& objectRenderer, SectorIndex eye,
            ScreenPolygon screen);
  /// Around the sectors that the last `draw` reached.
  [[nodiscard]] const Bounds& visitedArea() const { return visitedArea_; }

private:
  /// A pseudo-angle from straight ahead, which needs no trigonometry: 1 is a quarter turn
  /// to the right, and it runs from -2 to 2.
  using Bearing = double;

  /// A wall that faces the eye.
  struct FacingWall {
    Bearing from = 0;
    Bearing to = 0;
    MapPoint inverseDepth{0}; // dotted with a direction, gives 1 / the distance to the wall
    WallIndex wall;
    bool beingLookedThrough = false; // never entered twice, which ends adjoin loops
  };
  using FacingWallIndex = Index<FacingWall>;

  struct ViewWindow {
    ScreenPolygon polygon;
    Bearing from = 0;
    Bearing to = 0;
    FacingWallIndex entry;
  };

  /// The bearings, up to `to`, at which one wall is the nearest. "None" where the sector's walls
  /// leave a gap.
  struct WallSpan {
    Bearing to = 0;
    FacingWallIndex nearest;
  };

  [[nodiscard]] Bearing bearingOf(MapPoint offset) const;
  [[nodiscard]] MapPoint directionOf(Bearing bearing) const;
  [[nodiscard]] std::optional<ScreenFunction> inverseDepthOf(FacingWallIndex wall) const;
  Range facingWallsOf(SectorIndex sector);
  [[nodiscard]] FacingWallIndex nearestActive(Bearing bearing, FacingWallIndex entry) const;
  void findSpans(SectorIndex sector, const ViewWindow& window);
  void visit(SectorIndex sector, const ViewWindow& window);
  void visitColumn(SectorIndex sector, const ViewWindow& column, FacingWallIndex nearest);

  FrameContext* frame_ = nullptr;
  ObjectRenderer* objectRenderer_ = nullptr;
  int depth_ = 0;
  int visitsLeft_ = 0;
  IndexedVector<FacingWallIndex, FacingWall> facingWalls_;
  IndexedVector<SectorIndex, std::optional<Range>> facingWallsBySector_;
  std::vector<SectorIndex> visitedSectors_;
  Bounds visitedArea_;
  std::vector<FacingWallIndex> active_;
  std::vector<WallSpan> spans_; // a stack, shared by the sectors being looked through
};

} // namespace adjoin
