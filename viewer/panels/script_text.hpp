#pragma once

#include "world/loading/loaded_level.hpp"

namespace adjoin {

/// A run of a script's line that is shown in one way.
struct ScriptSpan {
  enum class Kind : std::uint8_t { Plain, Comment, KeywordName, ItemKeyword, Number, AddressLink };
  Kind kind = Kind::Plain;
  std::string text; // in UTF-8, with spaces for tabs
  Address target;   // of a link
};

/// The line as its game cuts it up, with its addresses looked up. Lines count from 1.
[[nodiscard]] std::vector<ScriptSpan> spansOf(const LoadedLevel& level, std::uint32_t line);

} // namespace adjoin
