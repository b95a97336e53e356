#include "world/check/reachability.hpp"

#include "world/check/obstacles.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

/// Every bit that is not left to scripts, less the two that belong to the other kind of address.
EventBits worldEventsAt(Address address) {
  EventBits bits{0xFFFF};
  bits.clear(address.wall ? events::enter | events::leave : events::crossFront | events::crossBack);
  return bits;
}

/// `number` may be -1.
StopIndex wrapped(std::int64_t number, std::size_t count) {
  return StopIndex{(static_cast<std::size_t>(number) + count) % count};
}

/// How an elevator can be made to move, beyond what ElevatorReach tells.
struct MotionFacts {
  bool leavesHolds = false;     // off any HOLD
  bool departs = false;         // from some stop, unasked
  bool jumps = false;           // to a stop out of turn, which can leave its cursor anywhere
  bool reachesAllStops = false; // to every stop
  bool terminated = false;      // at load
  bool messagesItself = false;
  Obstacles obstacles;
  std::vector<Message> deferred; // until it is enabled
};

class ReachabilityAnalysis {
public:
  explicit ReachabilityAnalysis(const CheckContext& context)
      : context_{context}, program_{context.program}, motionFacts_(program_.elevators.size()),
        deferredEvents_(program_.triggers.size()) {
    reach_.elevators.resize(program_.elevators.size());
    reach_.triggers.resize(program_.triggers.size());
  }

  Reach run(const std::set<Listener>& assumed) && {
    for (const StartUpStep& step : program_.startUp) {
      if (step.jumpTo) reach_.elevators[step.elevator].start = step.jumpTo;
    }
    for (const ElevatorIndex index : program_.elevators.indices()) {
      prepare(index);
      applyWorldEvents(index, program_.elevators[index].listening);
    }
    for (const TriggerIndex index : program_.triggers.indices()) {
      applyWorldEvents(index, program_.triggers[index].listening);
    }
    for (const SectorIndex sector : context_.objectFacts.triggeredByGame)
      post({Address::of(sector)});
    for (const Listener& listener : assumed) assume(listener);

    while (!pendingMessages_.empty() || !arrivals_.empty()) {
      for (const auto& [index, stop] : std::exchange(arrivals_, {})) arrive(index, stop);
      for (const Send& send : std::exchange(pendingMessages_, {})) deliver(send);
    }
    return std::move(reach_);
  }

private:
  void assume(const Listener& listener) {
    if (const auto* elevator = std::get_if<ElevatorIndex>(&listener)) {
      enable(*elevator);
      reachAllStops(*elevator);
      reach_.elevators[*elevator].steered = true;
    } else if (const auto* trigger = std::get_if<TriggerIndex>(&listener)) {
      receive(*trigger, {MessageKind::MasterOn});
      fire(*trigger, EventBits::all());
    }
  }

  /// Gives a listener the events that the player or an enemy can raise with no help from a script.
  template <typename ListenerIndex>
  void applyWorldEvents(ListenerIndex index, const Listening& listening) {
    if (listening.enabled) enable(index);
    const EventBits heard = listening.events & worldEventsAt(listening.address);
    if (!heard.none()) receive(index, {.event = heard});

    const SectorBits enemiesOperate = context_.level.dialect->sector.enemiesOperate;
    if (enemiesOperate.none() || !listening.entities.has(context_.dialect.entityOf(Actor::Enemy))) {
      return;
    }
    if (std::is_same_v<ListenerIndex, TriggerIndex> ||
        context_.mayHave(listening.address.sector, enemiesOperate)) {
      receive(index, {}); // an enemy bumps into it
    }
  }

  void post(const Send& send) {
    const Message& message = send.message;
    if (posted_.emplace(send.to, message.kind, message.event.raw, message.number).second) {
      pendingMessages_.push_back(send);
    }
  }

