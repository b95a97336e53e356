#pragma once

#include "renderer/scene/surface_projector.hpp"
#include "world/world.hpp"

namespace adjoin {

/// Where an object stands, and what it is doing, in the frame being drawn.
struct ObjectTransform {
  glm::dvec3 position{0};
  glm::dmat3 rotation{1};
  double yaw = 0;
  SectorIndex sector;
  SpriteActionIndex action;
  SpriteTime actionTime{};
};

/// Draws objects. Each is cut to the part that lies within each sector it overlaps, so walls and
/// openings hide it exactly, with no depth buffer.
class ObjectRenderer {
public:
  /// Updates every object's place. Call it once a frame, before drawing.
  void beginFrame(FrameContext& frame, const World& world, ScreenPolygon screen);

  [[nodiscard]] bool anyIn(SectorIndex sector) const { return !bySector_[sector].empty(); }
  /// Draws a sector's objects within `column`, between two walls given by their 1/depth. Call it
  /// after drawing what lies beyond.
  void drawColumn(FrameContext& frame, SectorIndex index, ScreenPolygon column,
                  std::optional<ScreenFunction> entry, ScreenFunction exit);
  /// Draws every object whole, for a cutaway, where the depth buffer hides them.
  void drawAll(FrameContext& frame);

private:
  struct ObjectState {
    ObjectTransform transform;
    std::vector<SectorIndex> overlapped;
    std::vector<SectorIndex> pathSectors; // for each frame of its path reached so far
    double depth = 0;
    std::optional<Range> patches; // in this frame, once asked for
    Bounds onScreen;
  };

  ObjectTransform transformOf(const FrameContext& frame, const World& world, ObjectIndex object);
  void updateSectors(const Geometry& geometry, ObjectIndex object, double radius);
  /// Counts work against the frame's limit, and returns false once that is passed.
  bool spendSteps(FrameContext& frame, std::size_t steps);
  std::span<const Patch> patchesOf(FrameContext& frame, ObjectIndex object);

  IndexedVector<ObjectIndex, ObjectState> states_;
  IndexedVector<SectorIndex, std::vector<ObjectIndex>> bySector_;
  std::optional<Geometry> initialGeometry_;
  std::size_t steps_ = 0; // in this frame
  ScreenPolygon screen_;
  std::vector<Patch> patches_;
  std::vector<Bounds> patchBounds_;
  std::vector<ScreenFunction> columnEdges_;
};

} // namespace adjoin
