#pragma once

#include "formats/core/diagnostics.hpp"
#include "script/codes.hpp"

#include <array>

namespace adjoin {

struct CheckCode {
  Code code;
  Severity severity;
};

// clang-format off
/// What the checks report. docs/checks.md explains them.
inline constexpr auto checkCodes = [] {
  using enum Severity;
  return std::to_array<CheckCode>({
    // How a script is written.
    {{"outside-item"}, Error},
    {{"incomplete-item"}, Warning},
    {{"sector-trigger-on-wall"}, Warning},
    {{"item-count-high"}, Note},
    {{"open-comment"}, Warning},
    {{"second-wait"}, Warning},
    {{"omitted-wait"}, Warning},
    {{"several-messages"}, Warning},
    {{"no-addon"}, Warning},

    // The settings of a class.
    {{"relative-ceiling"}, Note},
    {{"foreign-entity"}, Warning},
    {{"shot-mask"}, Warning},
    {{"door-stops"}, Warning},
    {{"second-door"}, Warning},
    {{"no-stops"}, Warning},
    {{"every-event"}, Note},
    {{"auto-without-rule"}, Warning},
    {{"no-center"}, Warning},
    {{"no-client"}, Warning},
    {{"no-target"}, Warning},
    {{"dead-actions"}, Warning},

    // What a script needs of the level.
    {{"duplicate-name"}, Warning},
    {{"long-name"}, Note},
    {{"no-flagged-wall"}, Warning},
    {{"mirror-not-flagged"}, Warning},
    {{"stop-inverts-sector"}, Warning},
    {{"stop-sign"}, Warning},
    {{"light-range"}, Warning},
    {{"misplaced-center"}, Warning},
    {{"swings-through-wall"}, Warning},
    {{"slides-through-wall"}, Warning},
    {{"spin-drags-wall"}, Warning},
    {{"nudge-from-inside"}, Warning},
    {{"switch-wall"}, Warning},
    {{"atx-no-stop"}, Warning},

    // Where messages go.
    {{"no-listener"}, Warning},
    {{"message-to-slave"}, Warning},
    {{"event-refused"}, Warning},
    {{"message-ignored"}, Warning},
    {{"needless-done"}, Note},
    {{"relay-without-event"}, Warning},
    {{"goto-wraps"}, Warning},

    // What can never happen.
    {{"never-enabled"}, Warning},
    {{"never-moves"}, Warning},
    {{"never-fires"}, Warning},
    {{"unreachable-stop"}, Warning},
    {{"never-closes"}, Warning},
    {{"never-rearmed"}, Note},
    {{"missing-key"}, Warning},
    {{"no-ending"}, Warning},
    {{"never-completes"}, Warning},

    // Geometry.
    {{"open-sector"}, Warning},
    {{"crossing-walls"}, Warning},
    {{"zero-length-wall"}, Note},
    {{"inside-out"}, Warning},
    {{"one-way-adjoin"}, Warning},
    {{"adjoin-gap"}, Note},
    {{"floor-above-ceiling"}, Warning},
    {{"needs-adjoin"}, Note},
    {{"duplicate-id"}, Warning},

    // Objects.
    {{"object-outside"}, Warning},
    {{"object-sector"}, Warning},
    {{"no-difficulty"}, Warning},
    {{"generator-logic"}, Warning},
    {{"no-player-start"}, Error},
    {{"no-object-file"}, Warning},

    // Files.
    {{"file-not-given"}, Note},
    {{"missing-file"}, Warning},
    {{"misspelt-file"}, Warning},
    {{"unplayable-sound"}, Warning},
    {{"empty-file"}, Warning},
    {{"missing-text"}, Warning},

    // What works here but not in the original engines.
    {{"flat-size"}, Warning},
    {{"texture-size"}, Warning},
    {{"dos-name"}, Warning},
    {{"lenient-spelling"}, Warning},
    {{"file-encoding"}, Note},

    // What works only in The Force Engine.
    {{"needs-force-engine"}, Note},
    {{"no-level-script"}, Warning},

    // Loading or running reports these too.
    {codes::misreadNumber, Warning},
    {codes::keywordColon, Warning},
    {codes::misplacedKeyword, Warning},
    {codes::unknownTrigger, Warning},
    {codes::unknownReceiver, Warning},
    {codes::longLine, Warning},
    {codes::noAngle, Warning},
    {codes::messageLoop, Error},
    {codes::atxLoop, Error},
  });
}();
// clang-format on

/// A row of `checkCodes`, written as its name. A name that is not there does not compile.
struct Rule : CheckCode {
  consteval Rule(const char* name) : CheckCode{} {
    for (std::size_t row = 0; code.name != name; ++row) CheckCode::operator=(checkCodes.at(row));
  }
};

} // namespace adjoin
