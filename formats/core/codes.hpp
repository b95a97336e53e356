#pragma once

#include <string_view>

namespace adjoin {

/// Names a kind of finding. People search for and filter on these, so they never change.
struct Code {
  std::string_view name;
  bool operator==(const Code&) const = default;
};

/// The codes that every layer uses. Each layer keeps the rest in a codes.hpp of its own.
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

// Arguments. These and the rest never come from `adjoin check`.
inline constexpr Code usage{"usage"};

// Writing files and archives.
inline constexpr Code fileExists{"file-exists"};
inline constexpr Code readOnly{"read-only"};
inline constexpr Code badName{"bad-name"};
inline constexpr Code leftOut{"left-out"};
inline constexpr Code guessedPalette{"guessed-palette"};

} // namespace codes
} // namespace adjoin
