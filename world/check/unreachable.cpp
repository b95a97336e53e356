#include "world/check/checks.hpp"
#include "world/check/reachability.hpp"

#include <algorithm>

/// Reports what Reach rules out.
namespace adjoin {
namespace {

class UnreachableCheck {
public:
  UnreachableCheck(const CheckContext& context, const Reach& reach)
      : context_{context}, reach_{reach} {
    for (const ElevatorDef& def : context.program.elevators) {
      for (const Slave& slave : def.slaves) slaves_.emplace(slave.sector, def.drive);
    }
    for (const TriggerIndex index : context.program.triggers.indices()) {
      const TriggerDef& def = context.program.triggers[index];
      const bool repeats = def.kind == TriggerKind::Toggle ||
                           (def.kind == TriggerKind::Switch1 && reach.triggers[index].rearmed);
      for (const Client& client : def.clients) {
        if (repeats && client.send.message.kind == MessageKind::Trigger) {
          toggled_.insert(client.send.to);
        }
      }
    }
  }

  void check(ElevatorIndex index) const {
    const ElevatorDef& def = context_.program.elevators[index];
    const ElevatorReach& self = reach_.elevators[index];
    if (def.listening.line == 0) return;
    const bool isLockedOut =
        checkKey(def.listening, def.key ? def.key : def.listening.requiredItem());
    // With a lone stop, or on another's slave, an elevator serves to put a sector in place at load.
    const bool onlyPlaces =
        def.stops.size() == 1 || (!self.moves && slaves_.contains({def.sector, def.drive}));
    if (onlyPlaces && std::ranges::none_of(def.stops, hasActions)) return;
    if (!checkEnabled(def.listening, self.enabled) || isLockedOut) return;
    if (!self.moves) {
      const bool isRemoved = def.stops[self.start].wait.kind == Wait::Kind::Terminate;
      context_.report("never-moves", context_.inScript(def.listening),
                      "{} on {} never leaves stop {}: {}", def.className,
                      context_.nameOf(def.sector), self.start.value(),
                      isRemoved ? "TERMINATE removes it at load" : whyIdle(def.listening));
      return;
    }
    for (const StopIndex stop : def.stops.indices()) {
      if (self.arrives[stop] != 0 || stop == self.start || def.stops[stop].line == 0) continue;
      context_.report("unreachable-stop",
                      context_.inScript(def.stops[stop].line, def.listening.address),
                      "nothing brings {} to stop {}", context_.nameOf(def.sector), stop.value());
    }
    checkClosing(def, self);
  }

  void check(TriggerIndex index) const {
    const TriggerDef& def = context_.program.triggers[index];
    const TriggerReach& self = reach_.triggers[index];
    if (def.listening.line == 0) return;
    const bool isLockedOut = checkKey(def.listening, def.listening.requiredItem());
    if (!checkEnabled(def.listening, self.enabled) || isLockedOut) return;
    if (!self.fires) {
      context_.report("never-fires", context_.inScript(def.listening),
                      "the trigger on {} never fires: {}", context_.nameOf(def.listening.address),
                      whyIdle(def.listening));
    } else if (def.kind == TriggerKind::Switch1 && !self.rearmed) {
      context_.report("never-rearmed", context_.inScript(def.listening),
                      "this SWITCH1 never gets DONE, so it works once");
    }
  }

private:
  [[nodiscard]] std::string_view whyIdle(const Listening& listening) const {
    return context_.isAddressed(listening.address)
               ? "no event gets past its mask, and no message that would set it off is ever sent"
               : "no event gets past its mask, and no message is addressed to it";
  }

  /// Returns whether the key is missing.
  [[nodiscard]] bool checkKey(const Listening& listening, std::optional<ItemId> key) const {
    if (!key || context_.objectFacts.offers(*key)) return false;
    context_.report(
        "missing-key",
        context_.atDirective(listening, context_.isDarkForces() ? Keyword::Key : Keyword::Object),
        "{} needs {} {}, which no object in the level is or drops",
        context_.nameOf(listening.address), context_.isDarkForces() ? "key" : "item",
        describe(*key));
    return true;
  }

  [[nodiscard]] bool checkEnabled(const Listening& listening, bool enabled) const {
    if (enabled) return true;
    context_.report("never-enabled", context_.atDirective(listening, Keyword::Master),
                    "this starts disabled, and no MASTER_ON ever reaches it on {}",
                    context_.nameOf(listening.address));
    return false;
  }

