#include "world/bodies.hpp"

#include <utility>

namespace adjoin {

Bodies::Bodies(const Cast& cast, std::size_t sectorCount) : firstInSector_(sectorCount) {
  for (const Prop& prop : cast.props) {
    moveTo(bodies_.add({prop.placed.position, prop.placed.angles.y, prop.height}), prop.sector);
  }
}

void Bodies::moveTo(ObjectIndex object, SectorIndex sector) {
  Body& body = bodies_[object];
  if (body.sector == sector) return;
  if (body.sector) {
    ObjectIndex* link = &firstInSector_[body.sector];
    while (*link != object) link = &bodies_[*link].nextInSector;
    *link = body.nextInSector;
  }
  body.sector = sector;
  body.nextInSector = sector ? std::exchange(firstInSector_[sector], object) : ObjectIndex{};
}

} // namespace adjoin
