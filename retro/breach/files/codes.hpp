#pragma once

#include "formats/core/codes.hpp"

#include <array>

/// Breach's diagnostic codes, which docs/breach-files.md explains.
namespace adjoin::codes {

// Reading.
inline constexpr Code guessedFloors{"guessed-floors"};
inline constexpr Code damagedScenario{"damaged-scenario"};

// Checking.
inline constexpr Code noEntry{"no-entry"};
inline constexpr Code extraEntry{"extra-entry"};
inline constexpr Code noGoal{"no-goal"};
inline constexpr Code emptyGoal{"empty-goal"};
inline constexpr Code impossibleGoal{"impossible-goal"};
inline constexpr Code unreachableGoal{"unreachable-goal"};
inline constexpr Code deadLift{"dead-lift"};
inline constexpr Code deadTransporter{"dead-transporter"};
inline constexpr Code strayRecord{"stray-record"};
inline constexpr Code unknownTile{"unknown-tile"};
inline constexpr Code unknownKind{"unknown-kind"};

inline constexpr std::array ofBreach{
    guessedFloors, damagedScenario, noEntry,         extraEntry, noGoal,
    emptyGoal,     impossibleGoal,  unreachableGoal, deadLift,   deadTransporter,
    strayRecord,   unknownTile,     unknownKind};

} // namespace adjoin::codes
