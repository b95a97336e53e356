#pragma once

#include "script/commands/tokens.hpp"
#include "world/loading/loaded_level.hpp"
#include "world/sim_output.hpp"

namespace adjoin {

/// A place to pause. It holds names and not lines, so that it outlives an edit of the script.
struct Breakpoint {
  std::string address;
  std::optional<std::size_t> listener; // its place among those at the address; nothing: any message
  StopIndex stop;                      // with an elevator

  [[nodiscard]] static Breakpoint onReceiver(const LoadedLevel& loadedLevel, Address address);
  /// On a trigger's firing, or on an elevator's arrival at `stop`.
  [[nodiscard]] static Breakpoint on(const LoadedLevel& loadedLevel, const Listener& listener,
                                     StopIndex stop = {});
  auto operator<=>(const Breakpoint&) const = default;
};

[[nodiscard]] std::string describe(const Breakpoint& breakpoint);

/// What follows `break` in the console: `TARGET`, `TARGET trigger` or `TARGET stop N`. Throws
/// CommandError.
[[nodiscard]] Breakpoint parseBreakpoint(Tokens& in, const LoadedLevel& loadedLevel);

/// The first of `breakpoints` that `output` has passed.
[[nodiscard]] std::optional<Breakpoint> firstHit(const std::set<Breakpoint>& breakpoints,
                                                 const LoadedLevel& loadedLevel,
                                                 const SimOutput& output);

} // namespace adjoin
