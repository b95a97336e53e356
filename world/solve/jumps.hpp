#pragma once

#include "world/solve/routes.hpp"

namespace adjoin::solver {

/// Looks for jumps. Trying one is slow, so only those are tried that would lead somewhere new.
class JumpFinder {
public:
  /// Whether the player is assumed to get through the moves that have proved shut.
  enum class ShutMoves : bool { Passable, Impassable };

  static constexpr std::size_t quickTries = 3;
  static constexpr std::size_t thoroughTries = 24;

  JumpFinder(Places& places, const Routes& routes, Probe& probe)
      : places_{places}, routes_{routes}, probe_{probe} {}

  /// Tries jumps from the places that the player can get to from `start`, into the sectors near
  /// `area` that the player cannot. Makes up to `tries` for each. Returns whether any worked.
  bool search(const World& world, PlaceIndex start, const Bounds& area, std::size_t tries,
              ShutMoves shutMoves = ShutMoves::Passable);

private:
  struct Candidate {
    double distance = 0;
    PlaceIndex from;
    MapPoint target{0};
  };

  [[nodiscard]] bool isPassable(const World& world, const Move& move) const {
    return shutMoves_ == ShutMoves::Passable ? move.failures == 0 : routes_.mayWork(world, move);
  }
  void markReachable(const World& world, PlaceIndex from);
  [[nodiscard]] bool isReachable(PlaceIndex place) const {
    return reachable_.has(place) && reachable_[place] != 0;
  }
  [[nodiscard]] std::vector<Candidate>
  candidatesInto(const World& world, std::span<const MapPoint> points, double floor) const;
  [[nodiscard]] bool isReached(const World& world, SectorIndex sector, const glm::dvec3& point,
                               bool isThorough) const;
  bool jumpInto(const World& world, SectorIndex sector, double floor, std::size_t tries);

  Places& places_;
  const Routes& routes_;
  Probe& probe_;
  IndexedVector<PlaceIndex, std::uint8_t> reachable_; // from `start_`
  PlaceIndex start_;
  ShutMoves shutMoves_ = ShutMoves::Passable;
  std::size_t movesSeen_ = 0;
  std::set<std::uint64_t> tried_;
};

} // namespace adjoin::solver
