#pragma once

#include "formats/core/ranges.hpp"
#include "formats/level/level.hpp"

namespace adjoin {

/// Rounds a texture's offset to 24 binary places, far below a texel, so that sums of them are
/// exact.
[[nodiscard]] inline glm::dvec2 onOffsetGrid(glm::dvec2 offset) {
  constexpr double dropsLowBits = 0x1.8p28;
  return offset + dropsLowBits - dropsLowBits;
}

/// A level as it stands now. It stores only the sectors that have changed and reads the rest from
/// the level or from a base `Geometry`, so a copy is a cheap snapshot.
///
/// An `edit` call may move what other calls returned: do not hold a reference across one.
class Geometry {
public:
  explicit Geometry(const Level& level) : level_{&level}, slots_(level.sectors.size()) {}

  /// Discards every change, and reads unchanged sectors from `base`, which must be of the same
  /// level.
  void resetOnto(const Geometry& base);

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] const LevelDialect& dialect() const { return *level_->dialect; }

  [[nodiscard]] const Sector& sector(SectorIndex index) const {
    const auto [layer, slot] = find(index, &Slots::sector);
    return slot ? layer->sectors_[slot.slot()] : level_->sectors[index];
  }
  [[nodiscard]] std::span<const Wall> walls(SectorIndex index) const {
    const auto [layer, slot] = find(index, &Slots::walls);
    const Range range = level_->info[index].walls;
    return slot ? std::span{layer->walls_.data() + slot.slot(), range.count}
                : level_->wallsOf(index);
  }
  [[nodiscard]] std::span<const MapPoint> vertices(SectorIndex index) const {
    const auto [layer, slot] = find(index, &Slots::vertices);
    const Range range = level_->info[index].vertices;
    return slot ? std::span{layer->vertices_.data() + slot.slot(), range.count}
                : level_->verticesOf(index);
  }
  [[nodiscard]] const Wall& wall(WallRef ref) const { return walls(ref.sector)[ref.wall.slot()]; }

  /// Whether any of the sector's vertices may have moved since the level was loaded.
  [[nodiscard]] bool hasMorphed(SectorIndex index) const {
    return static_cast<bool>(find(index, &Slots::vertices).second);
  }
  [[nodiscard]] Bounds bounds(SectorIndex index) const {
    return hasMorphed(index) ? Bounds::around(vertices(index)) : level_->info[index].bounds;
  }

  /// False when no wall of the sector is flagged to morph.
  [[nodiscard]] bool mayHaveMorphingWalls(SectorIndex index) const {
    return level_->info[index].hasMorphingWalls || find(index, &Slots::walls).second;
  }
  /// False when no wall of the sector, and none that faces it, has an anchored texture.
  [[nodiscard]] bool mayTouchAnchors(SectorIndex index) const {
    return anchorsChanged_ || level_->info[index].touchesAnchors;
  }
  /// Call after changing a wall's flags or adjoin, which may bring an anchor to any sector.
  void noteWallChange(const Wall& wall) {
    anchorsChanged_ |= wall.has(dialect().wall.anchored | dialect().wall.signAnchored);
  }

  Sector& editSector(SectorIndex index) {
    if (!slots_[index].sector) copySector(index);
    return sectors_[slots_[index].sector.slot()];
  }
  std::span<Wall> editWalls(SectorIndex index) {
    if (!slots_[index].walls) copyWalls(index);
    return {walls_.data() + slots_[index].walls.slot(), level_->info[index].walls.count};
  }
  std::span<MapPoint> editVertices(SectorIndex index) {
    if (!slots_[index].vertices) copyVertices(index);
    return {vertices_.data() + slots_[index].vertices.slot(), level_->info[index].vertices.count};
  }
  Wall& editWall(WallRef ref) { return editWalls(ref.sector)[ref.wall.slot()]; }

  [[nodiscard]] std::size_t byteSize() const {
    return byteSizeOf(slots_, changed_, sectors_, walls_, vertices_);
  }
  bool operator==(const Geometry&) const = default;

private:
  using Slot = Index<struct SlotTag>;
  struct Slots {
    Slot sector;
    Slot walls;
    Slot vertices;
    bool operator==(const Slots&) const = default;
  };

  /// The topmost layer that has a copy, and where. It is a loop, as a recursion is not inlined.
  [[nodiscard]] std::pair<const Geometry*, Slot> find(SectorIndex index, Slot Slots::*part) const {
    const Geometry* layer = this;
    while (!(layer->slots_[index].*part) && layer->base_ != nullptr) layer = layer->base_;
    return {layer, layer->slots_[index].*part};
  }
  void copySector(SectorIndex index);
  void copyWalls(SectorIndex index);
  void copyVertices(SectorIndex index);
  template <typename T>
  Slot copy(SectorIndex owner, std::span<const T> items, std::vector<T>& store) {
    changed_.push_back(owner);
    store.insert(store.end(), items.begin(), items.end());
    return Slot{store.size() - items.size()};
  }

  const Level* level_;
  const Geometry* base_ = nullptr;
  bool anchorsChanged_ = false;
  IndexedVector<SectorIndex, Slots> slots_;
  std::vector<SectorIndex> changed_;
  std::vector<Sector> sectors_;
  std::vector<Wall> walls_;
  std::vector<MapPoint> vertices_;
};

} // namespace adjoin
