#pragma once

#include "formats/core/ranges.hpp"
#include "script/time.hpp"
#include "world/loading/level_objects.hpp"

namespace adjoin {

enum class Life : std::uint8_t { Alive, Dying, Dead };

/// Where an object is now, and what it is doing.
struct Body {
  glm::dvec3 position{0}; // of the feet
  double yaw = 0;
  double height = 0;
  SectorIndex sector; // "none" before it appears, and once it is gone
  ObjectIndex previousInSector;
  ObjectIndex nextInSector;
  std::optional<Ticks> pathStart; // when WAKEUP last started its paused path
  SpriteActionIndex action;
  std::optional<Ticks> actionStart; // nothing while it holds the action's first frame
  Ticks cueDue;                     // of a prop's timer
  Life life = Life::Alive;
  bool passable = false; // to the player and to shots, whatever its definition says

  /// As it enters the level, but in no sector yet.
  [[nodiscard]] static Body of(const ObjectDef& def) {
    return {.position = def.placed.position,
            .yaw = def.placed.angles.y,
            .height = def.height,
            .action = def.action,
            .actionStart = def.animates ? std::optional{Ticks{}} : std::nullopt};
  }
  bool operator==(const Body&) const = default;
};

/// Every object's body, listed by sector.
class Bodies {
public:
  Bodies() = default;
  Bodies(const LevelObjects& objects, std::size_t sectorCount);

  Body& operator[](ObjectIndex object) { return bodies_[object]; }
  const Body& operator[](ObjectIndex object) const { return bodies_[object]; }
  [[nodiscard]] bool isEmpty(SectorIndex sector) const {
    return !sectors_.has(sector) || !sectors_[sector].first;
  }
  [[nodiscard]] bool isNearPlayer(SectorIndex sector) const {
    return sectors_.has(sector) && sectors_[sector].nearPlayer;
  }

  /// `visit` may move or remove the object that it is given.
  template <typename Visit> void forEachIn(SectorIndex sector, Visit visit) const {
    if (isEmpty(sector)) return;
    for (ObjectIndex object = sectors_[sector].first; object;) {
      const ObjectIndex next = bodies_[object].nextInSector;
      visit(object);
      object = next;
    }
  }

  /// The only way to change a body's sector, because the per-sector lists must follow.
  void moveTo(ObjectIndex object, SectorIndex sector);
  void remove(ObjectIndex object) { moveTo(object, {}); }
  /// Replaces the set of sectors whose movement could affect the player.
  void setNearPlayer(std::span<const SectorIndex> sectors);

  [[nodiscard]] std::size_t byteSize() const { return byteSizeOf(bodies_, sectors_); }
  bool operator==(const Bodies&) const = default;

private:
  struct Occupants {
    ObjectIndex first;
    bool nearPlayer = false;
    bool operator==(const Occupants&) const = default;
  };

  IndexedVector<ObjectIndex, Body> bodies_;
  IndexedVector<SectorIndex, Occupants> sectors_;
  std::vector<SectorIndex> nearPlayer_;
};

} // namespace adjoin
