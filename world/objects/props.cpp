#include "world/objects/objects.hpp"

namespace adjoin {
namespace {

const SpriteAction& actionOf(const World& world, ObjectIndex object) {
  return world.defOf(object).sprite()->actions[world.bodies[object].action];
}

void scheduleCue(World& world, ObjectIndex object, Index<SpriteCue> cue, SpriteTime delay) {
  world.bodies[object].cueDue =
      schedule(world, {ticksFromNow(world, delay), object, ObjectTimer::Kind::Cue, cue});
}

void changeAction(World& world, ObjectIndex object, SpriteActionIndex action) {
  // A prop has at most one timer.
  auto& timers = world.objects.timers;
  const auto timer = timers.lower_bound({world.bodies[object].cueDue, object});
  if (timer != timers.end() && timer->object == object) timers.erase(timer);
  playAction(world, object, action);
  startCues(world, object);
}

} // namespace

void nudgeProp(World& world, ObjectIndex object) {
  const SpriteActionIndex next{world.bodies[object].action.value() + 1};
  if (world.bodies[object].sector && world.defOf(object).hasAction(next))
    changeAction(world, object, next);
}

void startCues(World& world, ObjectIndex object) {
  if (world.defOf(object).sprite() == nullptr) return;
  const auto& cues = actionOf(world, object).cues;
  if (!cues.empty()) scheduleCue(world, object, Index<SpriteCue>{0}, cues.front().time);
}

void runCue(TickContext& context, const ObjectTimer& timer) {
  World& world = context.world;
  const ObjectIndex object = timer.object;
  const SpriteAction& action = actionOf(world, object);
  const SpriteTime now = action.cues[timer.cue.slot()].time;
  std::size_t next = timer.cue.slot();
  for (; next < action.cues.size() && action.cues[next].time == now; ++next) {
    switch (const SpriteCue& cue = action.cues[next]; cue.kind) {
    case SpriteCue::Kind::SignalSector:
      raise(context, events::prop, Address::of(world.bodies[object].sector), Actor::Nobody);
      break;
    case SpriteCue::Kind::StopBlocking:
      world.bodies[object].passable = true;
      world.player.wake();
      break;
    case SpriteCue::Kind::Remove: return removeObject(world, object);
    case SpriteCue::Kind::Switch:
      playAction(world, object, cue.target);
      return startCues(world, object);
    }
  }
  if (next < action.cues.size()) {
    scheduleCue(world, object, Index<SpriteCue>{next}, action.cues[next].time - now);
  } else if (action.loopCue) {
    const SpriteView& view = action.views.front();
    const SpriteTime loop =
        action.timeAfter(view, view.frames.size()) - action.timeAfter(view, view.loopStart.slot());
    scheduleCue(world, object, action.loopCue,
                action.cues[action.loopCue.slot()].time + loop - now);
  }
}

} // namespace adjoin