  void deliver(const Send& send) {
    reach_.completes |= send.message.kind == MessageKind::EndLevel;
    const auto offer = [&](auto index, const Listening& listening) {
      if (context_.dialect.passesMask(send.message.event, listening.events)) {
        receive(index, send.message);
      }
    };
    for (const Listener& listener : program_.listenersAt(send.to)) {
      std::visit(
          Overloaded{
              [&](ElevatorIndex index) { offer(index, program_.elevators[index].listening); },
              [&](TriggerIndex index) { offer(index, program_.triggers[index].listening); },
              [](TeleporterIndex) {}},
          listener);
    }
  }

  [[nodiscard]] bool lacks(std::optional<ItemId> item) const {
    return item && !context_.objectFacts.offers(*item);
  }

  void enable(TriggerIndex index) {
    reach_.triggers[index].enabled = true;
    if (const auto event = std::exchange(deferredEvents_[index], {})) fire(index, *event);
  }

  void receive(TriggerIndex index, const Message& message) {
    const TriggerDef& def = program_.triggers[index];
    if (message.kind == MessageKind::MasterOn ||
        (message.kind == MessageKind::Done && def.kind == TriggerKind::Switch1)) {
      reach_.triggers[index].rearmed = true;
      enable(index);
    }
    if (message.kind != MessageKind::Trigger || lacks(def.listening.requiredItem())) return;
    if (reach_.triggers[index].enabled) return fire(index, message.event);
    deferredEvents_[index] = deferredEvents_[index].value_or(EventBits{}) | message.event;
  }

  void fire(TriggerIndex index, EventBits event) {
    TriggerReach& self = reach_.triggers[index];
    if (std::exchange(self.fires, true) && (self.incoming | event) == self.incoming) return;
    self.incoming.set(event);
    for (const Client& client : program_.triggers[index].clients) {
      if (client.mask.has(event)) post(client.send);
    }
    for (const Send& send : program_.triggers[index].toSystem) post(send);
  }

  void prepare(ElevatorIndex index) {
    const ElevatorDef& def = program_.elevators[index];
    MotionFacts& facts = motionFacts_[index];
    ElevatorReach& self = reach_.elevators[index];
    self.arrives.resize(def.stops.size());
    facts.obstacles = {context_, def, self.start};
    facts.terminated = self.start && !facts.obstacles.mayBlockAtLoad() &&
                       def.stops[self.start].wait.kind == Wait::Kind::Terminate;

    // Where delivery is immediate, a GOTO_STOP can come back before the stop is left.
    const auto mayComeBack = [&](const Send& send) {
      return send.to == def.listening.address ||
             (send.message.kind == MessageKind::Trigger && !send.message.event.none());
    };
    facts.messagesItself =
        !context_.dialect.queuesMessages && std::ranges::any_of(def.stops, [&](const Stop& stop) {
          return std::ranges::any_of(stop.sends, mayComeBack);
        });
  }

  void enable(ElevatorIndex index) {
    ElevatorReach& self = reach_.elevators[index];
    if (std::exchange(self.enabled, true) || motionFacts_[index].terminated) return;
    const auto& stops = program_.elevators[index].stops;
    if (!self.start || (motionFacts_[index].obstacles.mayBlockAtLoad() &&
                        stops[wrapped(self.start.value() - 1, stops.size())].wait.endsByItself())) {
      reachAllStops(index); // it has no stop to rest at, or may not get there
    } else if (stops[self.start].wait.endsByItself()) {
      motionFacts_[index].departs = true;
      reachStop(index, self.start.value() + 1);
    }
    for (const Message& message : std::exchange(motionFacts_[index].deferred, {}))
      receive(index, message);
  }

