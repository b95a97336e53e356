#pragma once

#include "world/inf/runtime.hpp"

/// What elevators do to the player, and what they carry sideways.
namespace adjoin {

/// One change of an elevator's value.
struct Move {
  ElevatorIndex elevator;
  const ElevatorDef& def;
  double change;
  std::span<const Slave> slaves;
};

/// Before a move: wakes, carries or pushes the player. False when the player stops the move.
[[nodiscard]] bool meetPlayer(Run& run, const Move& move);

/// After a move: takes along the other objects that the elevator's FLAGS name.
void carryObjects(World& world, const Move& move);

} // namespace adjoin
