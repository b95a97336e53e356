#pragma once

#include <string_view>

namespace adjoin {

/// Names a kind of finding. People search for and filter on these, so they never change.
struct Code {
  std::string_view name;
  bool operator==(const Code&) const = default;
};

namespace codes {

// Any file.
inline constexpr Code unreadable{"unreadable"};
inline constexpr Code overLimit{"over-limit"};
inline constexpr Code badLine{"bad-line"};
inline constexpr Code unknownLine{"unknown-line"};
inline constexpr Code wrongCount{"wrong-count"};
inline constexpr Code missingFiles{"missing-files"};
inline constexpr Code usage{"usage"};

// Levels.
inline constexpr Code badIndex{"bad-index"};
inline constexpr Code badAdjoin{"bad-adjoin"};
inline constexpr Code noHinge{"no-hinge"};

// Scripts.
inline constexpr Code lostItem{"lost-item"};
inline constexpr Code unknownName{"unknown-name"};
inline constexpr Code unknownClass{"unknown-class"};
inline constexpr Code unknownWord{"unknown-word"};
inline constexpr Code badStop{"bad-stop"};
inline constexpr Code missingArgument{"missing-argument"};
inline constexpr Code scriptQuirk{"script-quirk"};
inline constexpr Code messageLoop{"message-loop"};
inline constexpr Code atxLoop{"atx-loop"};
inline constexpr Code unmetExpectation{"unmet-expectation"};

// Writing files and archives.
inline constexpr Code fileExists{"file-exists"};
inline constexpr Code badName{"bad-name"};
inline constexpr Code leftOut{"left-out"};

} // namespace codes
} // namespace adjoin
