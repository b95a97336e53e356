#include "script/codes.hpp"
#include "world/inf/tick_context.hpp"
#include "world/inf/trace_text.hpp"

#include <utility>

namespace adjoin {
namespace {

// Neither game guards against a loop of triggers: it would hang or overflow its stack. These limits
// hold within one tick or command.
constexpr int maxFirings = 256; // of one trigger by others
constexpr int maxDepth = 256;   // each level is a nest of calls, large in a sanitizer build
constexpr std::size_t maxRelayed = 100'000;

/// Reports, once each, the triggers that other triggers fired at least `firings` times this step.
void reportLoop(TickContext& context, TriggerIndex index, int firings) {
  if (context.world.triggers[index].loopReported) return;
  std::vector<std::uint32_t> lines;
  for (const TriggerIndex other : context.world.triggers.indices()) {
    Trigger& trigger = context.world.triggers[other];
    if (other != index &&
        (trigger.stepSerial != context.world.stepSerial || trigger.firings < firings))
      continue;
    trigger.loopReported = true;
    lines.push_back(context.program.triggers[other].listening.line);
  }
  context.out.faults.push_back(
      {Severity::Error, codes::messageLoop, context.program.file, Position{lines.front()},
       fmt::format("a loop or flood of messages would hang the game, and was cut off; it involves "
                   "the trigger{} on {}",
                   lines.size() == 1 ? "" : "s", describeLines(lines))});
}

bool isLooping(TickContext& context, TriggerIndex index, const PostedMessage& posted) {
  // Only a trigger answers a message with another in the same tick, so nothing else can loop.
  if (posted.origin.kind != Origin::Kind::Trigger) return false;
  Trigger& trigger = context.world.triggers[index];
  if (std::exchange(trigger.stepSerial, context.world.stepSerial) != context.world.stepSerial)
    trigger.firings = 0;

  if (trigger.firings >= maxFirings) {
    reportLoop(context, index, maxFirings / 2);
  } else if (context.depth > maxDepth) {
    reportLoop(context, index, 2);
  } else if (context.relayed > maxRelayed) {
    if (!std::exchange(context.floodSeen, true)) reportLoop(context, index, 1);
  } else {
    ++trigger.firings;
    return false;
  }
  return true;
}

/// The NEXT_STOP joins the queue like any message, so it arrives after the clients' messages.
void resumeAnimations(TickContext& context, WallRef wall, const Origin& origin) {
  post(context, {.to = Address::of(wall),
                 .message = {MessageKind::NextStop},
                 .origin = origin,
                 .atxOnly = true});
}

void showFrame(TickContext& context, const TriggerDef& def, int frame, const Origin& origin) {
  const WallRef wall = def.listening.address.wallRef();
  if (context.dialect.switchesResumeAtx) return resumeAnimations(context, wall, origin);
  if (def.signFrames == 0) return;
  context.world.geometry.editWall(wall).mapping(WallPart::Sign).frame =
      FrameIndex{frame % def.signFrames};
}

void breakGlass(TickContext& context, WallRef wall, const Origin& origin) {
  Geometry& geometry = context.world.geometry;
  const LevelDialect& dialect = geometry.dialect();
  for (const WallRef side : {wall, geometry.wall(wall).adjoin}) {
    if (!side) continue;
    geometry.editWall(side).flags[0].clear(dialect.wall.breakable | dialect.passage.blocksWalking);
    resumeAnimations(context, side, origin);
    for (const Listener& listener : context.program.listenersAt(Address::of(side))) {
      const auto trigger = std::get<TriggerIndex>(listener);
      if (context.program.triggers[trigger].kind == TriggerKind::Glass) {
        context.world.triggers[trigger].enabled = false;
      }
    }
  }
}

void updateSwitch(TickContext& context, TriggerIndex index, const Origin& origin) {
  const TriggerDef& def = context.program.triggers[index];
  const WallRef wall = def.listening.address.wallRef();
  switch (def.kind) {
  case TriggerKind::Standard: break;
  case TriggerKind::Glass: breakGlass(context, wall, origin); break;
  case TriggerKind::Toggle:
    showFrame(context, def,
              context.world.geometry.wall(wall).mapping(WallPart::Sign).frame.value() + 1, origin);
    break;
  case TriggerKind::Single:
    if (def.signFrames == 0 && !context.dialect.switchesResumeAtx) break; // never disabled
    [[fallthrough]];
  case TriggerKind::Switch1:
    showFrame(context, def, 1, origin);
    context.world.triggers[index].enabled = false;
    break;
  }
}

Origin originOf(TriggerIndex trigger, std::uint32_t line, const PostedMessage& cause) {
  return {.kind = Origin::Kind::Trigger, .line = line, .trigger = trigger, .cause = cause.id};
}

void fire(TickContext& context, TriggerIndex index, const PostedMessage& cause) {
  const TriggerDef& def = context.program.triggers[index];
  const auto postedMessageOf = [&](const Send& send) {
    return PostedMessage{send.to, send.message, originOf(index, send.line, cause)};
  };
  context.play(def.sound);
  // All clients are counted first, because in Dark Forces the first may fire this trigger again.
  for (const Client& client : def.clients) {
    context.relayed += 1 + context.program.listenersAt(client.send.to).size();
  }
  for (const Client& client : def.clients) {
    if (client.mask.has(cause.message.event)) {
      post(context, postedMessageOf(client.send));
    } else if (context.out.tracing) {
      context.trace(postedMessageOf(client.send), Outcome::ClientMask);
      context.out.trace.back().clientMask = client.mask;
      context.out.trace.back().incoming = cause.message.event;
    }
  }
  for (const Send& send : def.toSystem) post(context, postedMessageOf(send));
  if (def.text) context.show(*def.text);
  updateSwitch(context, index, originOf(index, def.listening.line, cause));
}

Outcome outcomeOf(TickContext& context, TriggerIndex index, const PostedMessage& posted) {
  const TriggerDef& def = context.program.triggers[index];
  Trigger& trigger = context.world.triggers[index];
  switch (posted.message.kind) {
  case MessageKind::MasterOn: trigger.enabled = true; return Outcome::Enabled;
  case MessageKind::MasterOff: trigger.enabled = false; return Outcome::Disabled;
  case MessageKind::Done:
    if (def.kind != TriggerKind::Switch1) return Outcome::NotUnderstood;
    trigger.enabled = true;
    return Outcome::Rearmed;
  case MessageKind::Trigger:
    if (!trigger.enabled) return Outcome::MasterOff;
    if (const auto refusal =
            checkLock(context.world, def.listening, false, trigger.locked, posted)) {
      return *refusal;
    }
    return isLooping(context, index, posted) ? Outcome::LoopCut : Outcome::Fired;
  default: return Outcome::NotUnderstood;
  }
}

} // namespace

void receive(TickContext& context, TriggerIndex index, const PostedMessage& posted) {
  const Outcome outcome = outcomeOf(context, index, posted);
  context.trace(posted, outcome, index); // before what it causes
  if (outcome == Outcome::Fired) fire(context, index, posted);
  if (outcome == Outcome::Rearmed) {
    const TriggerDef& def = context.program.triggers[index];
    showFrame(context, def, 0, originOf(index, def.listening.line, posted));
  }
}

} // namespace adjoin
