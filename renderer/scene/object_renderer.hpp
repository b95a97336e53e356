#pragma once

#include "renderer/scene/object_projector.hpp"
#include "world/world.hpp"

namespace adjoin {

/// Draws objects. Each is cut to the part that lies within each sector it overlaps, so walls and
/// openings hide it exactly, with no depth buffer.
class ObjectRenderer {
public:
  /// Once a frame, before any painting.
  void beginFrame(FrameContext& frame, const World& world, ScreenPolygon screen);

  [[nodiscard]] bool anyIn(SectorIndex sector) const { return !bySector_[sector].empty(); }
  /// The part of a sector seen in `column`, between two walls given by their 1/depth. Call it after
  /// painting what lies beyond.
  void drawColumn(FrameContext& frame, SectorIndex index, ScreenPolygon column,
                  std::optional<ScreenFunction> entry, ScreenFunction exit);
  /// For a cutaway, where depth does the hiding.
  void drawAll(FrameContext& frame);

private:
  struct ObjectState {
    ObjectTransform transform;
    std::vector<SectorIndex> overlapped;
    std::vector<SectorIndex> pathSectors; // for each frame of its path, as far as it has got
    double depth = 0;
    std::optional<Range> patches; // in this frame, once asked for
    Bounds onScreen;
  };

  ObjectTransform transformOf(const FrameContext& frame, const World& world, ObjectIndex object);
  void updateSectors(const Geometry& geometry, ObjectIndex object, double radius);
  /// Whether the frame still has room for this much work.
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
