#pragma once

#include "script/time.hpp"
#include "world/stage/cast.hpp"

namespace adjoin {

/// Where an object is now.
struct Body {
  glm::dvec3 position{0}; // of the feet
  double yaw = 0;
  double height = 0;
  SectorIndex sector; // "none" once it is gone
  ObjectIndex nextInSector;
  std::optional<Ticks> pathStart; // when WAKEUP last set it off along a paused path

  bool operator==(const Body&) const = default;
};

/// Every object's body, listed by sector.
class Bodies {
public:
  Bodies() = default;
  Bodies(const Cast& cast, std::size_t sectorCount);

  Body& operator[](ObjectIndex object) { return bodies_[object]; }
  const Body& operator[](ObjectIndex object) const { return bodies_[object]; }
  [[nodiscard]] bool anyIn(SectorIndex sector) const {
    return firstInSector_.has(sector) && firstInSector_[sector];
  }

  /// `visit` may move or remove the object that it is given.
  template <typename Visit> void forEachIn(SectorIndex sector, Visit visit) const {
    if (!anyIn(sector)) return;
    for (ObjectIndex object = firstInSector_[sector]; object;) {
      const ObjectIndex next = bodies_[object].nextInSector;
      visit(object);
      object = next;
    }
  }

  /// Always change a body's sector through this.
  void moveTo(ObjectIndex object, SectorIndex sector);
  void remove(ObjectIndex object) { moveTo(object, {}); }

  bool operator==(const Bodies&) const = default;

private:
  IndexedVector<ObjectIndex, Body> bodies_;
  IndexedVector<SectorIndex, ObjectIndex> firstInSector_;
};

} // namespace adjoin
