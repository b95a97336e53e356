#pragma once

#include "world/solve/places.hpp"

namespace adjoin::solver {

/// Finds the shortest ways between places. A move that needs the level in another shape costs
/// more, since something must first be done about it.
class Routes {
public:
  explicit Routes(const Places& places) : places_{places} {}

  /// Measures from `start`, and stops at the first of `goals`, which it returns. With no goals it
  /// measures to everywhere.
  PlaceIndex measure(const World& world, PlaceIndex start, std::span<const PlaceIndex> goals = {});
  /// These two answer for the latest `measure`. The cost is infinite where there is no way.
  [[nodiscard]] double costTo(PlaceIndex place) const {
    return costs_.has(place) ? costs_[place] : HUGE_VAL;
  }
  [[nodiscard]] std::vector<MoveIndex> routeTo(PlaceIndex place) const;
  /// For each place, whether some way leads from it to `goal`.
  [[nodiscard]] IndexedVector<PlaceIndex, std::uint8_t> leadingTo(PlaceIndex goal) const;

  /// The sectors that are not now as they were when the move was found.
  [[nodiscard]] Condition unmet(const World& world, const Move& move) const;
  /// Gives up on every move out of the same sector that needs the same change.
  void giveUpOn(const World& world, const Move& move);

  std::set<std::uint64_t> givenUp;
  /// Sectors that the player is on the way to change, so that this way cannot count on a change.
  std::vector<SectorIndex> sought;
  bool takesFailedMoves = false; // at a great cost

private:
  struct Change {
    std::uint64_t hash = 0; // of what is unmet, and 0 if nothing is
    int sectors = 0;
    bool isSought = false;
  };

  [[nodiscard]] std::uint64_t keyOf(std::uint64_t change, const Move& move) const;
  [[nodiscard]] std::uint64_t keyOf(const Move& move) const;
  const Change& changeFor(const World& world, ConditionIndex condition);
  [[nodiscard]] double costOf(const World& world, const Move& move);

  const Places& places_;
  IndexedVector<PlaceIndex, double> costs_;
  IndexedVector<PlaceIndex, MoveIndex> arrivedBy_;
  /// These two are for the latest `measure`.
  IndexedVector<ConditionIndex, std::optional<Change>> changes_;
  IndexedVector<SectorIndex, std::optional<Shape>> shapes_;
};

} // namespace adjoin::solver
