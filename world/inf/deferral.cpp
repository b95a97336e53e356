#include "world/inf/deferral.hpp"

#include "world/inf/drives.hpp"
#include "world/player/carrying.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

IndexSet<ElevatorIndex>& deferredSetOf(World& world, Drive drive) {
  return isVisual(drive) ? world.deferredVisual : world.deferredPhysical;
}

/// How many of the ticks after `now` will do nothing but repeat `lastMove`, within a travel of
/// `room` from `value`. It may be too few.
Ticks steadyTicks(const Elevator& elevator, Ticks now, double value, double room = HUGE_VAL) {
  if (elevator.wake > now) return elevator.lastMove == 0 ? elevator.wake - now : Ticks{};
  if (!elevator.isTravelling || !elevator.moving) return {};
  const double stride = std::abs(elevator.lastMove);
  room = std::min(room, exactLimit - std::max(std::abs(value), std::abs(elevator.counter)));
  if (elevator.target) {
    const double left = elevator.stopValues[elevator.target] - value;
    if (stride != elevator.stride || left * elevator.lastMove <= 0) return {};
    room = std::min(room, std::abs(left));
  }
  constexpr double longest = 1e9;
  if (room >= stride * longest) return {static_cast<std::int64_t>(longest)};
  // One is kept back, in case the division has rounded up.
  return {static_cast<std::int64_t>(std::max(room / stride - 1, 0.0))};
}

/// Whether the elevator's sectors hold an object that it may carry or meet.
bool mayMeetObjects(const Bodies& bodies, const ElevatorDef& def) {
  if (isVisual(def.drive) || (isMorph(def.drive) && def.carries.none())) return false;
  bool holdsAny = false;
  forEachDriven(def, def.slaves, [&](Slave at) { holdsAny |= !bodies.isEmpty(at.sector); });
  return holdsAny;
}

/// Runs a deferred elevator's ticks up to the present, and changes the geometry once.
void catchUp(TickContext& context, ElevatorIndex index) {
  World& world = context.world;
  const ElevatorDef& def = context.program.elevators[index];
  Elevator& elevator = world.elevators[index];
  const Ticks end = index < context.nextElevator ? world.now : world.now - Ticks{1};
  const Ticks start = std::exchange(elevator.updatedTo, end);
  OwedTick owed{start};
  while (true) {
    const Ticks steadyEnd = std::min(elevator.steadyUntil, end);
    owed.change += elevator.lastMove * static_cast<double>((steadyEnd - owed.time).count);
    if (steadyEnd == end) break;
    owed.time = steadyEnd + Ticks{1};
    runOwedTick(context, index, owed);
    elevator.steadyUntil =
        owed.time + steadyTicks(elevator, owed.time, valueOf(world, index) + owed.change);
  }
  if (owed.change == 0) return;
  elevator.counter += owed.change;
  if (def.drive == Drive::Slide)
    return slide(world.geometry, def, def.slaves, elevator.lastMove, end - start);
  if (isHeight(def.drive)) carryVertically(world, def, def.slaves, owed.change);
  drive(world.geometry, context.dialect, def, def.slaves, owed.change, elevator.counter);
}

void interruptEach(TickContext& context, const IndexSet<ElevatorIndex>& deferred) {
  deferred.forEach([&](ElevatorIndex index) { interrupt(context, index); });
}

} // namespace

void tryToDefer(TickContext& context, ElevatorIndex index) {
  World& world = context.world;
  const ElevatorDef& def = context.program.elevators[index];
  Elevator& elevator = world.elevators[index];
  if (!isVisual(def.drive) && world.bodiesAreMoving()) return;
  if (affectsPlayer(world.bodies, {index, def, 0, def.slaves})) return;
  const auto isAwake = [&](ElevatorIndex other) {
    return world.activeElevators.awake().contains(other);
  };
  if (std::ranges::any_of(elevator.coDrivers, isAwake)) return;
  const bool hasObjects = mayMeetObjects(world.bodies, def);
  if (hasObjects && !isHeight(def.drive)) return;
  // Being sent back makes even a loop with no waits halt, and so play its sounds.
  const bool staysSilent = !elevator.sentBack && (elevator.moving || def.sounds.start.empty());
  const bool passesStops = elevator.deferral == Deferral::PastStops && staysSilent && !hasObjects;
  const double room =
      hasObjects ? freeTravel(world, def, std::copysign(1.0, elevator.lastMove)) : HUGE_VAL;
  const Ticks steady = steadyTicks(elevator, world.now, valueOf(world, index), room);
  constexpr Ticks shortestSpan{4}; // a timer costs more than fewer ticks do
  if (!passesStops && (steady < shortestSpan || elevator.wake > world.now)) return;
  elevator.updatedTo = world.now;
  elevator.steadyUntil = world.now + steady;
  deferredSetOf(world, def.drive).insert(index);
  if (passesStops) return world.activeElevators.sleep(index);
  world.activeElevators.sleepUntil(index, elevator.steadyUntil + Ticks{1});
}

void catchUpElevators(TickContext& context) {
  for (const auto* set : {&context.world.deferredPhysical, &context.world.deferredVisual})
    set->forEach([&](ElevatorIndex index) { catchUp(context, index); });
}

void interrupt(TickContext& context, ElevatorIndex index) {
  auto& deferred = deferredSetOf(context.world, context.program.elevators[index].drive);
  if (!deferred.contains(index)) return;
  catchUp(context, index);
  deferred.erase(index);
  context.world.activeElevators.wake(index);
}

void interruptPhysical(TickContext& context) {
  interruptEach(context, context.world.deferredPhysical);
}

void interruptAll(TickContext& context) {
  interruptPhysical(context);
  interruptEach(context, context.world.deferredVisual);
}

void interruptAroundPlayer(TickContext& context) {
  interruptPhysical(context);
  const World& world = context.world;
  if (!world.player.body) return;
  const Address here = Address::of(world.bodies[world.player.body].sector);
  for (const Listener& listener : context.program.listenersAt(here)) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    if (index != nullptr && scrollsFlat(context.program.elevators[*index].drive))
      interrupt(context, *index);
  }
}

} // namespace adjoin
