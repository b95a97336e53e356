#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

namespace adjoin {

/// One line of the objectives screen, and the event that completes it.
struct GolEntry {
  enum class Cause : std::uint8_t {
    Trigger, // a script's COMPLETE message
    Item,    // picking up a mission item
  };

  std::int32_t goal = 0;
  Cause cause = Cause::Trigger;
  std::int32_t number = 0; // of that message or item
  std::uint32_t line = 0;
  std::string comment; // the rest of its line, which is all that says what the goal is
};

struct Gol {
  std::vector<GolEntry> goals;
  /// A sentence for each of the first few lines that are left out, with its comment.
  std::vector<std::string> skipped;
};

/// A damaged goal is reported and left out. After a damaged header, all the goals are.
[[nodiscard]] Gol readGol(const File& file, Diagnostics& diagnostics);

} // namespace adjoin
