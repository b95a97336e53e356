#include "world/world.hpp"

#include "world/geometry/shapes.hpp"
#include "world/objects/objects.hpp"
#include "world/player/walking.hpp"

namespace adjoin {
namespace {

/// The next tick in which anything but a deferred elevator has work to do.
Ticks nextBusyTick(const World& world) {
  if (world.bodiesAreMoving() || !world.queue.empty() || !world.activeElevators.awake().empty() ||
      !world.runningAnimations.empty()) {
    return world.now + Ticks{1};
  }
  return std::min(world.activeElevators.nextTimer(), world.objects.nextTimer());
}

void runTick(TickContext& context) {
  World& world = context.world;
  context.nextElevator = ElevatorIndex{0};
  if (world.bodiesAreMoving()) interruptAroundPlayer(context);
  if (!world.queue.empty()) deliverQueue(context);
  updateAnimations(context);
  updateElevators(context);
  const bool objectsAreDue = world.objects.nextTimer() <= world.now;
  if (!objectsAreDue && !world.bodiesAreMoving()) return;

  constexpr std::size_t worthInUpdates = 16;
  context.updates += worthInUpdates;
  interruptPhysical(context);
  // Outlaws moves the player first. Going last keeps feet on lifts, and no event comes any later.
  if (world.player.isAwake(world.geometry)) {
    updatePlayer(context);
    tripMines(context);
  }
  updateObjects(context);
  if (world.teleportersAwake) updateTeleporters(context);
}

} // namespace

World::World(std::shared_ptr<const LoadedLevel> loaded)
    : loadedLevel{std::move(loaded)}, geometry{loadedLevel->levelAssets->level} {
  SimOutput discarded;
  TickContext context{*this, discarded};
  startUp(context);
  startPlayer(*this);
  startObjects(*this);
}

std::pair<double, double> World::heightRangeOf(ObjectIndex object) const {
  const Body& body = bodies[object];
  if (body.height >= 0) return {body.position.y, body.position.y + body.height};
  // A negative height hangs. That Outlaws hangs it from the ceiling is a guess: its peers disagree.
  const double top = geometry.dialect().game == Game::Outlaws
                         ? ceilingAt(geometry, body.sector, onMap(body.position))
                         : body.position.y;
  return {top + body.height, top};
}

std::size_t World::byteSize() const {
  // An elevator also has lists of its own and a timer.
  constexpr std::size_t besideElevator = 128;
  return sizeof(World) + geometry.byteSize() + bodies.byteSize() +
         byteSizeOf(triggers, animations, elevators) + elevators.size() * besideElevator;
}

void World::advance(Ticks until, SimOutput& out) {
  // These keep a call short, so that the caller can look at a clock. Any elevator may be a loop
  // that has work to catch up on for each tick.
  constexpr std::size_t maxUpdates = 8192;
  const Ticks longestSpan{std::clamp<std::int64_t>(500'000 / (std::ssize(elevators) + 1), 1, 2048)};
  until = std::min(until, now + (out.everyTick ? Ticks{1} : longestSpan));
  const auto traced = [&] { return out.trace.size() + out.arrivals.size(); };
  const std::size_t tracedBefore = traced();
  std::size_t updates = 0;
  do {
    const Ticks next = std::max(std::min(nextBusyTick(*this), until), now + Ticks{1});
    stepSerial += static_cast<std::uint64_t>((next - now).count - 1);
    now = next;
    TickContext context{*this, out};
    runTick(context);
    updates += context.updates;
    ++stepSerial;
  } while (now < until && updates < maxUpdates && traced() == tracedBefore);
  TickContext context{*this, out};
  catchUpElevators(context);
}

} // namespace adjoin
