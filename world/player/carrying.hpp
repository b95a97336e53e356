#pragma once

#include "world/inf/tick_context.hpp"

/// What elevators do to the player, and what they carry sideways.
namespace adjoin {

/// One change of an elevator's value.
struct Move {
  ElevatorIndex elevator;
  const ElevatorDef& def;
  double change;
  std::span<const Slave> slaves;
};

[[nodiscard]] inline bool affectsPlayer(const Bodies& bodies, const Move& move) {
  const Drive drive = move.def.drive;
  // The slaves of a scrolling flat carry nobody.
  if (isVisual(drive)) return scrollsFlat(drive) && bodies.isNearPlayer(move.def.sector);
  if (bodies.isNearPlayer(move.def.sector)) return true;
  return std::ranges::any_of(move.slaves,
                             [&](Slave slave) { return bodies.isNearPlayer(slave.sector); });
}

/// Call before a move that `affectsPlayer`: wakes, carries or pushes the player. Returns false
/// when the player blocks the move.
[[nodiscard]] bool applyMoveToPlayer(TickContext& context, const Move& move);

/// Call after a morph: carries the other objects that its FLAGS name. A scroll carries only the
/// player, as in the game.
void carryObjects(TickContext& context, const Move& move);

} // namespace adjoin
