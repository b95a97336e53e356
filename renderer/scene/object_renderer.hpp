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
  /// Finds the sectors of each object that has moved. Call it once a frame, before drawing.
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
    std::uint64_t frameNumber = 0;        // that the transform and what follows are for
    double depth = 0;
    std::optional<Range> patches; // in this frame, once asked for
    Bounds onScreen;
  };

  /// Where an object that has art was when its sectors were last found.
  struct Place {
    MapPoint point{0};
    SectorIndex sector;
    ObjectIndex object;
    bool hasPath = false;
  };

  ObjectTransform transformOf(const FrameContext& frame, ObjectIndex object);
  /// Brings the object's state up to this frame.
  ObjectState& stateOf(const FrameContext& frame, ObjectIndex object);
  void updateSectors(const Geometry& geometry, ObjectIndex object, double radius);
  /// Counts work against the frame's limit, and returns false once that is passed.
  bool spendSteps(FrameContext& frame, std::size_t steps);
  std::span<const Patch> patchesOf(FrameContext& frame, ObjectIndex object);

  const World* world_ = nullptr;
  std::uint64_t frameNumber_ = 0;
  std::vector<Place> places_;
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
