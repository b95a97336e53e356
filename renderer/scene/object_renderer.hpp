#pragma once

#include "renderer/scene/object_projector.hpp"
#include "world/world.hpp"

namespace adjoin {

/// Draws objects. Each is cut to the part that lies within each sector it overlaps, so walls and
/// openings hide it exactly, with no depth buffer.
class ObjectRenderer {
public:
  /// Once a frame, before any painting.
  void gather(Frame& frame, const World& world, Outline screen);

  [[nodiscard]] bool anyIn(SectorIndex sector) const { return !bySector_[sector].empty(); }
  /// The part of a sector seen in `column`, between two walls given by their 1/depth. Call it after
  /// painting what lies beyond.
  void paintColumn(Frame& frame, SectorIndex index, Outline column,
                   std::optional<ScreenFunction> entry, ScreenFunction exit);
  /// For a cutaway, where depth does the hiding.
  void paintAll(Frame& frame);

private:
  struct Member {
    ObjectTransform transform;
    std::vector<SectorIndex> overlapped;
    std::vector<SectorIndex> pathSectors; // for each frame of its path, as far as it has got
    double depth = 0;
    std::optional<Range> patches; // in this frame, once asked for
    Bounds onScreen;
  };

  ObjectTransform transformOf(const Frame& frame, const World& world, ObjectIndex object);
  void enrol(const Geometry& geometry, ObjectIndex object, double reach);
  /// Whether the frame still has room for this much work.
  bool afford(Frame& frame, std::size_t steps);
  std::span<const Patch> patchesOf(Frame& frame, ObjectIndex object);

  IndexedVector<ObjectIndex, Member> members_;
  IndexedVector<SectorIndex, std::vector<ObjectIndex>> bySector_;
  std::optional<Geometry> asDrawn_;
  std::size_t steps_ = 0; // in this frame
  Outline screen_;
  std::vector<Patch> patches_;
  std::vector<Bounds> patchBounds_;
  std::vector<ScreenFunction> limits_;
};

} // namespace adjoin
