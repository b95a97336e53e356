#include "world/check/script_checks.hpp"
#include "world/check/reach.hpp"

#include <algorithm>

/// Reports what Reach rules out.
namespace adjoin {
namespace {

class Unreachable {
public:
  Unreachable(const Review& review, const Population& population, const Reach& reach)
      : review_{review}, population_{population}, reach_{reach} {
    for (const ElevatorDef& def : review.program.elevators) {
      for (const Slave& slave : def.slaves) enslaved_.emplace(slave.sector, def.drive);
    }
    for (const TriggerIndex index : review.program.triggers.indices()) {
      const TriggerDef& def = review.program.triggers[index];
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
    const ElevatorDef& def = review_.program.elevators[index];
    const ElevatorReach& self = reach_.elevators[index];
    if (def.listening.line == 0) return;
    const bool isLockedOut =
        checkKey(def.listening, def.key ? def.key : requiredItem(def.listening));
    // With a lone stop, or on another's slave, an elevator serves to put a sector in place at load.
    const bool onlyPlaces =
        def.stops.size() == 1 || (!self.moves && enslaved_.contains({def.sector, def.drive}));
    if (onlyPlaces && std::ranges::none_of(def.stops, hasActions)) return;
    if (!checkEnabled(def.listening, self.enabled) || isLockedOut) return;
    if (!self.moves) {
      const bool isRemoved = def.stops[self.start].wait.kind == Wait::Kind::Terminate;
      review_.report(rules::neverMoves, review_.inScript(def.listening),
                     "{} on {} never leaves stop {}: {}", def.className, review_.nameOf(def.sector),
                     self.start.value(),
                     isRemoved ? "TERMINATE removes it at load" : whyIdle(def.listening));
      return;
    }
    for (const StopIndex stop : def.stops.indices()) {
      if (self.arrives[stop] != 0 || stop == self.start || def.stops[stop].line == 0) continue;
      review_.report(rules::unreachableStop,
                     review_.inScript(def.stops[stop].line, def.listening.address),
                     "nothing brings {} to stop {}", review_.nameOf(def.sector), stop.value());
    }
    checkClosing(def, self);
  }

  void check(TriggerIndex index) const {
    const TriggerDef& def = review_.program.triggers[index];
    const TriggerReach& self = reach_.triggers[index];
    if (def.listening.line == 0) return;
    const bool isLockedOut = checkKey(def.listening, requiredItem(def.listening));
    if (!checkEnabled(def.listening, self.enabled) || isLockedOut) return;
    if (!self.fires) {
      review_.report(rules::neverFires, review_.inScript(def.listening),
                     "the trigger on {} never fires: {}", review_.nameOf(def.listening.address),
                     whyIdle(def.listening));
    } else if (def.kind == TriggerKind::Switch1 && !self.rearmed) {
      review_.report(rules::neverRearmed, review_.inScript(def.listening),
                     "this SWITCH1 never gets DONE, so it works once");
    }
  }

private:
  [[nodiscard]] std::string_view whyIdle(const Listening& listening) const {
    return review_.isAddressed(listening.address)
               ? "no event gets past its mask, and no message that would set it off is ever sent"
               : "no event gets past its mask, and no message is addressed to it";
  }

  /// Returns whether the key is missing.
  [[nodiscard]] bool checkKey(const Listening& listening, std::optional<ItemId> key) const {
    if (!key || population_.offers(*key)) return false;
    review_.report(rules::missingKey,
                   review_.atDirective(listening, review_.isDarkForces() ? "KEY:" : "OBJECT:"),
                   "{} needs {} {}, which no object in the level is or drops",
                   review_.nameOf(listening.address), review_.isDarkForces() ? "key" : "item",
                   describe(*key));
    return true;
  }

  [[nodiscard]] bool checkEnabled(const Listening& listening, bool enabled) const {
    if (enabled) return true;
    review_.report(rules::neverEnabled, review_.atDirective(listening, "MASTER:"),
                   "this starts disabled, and no MASTER_ON ever reaches it on {}",
                   review_.nameOf(listening.address));
    return false;
  }

  void checkClosing(const ElevatorDef& def, const ElevatorReach& self) const {
    const bool isRepeated = def.listening.events.has(events::nudge | events::nudgeBack) ||
                            toggled_.contains(def.listening.address);
    if (def.mode != TriggerMode::Last || def.stops.size() < 2 || self.steered || !isRepeated ||
        def.stops.back().wait.kind != Wait::Kind::Hold) {
      return;
    }
    review_.report(rules::neverCloses, review_.inScript(def.listening),
                   "M_TRIGGER always sends a {} to its last stop, so {} never comes back",
                   def.className, review_.nameOf(def.sector));
  }

  const Review& review_;
  const Population& population_;
  const Reach& reach_;
  std::set<std::pair<SectorIndex, Drive>> enslaved_;
  std::set<Address> toggled_; // by a switch that can be used again
};

std::optional<Spot> firstEnding(const Review& review) {
  for (const ElevatorDef& def : review.program.elevators) {
    for (const Stop& stop : def.stops) {
      if (stop.wait.kind != Wait::Kind::Complete) continue;
      return review.inScript(stop.line, def.listening.address);
    }
  }
  for (const Posting& posting : review.postings()) {
    if (posting.send->message.kind != MessageKind::EndLevel) continue;
    return review.inScript(posting.send->line, posting.from);
  }
  return std::nullopt;
}

void checkEnding(const Review& review, const Reach& reach) {
  if (reach.completes) return;
  if (const auto ending = firstEnding(review)) {
    review.report(rules::neverCompletes, *ending,
                  "the level can never be completed: nothing leads to this or any other ending");
  } else if (review.isDarkForces()) { // an Outlaws level may be an arena, or end with its boss
    const std::string& file = review.program.file.empty() ? review.level.file : review.program.file;
    review.report(rules::noEnding, {file},
                  "the level can never be completed: no elevator has a COMPLETE stop");
  }
}

} // namespace

void checkReachability(const Review& review, const Population& population) {
  const Reach reach = reachOf(review, population);
  const Unreachable unreachable{review, population, reach};
  for (const ElevatorIndex index : review.program.elevators.indices()) unreachable.check(index);
  for (const TriggerIndex index : review.program.triggers.indices()) unreachable.check(index);
  checkEnding(review, reach);
  checkTriggerLoops(review, reach);
}

} // namespace adjoin
