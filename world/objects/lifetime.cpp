#include "world/objects/objects.hpp"

#include <algorithm>

namespace adjoin {
namespace {

void start(World& world, ObjectIndex object) {
  const ObjectDef& def = world.defOf(object);
  if (def.as<Generator>() != nullptr) startGenerator(world, object);
  if (def.as<Prop>() != nullptr) startCues(world, object);
}

} // namespace

void startObjects(World& world) {
  for (const ObjectIndex object : world.levelAssets().objects.defs.indices()) {
    if (world.bodies[object].sector) start(world, object);
  }
}

void updateObjects(TickContext& context) {
  // Real levels stay far below both limits, which keep a tick short in any level.
  constexpr std::size_t maxTimers = 256;
  constexpr std::size_t maxLookedAt = 20'000;
  World& world = context.world;
  auto& timers = world.objects.timers;
  std::size_t lookedAt = 0;
  for (std::size_t run = 0; run < maxTimers && lookedAt < maxLookedAt; ++run) {
    if (world.objects.nextTimer() > world.now) return;
    const ObjectTimer timer = timers.extract(timers.begin()).value();
    const Body& body = world.bodies[timer.object];
    if (!body.sector) continue;
    switch (timer.kind) {
    case ObjectTimer::Kind::Explode: {
      const Mortal& mortal = *world.defOf(timer.object).as<Mortal>();
      if (!mortal.isLiving()) context.play(mortal.sound, body.position);
      lookedAt += explode(context, body.sector, body.position, mortal.blastRange);
      break;
    }
    case ObjectTimer::Kind::FinishDying: finishDying(context, timer.object); break;
    case ObjectTimer::Kind::Cue: runCue(context, timer); break;
    case ObjectTimer::Kind::Generate: runGenerator(context, timer); break;
    }
  }
}

Ticks schedule(World& world, ObjectTimer timer) {
  timer.due = std::max(timer.due, world.now + Ticks{1});
  world.objects.timers.insert(timer);
  return timer.due;
}

Ticks ticksFromNow(const World& world, GeneratorRules::Seconds delay) {
  const auto limited = std::clamp<GeneratorRules::Seconds>(delay, {}, 2 * maxRunTime);
  return world.now + world.tickRate().ticksAt(std::chrono::round<GameTime>(limited));
}

void spawn(World& world, ObjectIndex object, SectorIndex sector, const glm::dvec3& position) {
  Body& body = world.bodies[object];
  world.bodies.remove(object);
  body = Body::of(world.defOf(object));
  body.position = position;
  if (body.actionStart) body.actionStart = world.now;
  world.bodies.moveTo(object, sector);
  world.player.wake(); // it may have landed on the player
  start(world, object);
}

void removeObject(World& world, ObjectIndex object) {
  world.bodies.remove(object);
  world.player.wake(); // the player may have stood on it
  if (world.bodies[object].life == Life::Alive) releaseFromGenerator(world, object);
}

void playAction(World& world, ObjectIndex object, SpriteActionIndex action) {
  world.bodies[object].action = action;
  world.bodies[object].actionStart = world.now;
}

} // namespace adjoin
