#pragma once

#include "world/solve/attempt.hpp"

namespace adjoin::solver {

/// Makes the moves of a route with the real body, as far as the level allows them now.
class Mover {
public:
  Mover(Attempt& attempt, const Places& places, Probe& probe)
      : attempt_{attempt}, places_{places}, probe_{probe} {}

  /// Walks as many of the first moves as it can without stopping. Returns how many.
  std::size_t walk(std::span<const MoveIndex> route);
  /// Makes one move if it is open now. On failure the attempt is as it was.
  bool make(const Move& move);
  /// Walks or jumps onto a lift close by, at whatever height it has now. Fails anywhere else.
  bool climbOnto(const Footing& lift);
  /// Steps towards the middle of the sector, since a body that sticks out stops a lift.
  void getClearOfEdges();
  /// Puts the player at the move's end with a `goto`.
  void skip(const Move& move);

private:
  [[nodiscard]] const Footing& endOf(const Move& move) const { return places_[move.to].footing; }
  [[nodiscard]] bool hasArrived(const Move& move, const Footing& at, double slack) const;
  [[nodiscard]] bool isOpen(const Move& move, const Footing& from);
  [[nodiscard]] std::vector<Waypoint> straightened(std::span<const MoveIndex> leg);
  bool walkLeg(std::span<const MoveIndex> leg, Pace pace, AtEnd atEnd);
  bool fall(const Move& move, Pace pace);
  bool board(SectorIndex platform);
  bool walkToEnd(const Move& move);
  bool jump(const Move& move, double earlier);

  Attempt& attempt_;
  const Places& places_;
  Probe& probe_;
};

} // namespace adjoin::solver
