#include "world/inf/deferral.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/tick_context.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using Base = StopValue::Base;

double neighbouringFloor(const Geometry& geometry, SectorIndex sector, bool highest) {
  const double own = geometry.sector(sector).floor.height;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const Wall& wall : geometry.walls(sector)) {
    if (!wall.adjoin) continue;
    const double floor = geometry.sector(wall.adjoin.sector).floor.height;
    low = std::min(low, floor);
    high = std::max(high, floor);
  }
  if (low > high) return own;
  return highest == (high == own) ? low : high;
}

double baseOf(const Geometry& geometry, const StopValue& value) {
  if (value.base == Base::Zero) return 0;
  const double floor = geometry.sector(value.sector).floor.height;
  const double ceiling = geometry.sector(value.sector).ceiling.height;
  switch (value.base) {
  case Base::Ceiling: return ceiling;
  case Base::MidHeight: return floor + std::abs(ceiling - floor) / 2;
  case Base::LowestNeighbour: return neighbouringFloor(geometry, value.sector, false);
  case Base::HighestNeighbour: return neighbouringFloor(geometry, value.sector, true);
  default: return floor;
  }
}

/// Moves an elevator to its first stop, with no sound and none of the stop's actions.
void jump(TickContext& context, const StartUpStep& startUpStep) {
  const ElevatorDef& def = context.program.elevators[startUpStep.elevator];
  Elevator& elevator = context.world.elevators[startUpStep.elevator];
  elevator.cursor = elevator.target = elevator.lastReached = startUpStep.jumpTo;
  const double change =
      elevator.stopValues[startUpStep.jumpTo] - valueOf(context.world, startUpStep.elevator);
  if (change != 0) {
    moveElevator(context, startUpStep.elevator, boundedChange(change),
                 std::span{def.slaves}.first(startUpStep.slaveCount));
  }

  const Wait wait = def.stops[elevator.target].wait; // an object in the way has changed the target
  elevator.wake = wait.endsByItself() ? wait.length : Ticks::never();
  elevator.removed |= wait.kind == Wait::Kind::Terminate;
  step(elevator, 1);
}

/// Outlaws flags every wall of a swinging door, and each wall's mirror.
void flagSwingingDoor(Geometry& geometry, SectorIndex sector) {
  const WallBits morphs = geometry.dialect().wall.morphs;
  for (const WallIndex index : indicesBelow<WallIndex>(geometry.walls(sector).size())) {
    const WallRef own{sector, index};
    for (const WallRef side : {own, geometry.wall(own).adjoin}) {
      if (side) geometry.editWall(side).flags[0].set(morphs);
    }
  }
}

} // namespace

void startUp(TickContext& context) {
  World& world = context.world;
  for (const ElevatorDef& def : context.program.elevators) {
    world.elevators.add({.stride = context.dialect.strideOf(def.speed),
                         .enabled = def.listening.enabled,
                         .locked = def.listening.requiredItem().has_value()});
    if (def.drive == Drive::Spin && def.listening.line == 0)
      flagSwingingDoor(world.geometry, def.sector);
  }
  for (const TriggerDef& def : context.program.triggers) {
    world.triggers.add(
        {.enabled = def.listening.enabled, .locked = def.listening.requiredItem().has_value()});
  }
  for (const auto& start : world.levelAssets().mod.startItems) world.inventory.insert(start.item);
  world.activeElevators = ActiveSet<ElevatorIndex>{world.elevators.size()};
  world.deferredPhysical = world.deferredVisual = IndexSet<ElevatorIndex>{world.elevators.size()};
  world.animations.resize(world.levelAssets().animated.size());
  world.runningAnimations = IndexSet<AnimationIndex>{world.animations.size()};
  for (const AnimationIndex index : world.animations.indices())
    world.runningAnimations.insert(index);

  const auto perform = [&](bool beforeObjects) {
    for (const StartUpStep& startUpStep : context.program.startUp) {
      if (startUpStep.beforeObjects != beforeObjects) continue;
      auto& values = world.elevators[startUpStep.elevator].stopValues;
      while (values.size() < startUpStep.stopCount) {
        const StopValue& value =
            context.program.elevators[startUpStep.elevator].stops[StopIndex{values.size()}].value;
        values.add(baseOf(world.geometry, value) * value.scale + value.offset);
      }
      if (startUpStep.jumpTo) jump(context, startUpStep);
    }
  };
  perform(true);
  world.bodies = Bodies{world.levelAssets().objects, world.levelAssets().level.sectors.size()};
  perform(false);
  chooseDeferrals(world);
}

} // namespace adjoin
