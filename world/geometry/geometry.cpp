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
  if (base_ != nullptr) return;
  for (Flat* flat : {&sectors_.back().floor, &sectors_.back().ceiling})
    flat->mapping.offset = onOffsetGrid(flat->mapping.offset);
}

void Geometry::copyWalls(SectorIndex index) {
  slots_[index].walls = copy(index, walls(index), walls_);
  if (base_ != nullptr) return;
  for (Wall& wall : std::span{walls_}.subspan(slots_[index].walls.slot())) {
    for (TextureMapping& mapping : wall.mappings) mapping.offset = onOffsetGrid(mapping.offset);
  }
}

void Geometry::copyVertices(SectorIndex index) {
  slots_[index].vertices = copy(index, vertices(index), vertices_);
}

} // namespace adjoin
