#pragma once

#include <string_view>

namespace adjoin {

/// Names a kind of finding. People search for and filter on these, so they never change.
struct Code {
  std::string_view name;
  bool operator==(const Code&) const = default;
};

/// What loading and running find. docs/checks.md explains them.
namespace codes {

// Any file.
inline constexpr Code unreadable{"unreadable"};
inline constexpr Code overLimit{"over-limit"};
inline constexpr Code missingHeader{"missing-header"};
inline constexpr Code badLine{"bad-line"};
inline constexpr Code unknownLine{"unknown-line"};
inline constexpr Code misreadNumber{"misread-number"};
inline constexpr Code longLine{"long-line"};
inline constexpr Code wrongCount{"wrong-count"};
inline constexpr Code missingFiles{"missing-files"};
inline constexpr Code hiddenFile{"hidden-file"};
inline constexpr Code utf8Text{"utf8-text"};

// Levels.
inline constexpr Code badVertex{"bad-vertex"};
inline constexpr Code badTexture{"bad-texture"};
inline constexpr Code badAdjoin{"bad-adjoin"};
inline constexpr Code adjoinOrder{"adjoin-order"};
inline constexpr Code noHinge{"no-hinge"};

// Objects, goals and models.
inline constexpr Code unknownObjectClass{"unknown-object-class"};
inline constexpr Code badObjectData{"bad-object-data"};
inline constexpr Code objectCount{"object-count"};
inline constexpr Code badGoal{"bad-goal"};
inline constexpr Code badModelIndex{"bad-model-index"};
inline constexpr Code unknownShading{"unknown-shading"};
inline constexpr Code emptyPath{"empty-path"};

// The items of an INF.
inline constexpr Code itemCountLow{"item-count-low"};
inline constexpr Code tooManyItems{"too-many-items"};
inline constexpr Code unknownItemKind{"unknown-item-kind"};
inline constexpr Code missingSeq{"missing-seq"};
inline constexpr Code missingClass{"missing-class"};
inline constexpr Code missingSeqend{"missing-seqend"};
inline constexpr Code unknownClass{"unknown-class"};
inline constexpr Code classInLine{"class-in-line"};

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

// Commands and scenarios. These and the rest never come from `adjoin check`.
inline constexpr Code usage{"usage"};
inline constexpr Code unknownName{"unknown-name"};
inline constexpr Code unmetExpectation{"unmet-expectation"};

// Writing files and archives.
inline constexpr Code fileExists{"file-exists"};
inline constexpr Code readOnly{"read-only"};
inline constexpr Code badName{"bad-name"};
inline constexpr Code leftOut{"left-out"};
inline constexpr Code guessedPalette{"guessed-palette"};
inline constexpr Code levelHasErrors{"level-has-errors"};

} // namespace codes
} // namespace adjoin
