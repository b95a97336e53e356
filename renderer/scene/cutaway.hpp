#pragma once

#include "renderer/scene/depth_map.hpp"
#include "renderer/scene/surface_projector.hpp"

namespace adjoin {

/// Whether a cutaway of a huge level may leave out what is smallest on screen, to stay fast.
enum class CutawayDetail : bool { Limited, Full };

/// Shows a level from outside: every surface that faces the eye, so the near walls and the ceilings
/// fall away and the layout shows.
class Cutaway {
public:
  explicit Cutaway(CutawayDetail detail) : detail_{detail} {}

  void draw(FrameContext& frame, ScreenPolygon screen, const DrawListSink& onProgress);

private:
  struct Shape {
    std::vector<MapPoint> vertices; // what `pieces` were made from; empty if they never moved
    std::optional<std::vector<Trapezoid>> pieces;
  };

  /// A sector's walls, or its floor and ceiling.
  struct Part {
    enum class Kind : bool { Walls, Flats };
    SectorIndex sector;
    Kind kind;
    std::uint16_t size;     // the rank of its patches' mean area on screen
    std::uint16_t distance; // the rank of its distance from the eye
    int patches;            // an estimate
  };

  void addParts(const FrameContext& frame, SectorIndex index);
  void dropSmallestParts();
  [[nodiscard]] std::vector<Part> nearestPartsFirst() const;
  const std::vector<Trapezoid>& piecesOf(const Geometry& geometry, SectorIndex sector);
  void drawFlat(FrameContext& frame, SectorIndex index, Surface::Kind kind, ScreenPolygon screen);
  void drawPart(FrameContext& frame, const Part& part, ScreenPolygon screen);
  [[nodiscard]] bool isHidden(const FrameContext& frame, const Part& part);
  void prefetchAhead(const Geometry& geometry, std::span<const Part> parts) const;
  void drawVisibleParts(FrameContext& frame, ScreenPolygon screen, const DrawListSink& onProgress);

  CutawayDetail detail_;
  IndexedVector<SectorIndex, Shape> shapes_;
  std::vector<Part> parts_;
  DepthMap depths_;
};

} // namespace adjoin
