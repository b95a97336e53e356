#pragma once

#include "formats/text/record.hpp"

#include <span>
#include <string>
#include <vector>

namespace adjoin {

/// The values of a LinePattern, for code that goes through a table at run time.
struct RecordLayout {
  std::string keywords;     // the leading keywords, for messages
  std::string types;        // a letter for each value in a Record; a version is "ii"
  std::size_t required = 0; // how many values are mandatory
};

[[nodiscard]] std::vector<RecordLayout> layoutsOf(std::span<const LinePattern> table);

/// The record as the games write it, without a line break. No word may hold a space or '#'.
[[nodiscard]] std::string formatRecord(LinePattern pattern, const Record& record);

} // namespace adjoin
