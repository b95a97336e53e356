#pragma once

#include "world/check/check_context.hpp"

namespace adjoin {

struct ElevatorReach {
  StopIndex start;
  bool enabled = false;
  bool moves = false;
  bool steered = false; // by anything but M_TRIGGER
  IndexedVector<StopIndex, std::uint8_t> arrives;
};

struct TriggerReach {
  bool enabled = false;
  bool fires = false;
  bool rearmed = false;
  EventBits incoming; // every event that it fires with
};

/// All that could ever happen in a level, and perhaps more: what is not here never happens. It
/// supposes that the player gets everywhere, and does anything any number of times in any order.
struct Reach {
  IndexedVector<ElevatorIndex, ElevatorReach> elevators;
  IndexedVector<TriggerIndex, TriggerReach> triggers;
  bool completes = false;
};

/// The listeners in `assumed` are taken to do all that they can, whatever is sent to them.
[[nodiscard]] Reach reachOf(const CheckContext& context, const std::set<Listener>& assumed = {});

/// Reports triggers that would fire one another without end.
void checkTriggerLoops(const CheckContext& context, const Reach& reach);

} // namespace adjoin
