#include "world/bodies.hpp"

#include <utility>

namespace adjoin {

Bodies::Bodies(const LevelObjects& objects, std::size_t sectorCount) : sectors_(sectorCount) {
  for (const ObjectDef& def : objects.defs) {
    moveTo(bodies_.add(Body::of(def)), def.startsInLevel() ? def.sector : SectorIndex{});
  }
}

void Bodies::moveTo(ObjectIndex object, SectorIndex sector) {
  Body& body = bodies_[object];
  if (body.sector == sector) return;
  if (body.sector) {
    ObjectIndex& link = body.previousInSector ? bodies_[body.previousInSector].nextInSector
                                              : sectors_[body.sector].first;
    link = body.nextInSector;
    if (link) bodies_[link].previousInSector = body.previousInSector;
  }
  body.sector = sector;
  body.previousInSector = {};
  body.nextInSector = sector ? std::exchange(sectors_[sector].first, object) : ObjectIndex{};
  if (body.nextInSector) bodies_[body.nextInSector].previousInSector = object;
}

void Bodies::setNearPlayer(std::span<const SectorIndex> sectors) {
  for (const SectorIndex sector : nearPlayer_) sectors_[sector].nearPlayer = false;
  nearPlayer_.assign(sectors.begin(), sectors.end());
  for (const SectorIndex sector : nearPlayer_) sectors_[sector].nearPlayer = true;
}

} // namespace adjoin
