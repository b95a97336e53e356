#include "formats/core/text.hpp"
#include "world/check/script_checks.hpp"

#include <algorithm>
#include <utility>

/// Whether each message, if it is sent, does anything where it arrives.
namespace adjoin {
namespace {

using Kind = MessageKind;

bool choosesStop(Kind kind) { return kind >= Kind::NextStop && kind <= Kind::GotoStop; }
bool switchesMaster(Kind kind) { return kind == Kind::MasterOn || kind == Kind::MasterOff; }

bool understands(const ElevatorDef& /*any*/, Kind kind) {
  return kind <= Kind::MasterOff || kind == Kind::Complete;
}

bool understands(const TriggerDef& trigger, Kind kind) {
  return kind == Kind::Trigger || switchesMaster(kind) ||
         (kind == Kind::Done && trigger.kind == TriggerKind::Switch1);
}

/// By name, so that it holds when the file is missing too.
bool showsAtx(const Level& level, Address address) {
  const auto isAtx = [&](const Paint& paint) {
    return paint.texture && extensionOf(level.textures[paint.texture]) == "ATX";
  };
  if (address.wall) {
    return std::ranges::any_of(level.wallsOf(address.sector)[address.wall.slot()].paints, isAtx);
  }
  const Sector& sector = level.sectors[address.sector];
  return isAtx(sector.floor.paint) || isAtx(sector.ceiling.paint) || isAtx(sector.floor.overlay) ||
         isAtx(sector.ceiling.overlay);
}

/// How the listeners at one address take a message.
struct Reception {
  bool anyListens = false;
  bool anyUnderstands = false;
  bool anyAccepts = false;
  bool anyActs = false;      // more than a trigger that would tell its clients, were there an event
  std::size_t mostStops = 0; // of the elevators that accept it
};

Reception receptionOf(const Review& review, const Send& send) {
  const Message& message = send.message;
  Reception reception;
  const auto accepts = [&](const auto& def) {
    const bool understood = understands(def, message.kind);
    const bool accepted =
        understood && review.dialect.passesMask(message.event, def.listening.events);
    reception.anyListens = true;
    reception.anyUnderstands |= understood;
    reception.anyAccepts |= accepted;
    return accepted;
  };
  for (const Listener& listener : review.program.listenersAt(send.to)) {
    if (const auto* index = std::get_if<ElevatorIndex>(&listener)) {
      const ElevatorDef& elevator = review.program.elevators[*index];
      if (!accepts(elevator)) continue;
      reception.anyActs = true;
      reception.mostStops = std::max(reception.mostStops, elevator.stops.size());
    } else if (const auto* other = std::get_if<TriggerIndex>(&listener)) {
      const TriggerDef& trigger = review.program.triggers[*other];
      if (!accepts(trigger)) continue;
      // Scripts send this to a switch just to flip it.
      reception.anyActs |= message.kind != Kind::Trigger || !message.event.none() ||
                           trigger.clients.empty() || trigger.kind != TriggerKind::Standard;
    }
  }
  return reception;
}

class ReceiverCheck {
public:
  ReceiverCheck(const Review& review, const Population& population)
      : review_{review}, population_{population} {
    for (const ElevatorDef& elevator : review.program.elevators) {
      for (const Slave& slave : elevator.slaves) {
        masters_.try_emplace(Address::of(slave.sector), elevator.sector);
      }
    }
  }

  void check(const Posting& posting) {
    const Send& send = *posting.send;
    const Spot spot = review_.inScript(send.line, posting.from);
    if (send.to.kind == Address::Kind::System) {
      // END_LEVEL needs no client, but scripts name one all the same.
      const bool isFormality = posting.trigger != nullptr && !posting.trigger->toSystem.empty();
      if (send.message.kind >= Kind::Lights || isFormality) return;
      review_.report(rules::messageIgnored, spot, "SYSTEM ignores {}", describe(send.message));
    } else if (send.to.sector && !needsNoListener(send)) {
      checkReception(send, spot);
    }
  }

private:
  [[nodiscard]] bool needsNoListener(const Send& send) const {
    const auto [kind, event, number, bits] = send.message;
    if (kind == Kind::SetBits || kind == Kind::ClearBits || kind == Kind::SpawnLevel) return true;
    if (kind == Kind::Wakeup) return population_.followsPaths; // a path may end in any sector
    if (switchesMaster(kind))
      return !send.to.wall && population_.generators.contains(send.to.sector);
    return choosesStop(kind) && review_.dialect.passesMask(event, events::animation) &&
           showsAtx(review_.level, send.to);
  }

  void checkReception(const Send& send, const Spot& spot) {
    const Message& message = send.message;
    const auto [known, isNew] = receptions_.try_emplace({send.to, message.kind, message.event.raw});
    if (isNew) known->second = receptionOf(review_, send);
    const Reception& reception = known->second;
    const std::string name = review_.nameOf(send.to);
    const auto master = masters_.find(send.to);
    if (!reception.anyListens && master != masters_.end()) {
      review_.report(rules::messageToSlave, spot,
                     "{} is only a slave, and passes nothing on to its master {}", name,
                     review_.nameOf(master->second));
    } else if (!reception.anyListens) {
      review_.report(rules::noListener, spot, "{} has nothing to receive {}", name,
                     describe(message));
    } else if (!reception.anyUnderstands && message.kind == Kind::Done && send.to.wall) {
      review_.report(rules::needlessDone, spot, "DONE re-arms only a SWITCH1, and {} has none",
                     name);
    } else if (!reception.anyUnderstands) {
      review_.report(rules::messageIgnored, spot, "no class on {} takes {}", name,
                     describe(message));
    } else if (!reception.anyAccepts) {
      review_.report(rules::eventRefused, spot, "event {} is in the EVENT_MASK of nothing on {}",
                     message.event.raw, name);
    } else if (!reception.anyActs) {
      review_.report(rules::relayWithoutEvent, spot,
                     "this carries no event, so the trigger on {} will tell none of its clients",
                     name);
    } else if (message.kind == Kind::GotoStop && reception.mostStops != 0 &&
               std::cmp_greater_equal(message.number, reception.mostStops)) {
      review_.report(rules::gotoWraps, spot, "{} has only {}, so {} goes to stop {}", name,
                     counted(reception.mostStops, "stop"), describe(message),
                     message.number % reception.mostStops);
    }
  }

  const Review& review_;
  const Population& population_;
  std::map<Address, SectorIndex> masters_;
  /// Kept, because a sector can have as many senders as it has classes.
  std::map<std::tuple<Address, Kind, std::uint32_t>, Reception> receptions_;
};

} // namespace

void checkReceivers(const Review& review, const Population& population) {
  ReceiverCheck receivers{review, population};
  for (const Posting& posting : review.postings()) receivers.check(posting);
}

} // namespace adjoin
