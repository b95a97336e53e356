#include "viewer/session/breakpoints.hpp"

#include "world/inf/trace_text.hpp"

#include <algorithm>

namespace adjoin {

Breakpoint Breakpoint::onReceiver(const Stage& stage, Address address) {
  return {stage.scenery->addresses.describe(address)};
}

Breakpoint Breakpoint::on(const Stage& stage, const Listener& listener, StopIndex stop) {
  const Address address = listeningOf(stage.program, listener)->address;
  const auto neighbours = stage.program.listenersAt(address);
  return {stage.scenery->addresses.describe(address),
          std::ranges::find(neighbours, listener) - neighbours.begin(), stop};
}

std::string describe(const Breakpoint& breakpoint) {
  if (breakpoint.stop)
    return fmt::format("stop {} of {}", breakpoint.stop.value(), breakpoint.address);
  return (breakpoint.listener ? "the trigger on " : "any message to ") + breakpoint.address;
}

void Breakpoints::toggle(const Breakpoint& breakpoint) {
  if (all_.erase(breakpoint) == 0) all_.insert(breakpoint);
}

std::optional<Breakpoint> Breakpoints::firstHit(const Stage& stage,
                                                const Happenings& happenings) const {
  if (all_.empty()) return std::nullopt;
  std::vector<Breakpoint> passed;
  for (const TraceEntry& entry : happenings.trace) {
    passed.push_back(Breakpoint::onReceiver(stage, entry.envelope.to));
    if (entry.outcome == Outcome::Fired) passed.push_back(Breakpoint::on(stage, *entry.listener));
  }
  for (const auto [elevator, stop] : happenings.arrivals)
    passed.push_back(Breakpoint::on(stage, elevator, stop));
  const auto hit = std::ranges::find_if(passed, [&](const Breakpoint& each) { return has(each); });
  return hit == passed.end() ? std::nullopt : std::optional{*hit};
}

} // namespace adjoin
