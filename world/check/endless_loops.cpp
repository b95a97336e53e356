#include "world/check/checks.hpp"
#include "world/check/reachability.hpp"

/// Loops that would hang the game, in INF and in ATX.
namespace adjoin {
namespace {

/// An M_TRIGGER that is passed on within one tick: where it goes, and its event.
using Relay = std::pair<Address, std::uint32_t>;

struct Hop {
  Relay to;
  Location location;
};

class RelayGraph {
public:
  RelayGraph(const CheckContext& context, const Reach& reach) : context_{context}, reach_{reach} {
    for (const SentMessage& sent : context.sentMessages()) {
      if (sent.trigger != nullptr && sent.send->message.kind == MessageKind::MasterOff) {
        switchedOff_.insert(sent.send->to);
      }
    }
  }

  /// Depth first, on a stack of its own because a chain can be as long as the script.
  void search(const Relay& root) {
    std::vector<std::pair<Relay, std::vector<Hop>>> path;
    const auto visit = [&](const Relay& relay) {
      if (isOnPath_.try_emplace(relay, true).second) path.emplace_back(relay, hopsFrom(relay));
    };
    for (visit(root); !path.empty();) {
      auto& [relay, hops] = path.back();
      if (hops.empty()) {
        isOnPath_[relay] = false;
        path.pop_back();
        continue;
      }
      const Hop hop = hops.back();
      hops.pop_back();
      if (const auto known = isOnPath_.find(hop.to); known != isOnPath_.end() && known->second) {
        context_.report("message-loop", hop.location,
                        "this fires the trigger on {}, which leads back here; the game would hang",
                        context_.nameOf(hop.to.first));
      }
      visit(hop.to);
    }
  }

private:
  /// Leaves out any trigger that might refuse the second time round.
  [[nodiscard]] bool alwaysFires(TriggerIndex index) const {
    const TriggerDef& def = context_.program.triggers[index];
    // Dark Forces disables a switch only after its clients have answered.
    const bool disablesItself = context_.dialect.queuesMessages &&
                                def.kind != TriggerKind::Standard &&
                                def.kind != TriggerKind::Toggle;
    return reach_.triggers[index].fires && !disablesItself && !def.listening.lock &&
           !switchedOff_.contains(def.listening.address);
  }

  [[nodiscard]] std::vector<Hop> hopsFrom(const Relay& relay) const {
    const EventBits event{relay.second};
    std::vector<Hop> hops;
    for (const Listener& listener : context_.program.listenersAt(relay.first)) {
      const auto* index = std::get_if<TriggerIndex>(&listener);
      if (index == nullptr || !alwaysFires(*index)) continue;
      const TriggerDef& def = context_.program.triggers[*index];
      if (!context_.dialect.passesMask(event, def.listening.events)) continue;
      for (const auto& [send, mask] : def.clients) {
        if (send.message.kind != MessageKind::Trigger || !mask.has(event)) continue;
        hops.push_back(
            {{send.to, send.message.event.raw}, context_.inScript(send.line, relay.first)});
      }
    }
    return hops;
  }

  const CheckContext& context_;
  const Reach& reach_;
  std::set<Address> switchedOff_;
  std::map<Relay, bool> isOnPath_;
};

} // namespace

void checkTriggerLoops(const CheckContext& context, const Reach& reach) {
  RelayGraph graph{context, reach};
  for (const TriggerIndex index : context.program.triggers.indices()) {
    for (const auto& [send, mask] : context.program.triggers[index].clients) {
      if (send.message.kind == MessageKind::Trigger && mask.has(reach.triggers[index].incoming)) {
        graph.search({send.to, send.message.event.raw});
      }
    }
  }
}

void checkAtxLoops(const AtxProgram& program, const Reporter& reporter) {
  // GOTO_STOP can enter at any instruction, so every loop counts.
  IndexedVector<InstructionIndex, std::uint8_t> seen(program.instructions.size());
  for (const InstructionIndex first : program.instructions.indices()) {
    if (!program.instructions[first].hangs || seen[first] != 0) continue;
    InstructionIndex last = first;
    for (auto at = first; seen[at] == 0; at = program.successor(at)) {
      seen[at] = 1;
      last = std::max(last, at);
    }
    const Place start = program.syntax->placeOf(program.instructions[first].line);
    const Place end = program.syntax->placeOf(program.instructions[last].line);
    reporter
        .report("atx-loop", {program.file, end.at, {}, end.range},
                "the loop from line {} to here has no TEXTURE or STOP; the game would hang",
                start.at.line)
        .related.push_back({program.file, start, "the start of the loop"});
  }
}

} // namespace adjoin
