#pragma once

#include "renderer/scene/object_renderer.hpp"

namespace adjoin {

/// Finds exactly what is visible from inside a level.
///
/// Walls are upright, so whatever the pitch, the wall that a pixel looks towards depends only on
/// its compass bearing. In each sector the walk finds the nearest wall for every bearing of its
/// window, cuts the window into one column a wall, and goes on through the openings. Floors and
/// ceilings are just what a column has below and above its wall, so no sector is ever cut into
/// triangles, and holes, overlaps and broken outlines need no care.
class PortalWalk {
public:
  void paint(Frame& frame, ObjectRenderer& objectRenderer, SectorIndex eye, Outline screen);

private:
  /// A stand-in for the angle from straight ahead that needs no trigonometry: 1 is a quarter turn
  /// to the right, and it runs from -2 to 2.
  using Bearing = double;

  /// A wall that faces the eye.
  struct Facing {
    Bearing from = 0;
    Bearing to = 0;
    MapPoint inverseDepth{0}; // . a direction on the map = 1 / the distance that way
    WallIndex wall;
    bool beingLookedThrough = false; // never entered twice, which ends adjoin loops
  };
  using FacingIndex = Index<Facing>;

  struct Window {
    Outline outline;
    Bearing from = 0;
    Bearing to = 0;
    FacingIndex entry;
  };

  /// The bearings, up to `to`, at which one wall is the nearest. "None" where an outline is open.
  struct Span {
    Bearing to = 0;
    FacingIndex nearest;
  };

  [[nodiscard]] Bearing bearingOf(MapPoint offset) const;
  [[nodiscard]] MapPoint directionOf(Bearing bearing) const;
  [[nodiscard]] std::optional<ScreenFunction> inverseDepthOf(FacingIndex wall) const;
  Range facingsOf(SectorIndex sector);
  [[nodiscard]] FacingIndex nearestActive(Bearing bearing, FacingIndex entry) const;
  void findSpans(SectorIndex sector, const Window& window);
  void visit(SectorIndex sector, const Window& window);
  void visitColumn(SectorIndex sector, const Window& column, FacingIndex nearest);

  Frame* frame_ = nullptr;
  ObjectRenderer* objectRenderer_ = nullptr;
  int depth_ = 0;
  int visitsLeft_ = 0;
  IndexedVector<FacingIndex, Facing> facings_;
  IndexedVector<SectorIndex, std::optional<Range>> facingsBySector_;
  std::vector<SectorIndex> seen_;
  std::vector<FacingIndex> active_;
  std::vector<Span> spans_; // a stack, shared by the sectors being looked through
};

} // namespace adjoin
