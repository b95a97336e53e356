#pragma once

#include "world/solve/places.hpp"

#include <unordered_set>

namespace adjoin::solver {

/// Finds the shortest ways between places. A move that needs the level in another shape costs
/// more, since something must first be done about it.
class Routes {
public:
  Routes(const Places& places, const Level& level)
      : places_{places}, hasEverGivenUpIn_(level.sectors.size()) {}

  /// Measures from `start`, and stops at the first of `goals`, which it returns. With no goals it
  /// measures to everywhere.
  PlaceIndex measure(const World& world, PlaceIndex start, std::span<const PlaceIndex> goals = {});
  /// Measures from `start` outwards, until `isFarEnough` says so of a place and its cost. It
  /// looks first `towards` an area, which can miss a short cut by a teleporter or a tram.
  PlaceIndex measureUntil(const World& world, PlaceIndex start,
                          const std::function<bool(PlaceIndex, double)>& isFarEnough,
                          const std::optional<Bounds>& towards = {});
  /// These two answer for the latest `measure`. The cost is infinite where there is no way.
  [[nodiscard]] double costTo(PlaceIndex place) const {
    return costs_.has(place) ? costs_[place] : HUGE_VAL;
  }
  [[nodiscard]] std::vector<MoveIndex> routeTo(PlaceIndex place) const;

  /// The sectors that are not now as they were when the move was found.
  [[nodiscard]] Condition unmet(const World& world, const Move& move) const;
  /// Remembers that no act or wait has opened the move.
  void noteShut(const World& world, const Move& move);
  /// False for a move that has failed. Also false for a move that is shut now, if one between the
  /// same two sectors has proved shut.
  [[nodiscard]] bool mayWork(const World& world, const Move& move) const;
  /// Whether the move boards an endless platform, once steering has failed on any.
  [[nodiscard]] bool needsTrials(const Move& move) const {
    return move.boardsPlatform && hasFailedOnPlatform;
  }
  /// Gives up on every move out of the same sector that needs the same change.
  void giveUpOn(const World& world, const Move& move);
  /// Gives up on every move between the same two sectors that needs any change.
  void giveUpOnAllLike(const Move& move);

  std::unordered_set<std::uint64_t> givenUp;
  /// The sectors that have kept a move shut.
  std::set<SectorIndex> barriersMet;
  /// Sectors that the player is on the way to change, so that this way cannot count on a change.
  std::vector<SectorIndex> sought;
  /// Allows failed moves, at a great cost, and moves that need trials.
  bool takesFailedMoves = false;
  bool hasFailedOnPlatform = false;

private:
  struct Change {
    std::uint64_t hash = 0; // of what is unmet, and 0 if nothing is
    std::uint64_t bits = 0; // one for each sector that is unmet, picked by a hash
    bool isSought = false;
  };

  [[nodiscard]] std::uint64_t keyOf(std::uint64_t change, const Move& move) const;
  [[nodiscard]] std::uint64_t keyOf(const Move& move) const;
  [[nodiscard]] std::uint64_t wayOf(const Move& move) const;
  const Change& changeFor(const World& world, ConditionIndex condition);
  [[nodiscard]] double extraCostOf(const World& world, const Move& move, std::uint64_t countedBits);

  const Places& places_;
  IndexedVector<PlaceIndex, double> costs_;
  IndexedVector<PlaceIndex, MoveIndex> arrivedBy_;
  IndexedVector<SectorIndex, std::uint8_t> hasEverGivenUpIn_; // spares most lookups
  std::unordered_set<std::uint64_t> provedShut_;
  /// These two are for the latest `measure`.
  IndexedVector<ConditionIndex, std::optional<Change>> changes_;
  IndexedVector<SectorIndex, std::optional<Shape>> shapes_;
};

/// Tells from which places some way leads to a goal. It looks no further than it is asked to.
class WaysTo {
public:
  WaysTo(const Places& places, PlaceIndex goal, std::function<bool(const Move&)> isPassable);
  [[nodiscard]] bool leadFrom(PlaceIndex place);

private:
  void add(PlaceIndex place);

  const Places& places_;
  std::function<bool(const Move&)> isPassable_;
  IndexedVector<PlaceIndex, std::uint8_t> leads_;
  std::vector<PlaceIndex> found_;
  std::size_t next_ = 0;
};

} // namespace adjoin::solver
