#pragma once

#include "formats/core/diagnostics.hpp"
#include "script/codes.hpp"

#include <span>

namespace adjoin {

/// A kind of finding that only the checker looks for.
struct Rule {
  Code code;
  Severity severity;
};

/// Every code that the checker can report, loading's included.
[[nodiscard]] std::span<const std::string_view> checkerCodes();

/// docs/checks.md explains them.
namespace rules {

// How a script is written.
inline constexpr Rule outsideItem{{"outside-item"}, Severity::Error};
inline constexpr Rule incompleteItem{{"incomplete-item"}, Severity::Warning};
inline constexpr Rule itemCountHigh{{"item-count-high"}, Severity::Note};
inline constexpr Rule openComment{{"open-comment"}, Severity::Warning};
inline constexpr Rule secondWait{{"second-wait"}, Severity::Warning};
inline constexpr Rule omittedWait{{"omitted-wait"}, Severity::Warning};
inline constexpr Rule severalMessages{{"several-messages"}, Severity::Warning};
inline constexpr Rule noAddon{{"no-addon"}, Severity::Warning};

// The settings of a class.
inline constexpr Rule relativeCeiling{{"relative-ceiling"}, Severity::Note};
inline constexpr Rule foreignEntity{{"foreign-entity"}, Severity::Warning};
inline constexpr Rule shotMask{{"shot-mask"}, Severity::Warning};
inline constexpr Rule doorStops{{"door-stops"}, Severity::Warning};
inline constexpr Rule secondDoor{{"second-door"}, Severity::Warning};
inline constexpr Rule noStops{{"no-stops"}, Severity::Warning};
inline constexpr Rule everyEvent{{"every-event"}, Severity::Note};
inline constexpr Rule autoWithoutRule{{"auto-without-rule"}, Severity::Warning};
inline constexpr Rule noCenter{{"no-center"}, Severity::Warning};
inline constexpr Rule noClient{{"no-client"}, Severity::Warning};
inline constexpr Rule noTarget{{"no-target"}, Severity::Warning};
inline constexpr Rule deadActions{{"dead-actions"}, Severity::Warning};

// What a script needs of the level.
inline constexpr Rule duplicateName{{"duplicate-name"}, Severity::Warning};
inline constexpr Rule longName{{"long-name"}, Severity::Note};
inline constexpr Rule noFlaggedWall{{"no-flagged-wall"}, Severity::Warning};
inline constexpr Rule mirrorNotFlagged{{"mirror-not-flagged"}, Severity::Warning};
inline constexpr Rule stopInvertsSector{{"stop-inverts-sector"}, Severity::Warning};

// Where messages go.
inline constexpr Rule noListener{{"no-listener"}, Severity::Warning};
inline constexpr Rule messageToSlave{{"message-to-slave"}, Severity::Warning};
inline constexpr Rule eventRefused{{"event-refused"}, Severity::Warning};
inline constexpr Rule messageIgnored{{"message-ignored"}, Severity::Warning};
inline constexpr Rule needlessDone{{"needless-done"}, Severity::Note};
inline constexpr Rule relayWithoutEvent{{"relay-without-event"}, Severity::Warning};
inline constexpr Rule gotoWraps{{"goto-wraps"}, Severity::Warning};

// What can never happen.
inline constexpr Rule neverEnabled{{"never-enabled"}, Severity::Warning};
inline constexpr Rule neverMoves{{"never-moves"}, Severity::Warning};
inline constexpr Rule neverFires{{"never-fires"}, Severity::Warning};
inline constexpr Rule unreachableStop{{"unreachable-stop"}, Severity::Warning};
inline constexpr Rule neverCloses{{"never-closes"}, Severity::Warning};
inline constexpr Rule neverRearmed{{"never-rearmed"}, Severity::Note};
inline constexpr Rule missingKey{{"missing-key"}, Severity::Warning};
inline constexpr Rule noEnding{{"no-ending"}, Severity::Warning};
inline constexpr Rule neverCompletes{{"never-completes"}, Severity::Warning};

// Geometry.
inline constexpr Rule openSector{{"open-sector"}, Severity::Warning};
inline constexpr Rule crossingWalls{{"crossing-walls"}, Severity::Warning};
inline constexpr Rule zeroLengthWall{{"zero-length-wall"}, Severity::Note};
inline constexpr Rule insideOut{{"inside-out"}, Severity::Warning};
inline constexpr Rule oneWayAdjoin{{"one-way-adjoin"}, Severity::Warning};
inline constexpr Rule adjoinGap{{"adjoin-gap"}, Severity::Note};
inline constexpr Rule floorAboveCeiling{{"floor-above-ceiling"}, Severity::Warning};
inline constexpr Rule needsAdjoin{{"needs-adjoin"}, Severity::Note};

// Objects.
inline constexpr Rule objectOutside{{"object-outside"}, Severity::Warning};
inline constexpr Rule objectSector{{"object-sector"}, Severity::Warning};
inline constexpr Rule noPlayerStart{{"no-player-start"}, Severity::Error};
inline constexpr Rule noObjectFile{{"no-object-file"}, Severity::Warning};

// Files.
inline constexpr Rule fileNotGiven{{"file-not-given"}, Severity::Note};
inline constexpr Rule missingFile{{"missing-file"}, Severity::Warning};
inline constexpr Rule unplayableSound{{"unplayable-sound"}, Severity::Warning};
inline constexpr Rule emptyFile{{"empty-file"}, Severity::Warning};
inline constexpr Rule missingText{{"missing-text"}, Severity::Warning};

// What works here but not in the original engines.
inline constexpr Rule flatSize{{"flat-size"}, Severity::Warning};
inline constexpr Rule textureSize{{"texture-size"}, Severity::Warning};
inline constexpr Rule dosName{{"dos-name"}, Severity::Warning};
inline constexpr Rule lenientSpelling{{"lenient-spelling"}, Severity::Warning};
inline constexpr Rule fileEncoding{{"file-encoding"}, Severity::Note};

// Loading or running reports these too.
inline constexpr Rule misreadNumber{codes::misreadNumber, Severity::Warning};
inline constexpr Rule keywordColon{codes::keywordColon, Severity::Warning};
inline constexpr Rule misplacedKeyword{codes::misplacedKeyword, Severity::Warning};
inline constexpr Rule unknownTrigger{codes::unknownTrigger, Severity::Warning};
inline constexpr Rule unknownReceiver{codes::unknownReceiver, Severity::Warning};
inline constexpr Rule longLine{codes::longLine, Severity::Warning};
inline constexpr Rule noAngle{codes::noAngle, Severity::Warning};
inline constexpr Rule messageLoop{codes::messageLoop, Severity::Error};
inline constexpr Rule atxLoop{codes::atxLoop, Severity::Error};

} // namespace rules
} // namespace adjoin
