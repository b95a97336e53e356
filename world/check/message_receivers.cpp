#include "formats/core/text.hpp"
#include "world/check/checks.hpp"

#include <algorithm>
#include <utility>

/// Whether each message, if it is sent, does anything where it arrives.
namespace adjoin {
namespace {

bool switchesMaster(MessageKind kind) {
  return kind == MessageKind::MasterOn || kind == MessageKind::MasterOff;
}

bool understands(const ElevatorDef& /*any*/, MessageKind kind) {
  return traitsOf(kind).forElevators;
}

bool understands(const TriggerDef& trigger, MessageKind kind) {
  return kind == MessageKind::Trigger || switchesMaster(kind) ||
         (kind == MessageKind::Done && trigger.kind == TriggerKind::Switch1);
}

/// Goes by the texture's name, so that a missing ATX counts too.
bool showsAtx(const Level& level, Address address) {
  const auto isAtx = [&](const TextureMapping& mapping) {
    return mapping.texture && extensionOf(level.textures[mapping.texture]) == "ATX";
  };
  return std::ranges::any_of(picturesAt(level, address), isAtx);
}

/// How the listeners at one address take a message.
struct Reception {
  bool anyListens = false;
  bool anyUnderstands = false;
  bool anyAccepts = false;
  bool anyActs = false;     // more than a trigger that would tell its clients, were there an event
  std::size_t maxStops = 0; // of the elevators that accept it
};

Reception receptionOf(const CheckContext& context, const Send& send) {
  const Message& message = send.message;
  Reception reception;
  const auto accepts = [&](const auto& def) {
    const bool understood = understands(def, message.kind);
    const bool accepted =
        understood && context.dialect.passesMask(message.event, def.listening.events);
    reception.anyListens = true;
    reception.anyUnderstands |= understood;
    reception.anyAccepts |= accepted;
    return accepted;
  };
  for (const Listener& listener : context.program.listenersAt(send.to)) {
    if (const auto* index = std::get_if<ElevatorIndex>(&listener)) {
      const ElevatorDef& elevator = context.program.elevators[*index];
      if (!accepts(elevator)) continue;
      reception.anyActs = true;
      reception.maxStops = std::max(reception.maxStops, elevator.stops.size());
    } else if (const auto* other = std::get_if<TriggerIndex>(&listener)) {
      const TriggerDef& trigger = context.program.triggers[*other];
      if (!accepts(trigger)) continue;
      // Scripts send this to a switch just to flip it.
      reception.anyActs |= message.kind != MessageKind::Trigger || !message.event.none() ||
                           trigger.clients.empty() || trigger.kind != TriggerKind::Standard;
    }
  }
  return reception;
}

class ReceiverCheck {
public:
  explicit ReceiverCheck(const CheckContext& context) : context_{context} {
    for (const ElevatorDef& elevator : context.program.elevators) {
      for (const Slave& slave : elevator.slaves) {
        masters_.try_emplace(Address::of(slave.sector), elevator.sector);
      }
    }
  }

  void check(const SentMessage& sent) {
    const Send& send = *sent.send;
    const Location location = context_.inScript(send.line, sent.from);
    if (send.to.kind == Address::Kind::System) {
      // END_LEVEL needs no client, but scripts name one all the same.
      const bool isFormality = sent.trigger != nullptr && !sent.trigger->toSystem.empty();
      if (traitsOf(send.message.kind).forSystem || isFormality) return;
      context_.report("message-ignored", location, "SYSTEM ignores {}", describe(send.message));
    } else if (send.to.sector && !needsNoListener(send) &&
               !context_.misread.lostListeners.contains(send.to)) {
      checkReception(send, location);
    }
  }

private:
  [[nodiscard]] bool needsNoListener(const Send& send) const {
    const auto [kind, event, number, bits] = send.message;
    if (traitsOf(kind).changesFlags || kind == MessageKind::SpawnLevel) return true;
    if (kind == MessageKind::Camera) return !send.to.wall;
    if (kind == MessageKind::Wakeup)
      return context_.objectFacts.followsPaths; // a path may end in any sector
    if (switchesMaster(kind))
      return !send.to.wall && context_.objectFacts.generators.contains(send.to.sector);
    return traitsOf(kind).choosesStop && context_.dialect.passesMask(event, events::animation) &&
           showsAtx(context_.level, send.to);
  }

  void checkReception(const Send& send, const Location& location) {
    const Message& message = send.message;
    const auto [known, isNew] = receptions_.try_emplace({send.to, message.kind, message.event.raw});
    if (isNew) known->second = receptionOf(context_, send);
    const Reception& reception = known->second;
    const std::string name = context_.nameOf(send.to);
    const auto master = masters_.find(send.to);
    if (!reception.anyListens && master != masters_.end()) {
      context_.report("message-to-slave", location,
                      "{} is only a slave, and passes nothing on to its master {}", name,
                      context_.nameOf(master->second));
    } else if (!reception.anyListens) {
      context_.report("no-listener", location, "{} has nothing to receive {}", name,
                      describe(message));
    } else if (!reception.anyUnderstands && message.kind == MessageKind::Done && send.to.wall) {
      context_.report("needless-done", location, "DONE re-arms only a SWITCH1, and {} has none",
                      name);
    } else if (!reception.anyUnderstands) {
      context_.report("message-ignored", location, "no class on {} takes {}", name,
                      describe(message));
    } else if (!reception.anyAccepts) {
      context_.report("event-refused", location, "event {} is in the EVENT_MASK of nothing on {}",
                      message.event.raw, name);
    } else if (!reception.anyActs) {
      context_.report("relay-without-event", location,
                      "this carries no event, so the trigger on {} will tell none of its clients",
                      name);
    } else if (message.kind == MessageKind::GotoStop && reception.maxStops != 0 &&
               std::cmp_greater_equal(message.number, reception.maxStops)) {
      context_.report("goto-wraps", location, "{} has only {}, so {} goes to stop {}", name,
                      counted(reception.maxStops, "stop"), describe(message),
                      message.number % reception.maxStops);
    }
  }

  const CheckContext& context_;
  std::map<Address, SectorIndex> masters_;
  /// A cache, because a sector can have as many senders as it has classes.
  std::map<std::tuple<Address, MessageKind, std::uint32_t>, Reception> receptions_;
};

} // namespace

void checkMessageReceivers(const CheckContext& context) {
  ReceiverCheck receivers{context};
  for (const SentMessage& sent : context.sentMessages()) receivers.check(sent);
}

} // namespace adjoin
