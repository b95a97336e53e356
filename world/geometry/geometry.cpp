#include "world/geometry/geometry.hpp"

namespace adjoin {

void Geometry::resetOnto(const Geometry& base) {
  base_ = &base;
  anchorsChanged_ = base.anchorsChanged_;
  for (const SectorIndex index : changed_) slots_[index] = {};
  changed_.clear();
  sectors_.clear();
  walls_.clear();
  vertices_.clear();
}

void Geometry::copySector(SectorIndex index) {
  slots_[index].sector = copy(index, std::span{&sector(index), 1}, sectors_);
}

void Geometry::copyWalls(SectorIndex index) {
  slots_[index].walls = copy(index, walls(index), walls_);
}

std::span<MapPoint> Geometry::editVertices(SectorIndex index) {
  const std::size_t count = level_->info[index].vertices.count;
  if (count == 0) return {};
  Slot& slot = slots_[index].vertices;
  if (!slot) slot = copy(index, vertices(index), vertices_);
  return {&vertices_[slot.slot()], count};
}

} // namespace adjoin
