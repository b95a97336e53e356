#include "script/codes.hpp"
#include "world/geometry/shapes.hpp"
#include "world/inf/tick_context.hpp"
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
template <typename Work> void animate(TickContext& context, AnimationIndex index, Work work) {
  World& world = context.world;
  const Surface& surface = world.levelAssets().animated[index];
  TextureMapping& mapping = editMapping(world.geometry, surface);
  const AtxProgram& program = *world.levelAssets().textures.textures[mapping.texture].atx;
  Animation& animation = world.animations[index];

  work(animation, program, [&context, &surface](const std::string& file) {
    context.play(file, soundPosition(context.world.geometry, surface));
  });
  mapping.frame = animation.frame;
  if (animation.isRunning()) {
    world.runningAnimations.insert(index);
  } else {
    world.runningAnimations.erase(index);
  }

  const auto isThisFile = [&](const Diagnostic& fault) { return fault.file == program.file; };
  if (!animation.frozen || std::ranges::any_of(context.out.faults, isThisFile)) return;
  const auto lines = loopLines(animation, program);
  context.out.faults.push_back(
      {Severity::Error, codes::atxLoop, program.file, Position{lines.back()},
       fmt::format("a loop with no TEXTURE or STOP would hang the game, so the surface is frozen; "
                   "it involves {}",
                   describeLines(lines))});
}

Outcome deliver(TickContext& context, AnimationIndex index, const Message& message) {
  if (!message.event.none() && !message.event.has(events::animation)) return Outcome::EventMask;
  if (!context.world.animations[index].stopped) return Outcome::NotAtStop;
  bool resumed = false;
  animate(context, index,
          [&](Animation& animation, const AtxProgram& program, const PlaySound& play) {
            resumed = resume(animation, program, message, context.world.now, play);
          });
  return resumed ? Outcome::Resumed : Outcome::NoSuchInstruction;
}

} // namespace

bool deliverToAnimations(TickContext& context, const PostedMessage& posted) {
  if (!traitsOf(posted.message.kind).choosesStop) return false;
  const auto& animated = context.world.levelAssets().animated;
  const auto here =
      std::ranges::equal_range(animated, posted.to.wallRef(), std::greater{}, &Surface::wallRef);
  for (const Surface& surface : here) {
    context.trace(posted,
                  deliver(context, AnimationIndex{&surface - animated.data()}, posted.message));
  }
  return !here.empty();
}

void updateAnimations(TickContext& context) {
  const Ticks now = context.world.now;
  context.world.runningAnimations.forEach([&](AnimationIndex index) {
    ++context.updates;
    const Animation& state = context.world.animations[index];
    if (stepsDue(state.clock, now, state.rate) <= 0) return;
    animate(context, index,
            [&](Animation& animation, const AtxProgram& program, const PlaySound& play) {
              advance(animation, program, now, play);
            });
  });
}

} // namespace adjoin
