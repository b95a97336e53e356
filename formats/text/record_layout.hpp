#pragma once

#include "formats/text/record.hpp"

#include <span>
#include <string>
#include <vector>

namespace adjoin {

/// The values of a LinePattern, for code that goes through a table at run time.
struct RecordLayout {
  std::string keywords;     // those that lead the line, to name it by
  std::string types;        // a letter for each value in a Record; a version is "ii"
  std::size_t required = 0; // how many of them must be there
};

[[nodiscard]] std::vector<RecordLayout> layoutsOf(std::span<const LinePattern> table);

/// The record as the games write it, without a line break. Its words must be plain ones.
[[nodiscard]] std::string formatRecord(LinePattern pattern, const Record& record);

} // namespace adjoin