  void receive(ElevatorIndex index, const Message& message) {
    const ElevatorDef& def = program_.elevators[index];
    if (message.kind == MessageKind::MasterOn) return enable(index);
    if (motionFacts_[index].terminated) return;
    if (lacks(def.key) && message.event != events::passesKeys) return;
    if (message.kind == MessageKind::Trigger && lacks(def.listening.requiredItem())) return;
    if (!reach_.elevators[index].enabled) return motionFacts_[index].deferred.push_back(message);

    switch (message.kind) {
    case MessageKind::Trigger: return trigger(index);
    case MessageKind::GotoStop: jump(index, message.number); break;
    case MessageKind::NextStop: // during travel, each of these three can skip a stop
    case MessageKind::PrevStop:
    case MessageKind::Complete: reachAllStops(index); break;
    default: return;
    }
    reach_.elevators[index].steered = true;
  }

  void trigger(ElevatorIndex index) {
    const ElevatorDef& def = program_.elevators[index];
    const ElevatorReach& self = reach_.elevators[index];
    if (def.mode == TriggerMode::Advance || !self.start) return reachAllStops(index);
    if (def.mode == TriggerMode::Last) {
      // It turns back from its cursor, which this leaves behind.
      if (motionFacts_[index].obstacles.mayBlock(def.stops.back())) reachAllStops(index);
      return jump(index, -1);
    }
    if (std::exchange(motionFacts_[index].leavesHolds, true)) return;
    for (const StopIndex stop : def.stops.indices()) {
      const bool leaves = self.arrives[stop] != 0 && !def.stops[stop].wait.isFinal();
      if (leaves || stop == self.start) reachStop(index, stop.value() + 1);
    }
    reachAllStopsIfCursorUnknown(index);
  }

  void jump(ElevatorIndex index, std::int32_t number) {
    motionFacts_[index].jumps = true;
    reachStop(index, std::max(number, -1));
    reachAllStopsIfCursorUnknown(index);
  }

  void reachAllStopsIfCursorUnknown(ElevatorIndex index) {
    const MotionFacts& facts = motionFacts_[index];
    if (facts.jumps && (facts.leavesHolds || facts.departs || facts.messagesItself))
      reachAllStops(index);
  }

  void reachAllStops(ElevatorIndex index) {
    reach_.elevators[index].moves = true;
    if (std::exchange(motionFacts_[index].reachesAllStops, true)) return;
    for (const StopIndex stop : program_.elevators[index].stops.indices())
      reachStop(index, stop.value());
  }

  void reachStop(ElevatorIndex index, std::int64_t number) {
    ElevatorReach& self = reach_.elevators[index];
    if (self.arrives.empty()) return;
    const StopIndex stop = wrapped(number, self.arrives.size());
    self.moves = true;
    if (std::exchange(self.arrives[stop], 1) == 0) arrivals_.emplace_back(index, stop);
  }

  void arrive(ElevatorIndex index, StopIndex reached) {
    const Stop& stop = program_.elevators[index].stops[reached];
    MotionFacts& facts = motionFacts_[index];
    if (facts.obstacles.mayBlockAtLoad()) reachAllStops(index);
    if (facts.obstacles.mayBlock(stop)) reachStop(index, reached.value() - 1);
    reach_.completes |= stop.wait.kind == Wait::Kind::Complete;
    if (stop.wait.isFinal()) return;
    for (const Send& send : stop.sends) post(send);
    facts.departs |= stop.wait.endsByItself();
    if (facts.leavesHolds || stop.wait.endsByItself()) reachStop(index, reached.value() + 1);
    reachAllStopsIfCursorUnknown(index);
  }

  const CheckContext& context_;
  const InfProgram& program_;
  Reach reach_;
  IndexedVector<ElevatorIndex, MotionFacts> motionFacts_;
  IndexedVector<TriggerIndex, std::optional<EventBits>> deferredEvents_;
  std::set<std::tuple<Address, MessageKind, std::uint32_t, std::int32_t>> posted_;
  std::vector<Send> pendingMessages_;
  std::vector<std::pair<ElevatorIndex, StopIndex>> arrivals_;
};

} // namespace

Reach reachOf(const CheckContext& context, const std::set<Listener>& assumed) {
  return ReachabilityAnalysis{context}.run(assumed);
}

} // namespace adjoin