  void checkClosing(const ElevatorDef& def, const ElevatorReach& self) const {
    const bool isRepeated = def.listening.events.has(events::nudge | events::nudgeBack) ||
                            toggled_.contains(def.listening.address);
    if (def.mode != TriggerMode::Last || def.stops.size() < 2 || self.steered || !isRepeated ||
        def.stops.back().wait.kind != Wait::Kind::Hold) {
      return;
    }
    context_.report("never-closes", context_.inScript(def.listening),
                    "M_TRIGGER always sends a {} to its last stop, so {} never comes back",
                    def.className, context_.nameOf(def.sector));
  }

  const CheckContext& context_;
  const Reach& reach_;
  std::set<std::pair<SectorIndex, Drive>> slaves_;
  std::set<Address> toggled_; // by a switch that can be used again
};

std::optional<Location> firstEnding(const CheckContext& context) {
  for (const ElevatorDef& def : context.program.elevators) {
    for (const Stop& stop : def.stops) {
      if (stop.wait.kind != Wait::Kind::Complete) continue;
      return context.inScript(stop.line, def.listening.address);
    }
  }
  for (const SentMessage& sent : context.sentMessages()) {
    if (sent.send->message.kind != MessageKind::EndLevel) continue;
    return context.inScript(sent.send->line, sent.from);
  }
  return std::nullopt;
}

void checkEnding(const CheckContext& context, const Reach& reach) {
  if (reach.completes || context.objectFacts.hasFinalBoss || context.misread.hasLostEnding) return;
  if (const auto ending = firstEnding(context)) {
    context.report("never-completes", *ending,
                   "the level can never be completed: nothing leads to this or any other ending");
  } else if (context.isDarkForces()) { // an Outlaws level may be an arena, or end with its boss
    const std::string& file =
        context.program.file.empty() ? context.level.file : context.program.file;
    context.report("no-ending", {file},
                   "the level can never be completed: no elevator has a COMPLETE stop");
  }
}

/// The idle classes whose cause lies in themselves, and not in an idle class that should tell them.
std::set<Listener> firstCauses(const CheckContext& context, const Reach& reach) {
  std::set<Address> switchedOn;
  for (const SentMessage& sent : context.sentMessages()) {
    if (sent.send->message.kind == MessageKind::MasterOn) switchedOn.insert(sent.send->to);
  }
  const auto isCause = [&](const Listening& listening, bool enabled, std::optional<ItemId> key) {
    if (listening.line == 0) return false;
    if (key && !context.objectFacts.offers(*key)) return true;
    return enabled ? !context.isAddressed(listening.address)
                   : !switchedOn.contains(listening.address);
  };
  std::set<Listener> causes;
  for (const ElevatorIndex index : context.program.elevators.indices()) {
    const ElevatorDef& def = context.program.elevators[index];
    const ElevatorReach& self = reach.elevators[index];
    if (!self.moves &&
        isCause(def.listening, self.enabled, def.key ? def.key : def.listening.requiredItem()))
      causes.insert(index);
  }
  for (const TriggerIndex index : context.program.triggers.indices()) {
    const Listening& listening = context.program.triggers[index].listening;
    const TriggerReach& self = reach.triggers[index];
    if (!self.fires && isCause(listening, self.enabled, listening.requiredItem()))
      causes.insert(index);
  }
  return causes;
}

} // namespace

void checkUnreachable(const CheckContext& context) {
  Reach reach = reachOf(context);
  checkTriggerLoops(context, reach);
  if (context.assets.mod.hasScript) return; // the level script may give any item or message

  // What a misread line was meant to set off is taken to work, as that line has its own finding.
  std::set<Listener> assumed;
  for (const Address address : context.misread.lostReceivers) {
    const auto listeners = context.program.listenersAt(address);
    assumed.insert(listeners.begin(), listeners.end());
  }
  if (!assumed.empty()) reach = reachOf(context, assumed);
  checkEnding(context, reach);

  // A broken chain is reported where it breaks, and not at each later link.
  const std::set<Listener> causes = firstCauses(context, reach);
  assumed.insert(causes.begin(), causes.end());
  const Reach mended = causes.empty() ? reach : reachOf(context, assumed);
  const UnreachableCheck asWritten{context, reach};
  const UnreachableCheck onceMended{context, mended};
  const auto check = [&](auto index) {
    (causes.contains(index) ? asWritten : onceMended).check(index);
  };
  std::ranges::for_each(context.program.elevators.indices(), check);
  std::ranges::for_each(context.program.triggers.indices(), check);
}

} // namespace adjoin
