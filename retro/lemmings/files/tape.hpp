#pragma once

#include "formats/core/file.hpp"

#include <vector>

namespace adjoin::lemmings {

/// One block of a `.tap`. How a level is laid out on a tape is not known, so none is read.
struct TapeBlock {
  std::size_t offset = 0;
  std::string description; // what it is, and its length
  bool isComplete = true;  // the last may be cut short
  bool hasValidChecksum = false;
};

/// Throws InputError when it is empty or past a limit.
[[nodiscard]] std::vector<TapeBlock> readTape(const File& file);

} // namespace adjoin::lemmings
