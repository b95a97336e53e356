#pragma once

#include "world/solve/places.hpp"

namespace adjoin::solver {

/// Something that the player can do which might lead on.
struct Act {
  /// Several acts may have the same effect. The earlier kinds are tried first.
  enum class Kind : std::uint8_t { Take, Kill, Use, Walk, Shoot, Explode, Clear };

  Kind kind = Kind::Use;
  Address address;    // whose listeners it sets off, if any
  EventBits events;   // any of which will do
  ObjectIndex object; // to take, kill, clear away or nudge
  std::optional<ItemId> item;
  const Listening* listening = nullptr;
  bool isForEnding = false; // the script connects it to an ending, or it gives an item

  /// Moves that end where the act can be done. For a Walk, the move is the act.
  std::vector<MoveIndex> approaches;

  [[nodiscard]] bool isEntering() const { return kind == Kind::Walk && events.has(events::enter); }
  /// Its approaches are then found by looking round its target.
  [[nodiscard]] bool isDoneFromAfar() const {
    return object || kind == Kind::Shoot || kind == Kind::Explode;
  }
};
using ActIndex = Index<Act>;

/// How to turn in order to do an act.
struct Aim {
  double yaw = 0;
  double pitch = 0;
};

/// Every act of a level, and where each can be done from.
class Acts {
public:
  Acts(const World& start, const Wiring& wiring);

  Act& operator[](ActIndex act) { return acts_[act]; }
  const Act& operator[](ActIndex act) const { return acts_[act]; }
  [[nodiscard]] auto indices() const { return acts_.indices(); }
  [[nodiscard]] std::size_t size() const { return acts_.size(); }
  /// The acts that could reshape the sector, each with the messages that it takes.
  [[nodiscard]] const std::vector<std::pair<ActIndex, int>>& reshaping(SectorIndex sector) const {
    return reshaping_[sector];
  }

  /// Finds the acts on walls and sectors that can be done close to a place.
  void findApproachesFrom(Places& places, Probe& probe, PlaceIndex place, ConditionIndex condition);
  /// Takes as approaches the jumps, falls and teleports into the sector that the act is to enter.
  void findWaysInto(const Places& places, ActIndex index);
  /// Looks round an act that is done from afar, or on an object, in the level as the probe has it.
  void findApproachesTo(Places& places, Probe& probe, ActIndex index);

private:
  void addListener(const Listening& listening, const Wiring& wiring, const InfDialect& dialect);
  void addObject(const World& start, ObjectIndex object, const Wiring& wiring);

  IndexedVector<ActIndex, Act> acts_;
  IndexedVector<SectorIndex, std::vector<ActIndex>> nearSector_;
  IndexedVector<SectorIndex, std::vector<std::pair<ActIndex, int>>> reshaping_;
};

/// Whether the act would be heard in this world: its object is there, or its listener is on and
/// the player has the key.
[[nodiscard]] bool isPossible(const World& world, const Act& act);
/// How the player, where the player stands now, can use, shoot or blow up the act's target.
[[nodiscard]] std::optional<Aim> aimFor(const World& world, const Act& act);

} // namespace adjoin::solver
