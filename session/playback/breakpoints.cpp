#include "session/playback/breakpoints.hpp"

#include "world/inf/trace_text.hpp"

#include <algorithm>

namespace adjoin {

Breakpoint Breakpoint::onReceiver(const LoadedLevel& loadedLevel, Address address) {
  return {loadedLevel.levelAssets->addresses.describe(address)};
}

Breakpoint Breakpoint::on(const LoadedLevel& loadedLevel, const Listener& listener,
                          StopIndex stop) {
  const Address address = listeningOf(loadedLevel.program, listener)->address;
  const auto neighbours = loadedLevel.program.listenersAt(address);
  return {loadedLevel.levelAssets->addresses.describe(address),
          std::ranges::find(neighbours, listener) - neighbours.begin(), stop};
}

std::string describe(const Breakpoint& breakpoint) {
  if (breakpoint.stop)
    return fmt::format("stop {} of {}", breakpoint.stop.value(), breakpoint.address);
  return (breakpoint.listener ? "the trigger on " : "any message to ") + breakpoint.address;
}

Breakpoint parseBreakpoint(Tokens& in, const LoadedLevel& loadedLevel) {
  constexpr std::array<std::string_view, 2> kinds{"trigger", "stop"};
  const auto target = in.take("a target");
  const auto [address, problem, meant] = loadedLevel.levelAssets->addresses.find(target);
  if (!address) throw CommandError{problem};
  if (in.atEnd()) return Breakpoint::onReceiver(loadedLevel, address);

  const bool atStop = in.choose("a kind of breakpoint", kinds) == 1;
  const StopIndex stop = atStop ? StopIndex{in.wholeNumber("a stop's number")} : StopIndex{};
  in.requireEnd();
  for (const Listener& listener : loadedLevel.program.listenersAt(address)) {
    const auto* elevator = std::get_if<ElevatorIndex>(&listener);
    if (atStop ? elevator != nullptr && loadedLevel.program.elevators[*elevator].stops.has(stop)
               : std::holds_alternative<TriggerIndex>(listener)) {
      return Breakpoint::on(loadedLevel, listener, stop);
    }
  }
  throw CommandError{fmt::format("{} has no {}", target, atStop ? "such stop" : "trigger")};
}

std::optional<Breakpoint> firstHit(const std::set<Breakpoint>& breakpoints,
                                   const LoadedLevel& loadedLevel, const SimOutput& output) {
  if (breakpoints.empty()) return std::nullopt;
  std::vector<Breakpoint> passed;
  for (const TraceEntry& entry : output.trace) {
    if (entry.isAboutBody()) continue;
    passed.push_back(Breakpoint::onReceiver(loadedLevel, entry.posted.to));
    if (entry.outcome == Outcome::Fired && entry.listener) // a generator fires too
      passed.push_back(Breakpoint::on(loadedLevel, *entry.listener));
  }
  for (const auto [elevator, stop] : output.arrivals)
    passed.push_back(Breakpoint::on(loadedLevel, elevator, stop));
  const auto hit = std::ranges::find_first_of(passed, breakpoints);
  return hit == passed.end() ? std::nullopt : std::optional{*hit};
}

} // namespace adjoin
