#include "world/inf/runtime.hpp"
#include "world/inf/trace_text.hpp"

#include <utility>

namespace adjoin {
namespace {

// Neither game guards against a loop of triggers: it would hang or overflow its stack. These limits
// hold within one tick or command.
constexpr int mostFirings = 256; // of one trigger by others
constexpr int deepest = 256;     // each level is a nest of calls, large in a sanitizer build
constexpr std::size_t mostRelayed = 100'000;

/// Blames the triggers that others have just fired at least `firings` times. Each is blamed once.
void reportLoop(Run& run, TriggerIndex index, int firings) {
  if (run.world.triggers[index].loopReported) return;
  std::vector<std::uint32_t> lines;
  for (const TriggerIndex other : run.world.triggers.indices()) {
    Trigger& trigger = run.world.triggers[other];
    if (other != index && (trigger.burst != run.world.burst || trigger.firings < firings)) continue;
    trigger.loopReported = true;
    lines.push_back(run.program.triggers[other].listening.line);
  }
  run.out.faults.push_back(
      {Severity::Error, codes::messageLoop, run.program.file, Position{lines.front()},
       fmt::format("a loop or flood of messages would hang the game, and was cut off; it involves "
                   "the trigger{} on {}",
                   lines.size() == 1 ? "" : "s", describeLines(lines))});
}

bool isLooping(Run& run, TriggerIndex index, const Envelope& envelope) {
  // Only a trigger answers a message with another in the same tick, so nothing else can loop.
  if (envelope.origin.kind != Origin::Kind::Trigger) return false;
  Trigger& trigger = run.world.triggers[index];
  if (std::exchange(trigger.burst, run.world.burst) != run.world.burst) trigger.firings = 0;

  if (trigger.firings >= mostFirings) {
    reportLoop(run, index, mostFirings / 2);
  } else if (run.depth > deepest) {
    reportLoop(run, index, 2);
  } else if (run.relayed > mostRelayed) {
    if (!std::exchange(run.floodSeen, true)) reportLoop(run, index, 1);
  } else {
    ++trigger.firings;
    return false;
  }
  return true;
}

/// It joins the queue like any message, and so comes after what the clients are told.
void resumeAnimations(Run& run, WallRef wall, const Origin& origin) {
  post(run, {.to = Address::of(wall),
             .message = {MessageKind::NextStop},
             .origin = origin,
             .atxOnly = true});
}

void showFrame(Run& run, const TriggerDef& def, int frame, const Origin& origin) {
  const WallRef wall = def.listening.address.wallRef();
  if (run.dialect.switchesResumeAtx) return resumeAnimations(run, wall, origin);
  if (def.signFrames == 0) return;
  run.world.geometry.editWall(wall).paint(WallPart::Sign).frame =
      FrameIndex{frame % def.signFrames};
}

void breakGlass(Run& run, WallRef wall, const Origin& origin) {
  Geometry& geometry = run.world.geometry;
  const LevelDialect& dialect = geometry.dialect();
  for (const WallRef side : {wall, geometry.wall(wall).adjoin}) {
    if (!side) continue;
    geometry.editWall(side).flags[0].clear(dialect.wall.breakable | dialect.passage.blocksWalking);
    resumeAnimations(run, side, origin);
    for (const Listener& listener : run.program.listenersAt(Address::of(side))) {
      const auto trigger = std::get<TriggerIndex>(listener);
      if (run.program.triggers[trigger].kind == TriggerKind::Glass) {
        run.world.triggers[trigger].enabled = false;
      }
    }
  }
}

void updateSwitch(Run& run, TriggerIndex index, const Origin& origin) {
  const TriggerDef& def = run.program.triggers[index];
  const WallRef wall = def.listening.address.wallRef();
  switch (def.kind) {
  case TriggerKind::Standard: break;
  case TriggerKind::Glass: breakGlass(run, wall, origin); break;
  case TriggerKind::Toggle:
    showFrame(run, def, run.world.geometry.wall(wall).paint(WallPart::Sign).frame.value() + 1,
              origin);
    break;
  case TriggerKind::Single:
    if (def.signFrames == 0 && !run.dialect.switchesResumeAtx) break; // never disabled
    [[fallthrough]];
  case TriggerKind::Switch1:
    showFrame(run, def, 1, origin);
    run.world.triggers[index].enabled = false;
    break;
  }
}

Origin originOf(TriggerIndex trigger, std::uint32_t line, const Envelope& cause) {
  return {.kind = Origin::Kind::Trigger, .line = line, .trigger = trigger, .cause = cause.id};
}

void fire(Run& run, TriggerIndex index, const Envelope& cause) {
  const TriggerDef& def = run.program.triggers[index];
  const auto envelopeOf = [&](const Send& send) {
    return Envelope{send.to, send.message, originOf(index, send.line, cause)};
  };
  run.play(def.sound);
  // Counted before any is told, because in Dark Forces the first client may come back here.
  for (const Client& client : def.clients) {
    run.relayed += 1 + run.program.listenersAt(client.send.to).size();
  }
  for (const Client& client : def.clients) {
    if (client.mask.has(cause.message.event)) {
      post(run, envelopeOf(client.send));
    } else if (run.out.tracing) {
      run.trace(envelopeOf(client.send), Outcome::ClientMask);
      run.out.trace.back().clientMask = client.mask;
      run.out.trace.back().incoming = cause.message.event;
    }
  }
  for (const Send& send : def.toSystem) post(run, envelopeOf(send));
  if (def.text) run.show(*def.text);
  updateSwitch(run, index, originOf(index, def.listening.line, cause));
}

Outcome outcomeOf(Run& run, TriggerIndex index, const Envelope& envelope) {
  const TriggerDef& def = run.program.triggers[index];
  Trigger& trigger = run.world.triggers[index];
  switch (envelope.message.kind) {
  case MessageKind::MasterOn: trigger.enabled = true; return Outcome::Enabled;
  case MessageKind::MasterOff: trigger.enabled = false; return Outcome::Disabled;
  case MessageKind::Done:
    if (def.kind != TriggerKind::Switch1) return Outcome::NotUnderstood;
    trigger.enabled = true;
    return Outcome::Rearmed;
  case MessageKind::Trigger:
    if (!trigger.enabled) return Outcome::MasterOff;
    if (const auto refusal = checkLock(run.world, def.listening, false, trigger.locked, envelope)) {
      return *refusal;
    }
    return isLooping(run, index, envelope) ? Outcome::LoopCut : Outcome::Fired;
  default: return Outcome::NotUnderstood;
  }
}

} // namespace

void receive(Run& run, TriggerIndex index, const Envelope& envelope) {
  const Outcome outcome = outcomeOf(run, index, envelope);
  run.trace(envelope, outcome, index); // before what it causes
  if (outcome == Outcome::Fired) fire(run, index, envelope);
  if (outcome == Outcome::Rearmed) {
    const TriggerDef& def = run.program.triggers[index];
    showFrame(run, def, 0, originOf(index, def.listening.line, envelope));
  }
}

} // namespace adjoin
