#pragma once

#include "formats/core/codes.hpp"

/// What compiling and running a script find. docs/checks.md explains them.
namespace adjoin::codes {

// The items of an INF.
inline constexpr Code itemCountLow{"item-count-low"};
inline constexpr Code tooManyItems{"too-many-items"};
inline constexpr Code unknownItemKind{"unknown-item-kind"};
inline constexpr Code missingSeq{"missing-seq"};
inline constexpr Code missingClass{"missing-class"};
inline constexpr Code missingSeqend{"missing-seqend"};
inline constexpr Code unknownClass{"unknown-class"};
inline constexpr Code classInLine{"class-in-line"};
inline constexpr Code elevatorOnWall{"elevator-on-wall"};

// The words of an INF.
inline constexpr Code unknownKeyword{"unknown-keyword"};
inline constexpr Code keywordColon{"keyword-colon"};
inline constexpr Code misplacedKeyword{"misplaced-keyword"};
inline constexpr Code missingArgument{"missing-argument"};
inline constexpr Code unknownTrigger{"unknown-trigger"};
inline constexpr Code unknownMessage{"unknown-message"};
inline constexpr Code spaceBeforeBracket{"space-before-bracket"};
inline constexpr Code unknownWait{"unknown-wait"};
inline constexpr Code unknownKey{"unknown-key"};

// What an INF refers to.
inline constexpr Code unknownSector{"unknown-sector"};
inline constexpr Code unknownWall{"unknown-wall"};
inline constexpr Code unknownReceiver{"unknown-receiver"};
inline constexpr Code badStart{"bad-start"};
inline constexpr Code stopNotDeclared{"stop-not-declared"};
inline constexpr Code stopWraps{"stop-wraps"};
inline constexpr Code badSoundSlot{"bad-sound-slot"};
inline constexpr Code badAddon{"bad-addon"};

// What an INF says but the game does not do.
inline constexpr Code masterOn{"master-on"};
inline constexpr Code entityMaskNumber{"entity-mask-number"};
inline constexpr Code relativeSpin{"relative-spin"};
inline constexpr Code noAngle{"no-angle"};
inline constexpr Code foreignClass{"foreign-class"};
inline constexpr Code sentAsTrigger{"sent-as-trigger"};
inline constexpr Code ignoredEvent{"ignored-event"};
inline constexpr Code messageLoop{"message-loop"};

// ATX.
inline constexpr Code atxHeader{"atx-header"};
inline constexpr Code atxRoom{"atx-room"};
inline constexpr Code atxEmpty{"atx-empty"};
inline constexpr Code atxSkippedLine{"atx-skipped-line"};
inline constexpr Code atxRate{"atx-rate"};
inline constexpr Code atxJump{"atx-jump"};
inline constexpr Code atxLoop{"atx-loop"};

} // namespace adjoin::codes
