#pragma once

#include "world/happenings.hpp"
#include "world/stage/stage.hpp"

/// The words for a trace, the same on the command line and in the viewer.
namespace adjoin {

/// "MOVE_FLOOR on LIFT (line 12)".
[[nodiscard]] std::string describe(const Stage& stage, const Listener& listener);
/// "NEXT_STOP to LIFT".
[[nodiscard]] std::string describeMessage(const Stage& stage, const Envelope& envelope);
/// "from stop 1 of PUMP (line 30), after #4".
[[nodiscard]] std::string describeCause(const Stage& stage, const Envelope& envelope);
/// "MOVE_FLOOR (line 12) ignored it: its master is off".
[[nodiscard]] std::string describeOutcome(const Stage& stage, const TraceEntry& entry);
/// All of the above on one line, with the time.
[[nodiscard]] std::string describe(const Stage& stage, const TraceEntry& entry);

/// "lines 4, 9", cut short when there are many.
[[nodiscard]] std::string describeLines(std::span<const std::uint32_t> lines);

/// Null for a teleporter, which has no masks.
[[nodiscard]] const Listening* listeningOf(const InfProgram& program, const Listener& listener);

} // namespace adjoin
