#pragma once

#include "renderer/scene/painter.hpp"

namespace adjoin {

/// Shows a level from outside: every surface that faces the eye, so the near walls and the ceilings
/// fall away and the layout shows.
class Cutaway {
public:
  void paint(Frame& frame, Outline screen);

private:
  struct Shape {
    std::vector<MapPoint> vertices; // as they were when it was cut up, if they have ever moved
    std::optional<std::vector<Trapezoid>> pieces;
  };

  const std::vector<Trapezoid>& piecesOf(const Geometry& geometry, SectorIndex sector);
  void paintFlat(Frame& frame, SectorIndex index, Surface::Kind kind, Outline screen);

  IndexedVector<SectorIndex, Shape> shapes_;
};

} // namespace adjoin
