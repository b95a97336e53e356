#include "world/geometry/shapes.hpp"
#include "world/inf/runtime.hpp"
#include "world/inf/trace_text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

glm::dvec3 soundPosition(const Geometry& geometry, Surface surface) {
  const MapPoint place = surface.wall ? segmentOf(geometry, surface.wallRef()).left
                                      : geometry.bounds(surface.sector).centre();
  return atHeight(place, geometry.sector(surface.sector).floor.height);
}

/// Lets `work` run one surface's ATX, and then shows the result.
template <typename Work> void animate(Run& run, AnimationIndex index, Work work) {
  World& world = run.world;
  const Surface& surface = world.scenery().animated[index];
  Paint& paint = editPaint(world.geometry, surface);
  const AtxProgram& program = *world.scenery().textures.textures[paint.texture].atx;
  Animation& animation = world.animations[index];

  work(animation, program, [&run, &surface](const std::string& file) {
    run.play(file, soundPosition(run.world.geometry, surface));
  });
  paint.frame = animation.frame;
  if (animation.isRunning()) {
    world.animationAgenda.wake(index);
  } else {
    world.animationAgenda.sleep(index);
  }

  const auto isThisFile = [&](const Diagnostic& fault) { return fault.file == program.file; };
  if (!animation.frozen || std::ranges::any_of(run.out.faults, isThisFile)) return;
  const auto lines = loopLines(animation, program);
  run.out.faults.push_back(
      {Severity::Error, codes::atxLoop, program.file, Position{lines.back()},
       fmt::format("a loop with no TEXTURE or STOP would hang the game, so the surface is frozen; "
                   "it involves {}",
                   describeLines(lines))});
}

Outcome tell(Run& run, AnimationIndex index, const Message& message) {
  if (!message.event.none() && !message.event.has(events::animation)) return Outcome::EventMask;
  if (!run.world.animations[index].stopped) return Outcome::NotAtStop;
  bool resumed = false;
  animate(run, index, [&](Animation& animation, const AtxProgram& program, const PlaySound& play) {
    resumed = resume(animation, program, message, run.world.now, play);
  });
  return resumed ? Outcome::Resumed : Outcome::NoSuchInstruction;
}

} // namespace

bool tellAnimations(Run& run, const Envelope& envelope) {
  const MessageKind kind = envelope.message.kind;
  if (kind < MessageKind::NextStop || kind > MessageKind::GotoStop) return false;
  const auto& animated = run.world.scenery().animated;
  const auto here =
      std::ranges::equal_range(animated, envelope.to.wallRef(), std::greater{}, &Surface::wallRef);
  for (const Surface& surface : here) {
    run.trace(envelope, tell(run, AnimationIndex{&surface - animated.data()}, envelope.message));
  }
  return !here.empty();
}

void updateAnimations(Run& run) {
  const Ticks now = run.world.now;
  run.world.animationAgenda.forEachAwake([&](AnimationIndex index) {
    const Animation& state = run.world.animations[index];
    if (stepsDue(state.clock, now, state.rate) <= 0) return;
    animate(run, index,
            [&](Animation& animation, const AtxProgram& program, const PlaySound& play) {
              advance(animation, program, now, play);
            });
  });
}

} // namespace adjoin
