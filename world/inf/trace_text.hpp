#pragma once

#include "world/loading/loaded_level.hpp"
#include "world/sim_output.hpp"

/// The words for a trace.
namespace adjoin {

/// How events, masks and items are given: by the script's numbers, or in words.
enum class Wording : std::uint8_t { Script, Plain };

/// "MOVE_FLOOR on LIFT (line 12)".
[[nodiscard]] std::string describe(const LoadedLevel& loadedLevel, const Listener& listener);
/// "NEXT_STOP to LIFT".
[[nodiscard]] std::string describeMessage(const LoadedLevel& loadedLevel,
                                          const PostedMessage& posted, Wording wording);
/// "from stop 1 of PUMP (line 30), after #4".
[[nodiscard]] std::string describeCause(const LoadedLevel& loadedLevel, const PostedMessage& posted,
                                        Wording wording);
/// "MOVE_FLOOR (line 12) ignored it: its master is off".
[[nodiscard]] std::string describeOutcome(const LoadedLevel& loadedLevel, const TraceEntry& entry,
                                          Wording wording);
/// All of the above on one line, with the time.
[[nodiscard]] std::string describe(const LoadedLevel& loadedLevel, const TraceEntry& entry,
                                   Wording wording = Wording::Script);

/// "lines 4, 9", cut short when there are many.
[[nodiscard]] std::string describeLines(std::span<const std::uint32_t> lines);

/// Null for a teleporter, which has no masks.
[[nodiscard]] const Listening* listeningOf(const InfProgram& program, const Listener& listener);

} // namespace adjoin
