#pragma once

#include "formats/core/file.hpp"

#include <vector>

namespace adjoin::retro::lemmings {

/// One block of a `.tap`. How a level is laid out on a tape is not known, so none is read.
struct TapeBlock {
  std::size_t offset = 0;
  std::string description; // the block's type and length
  bool isComplete = true;  // the last block may be truncated
  bool hasValidChecksum = false;
};

/// Throws InputError when the tape is empty or exceeds a limit.
[[nodiscard]] std::vector<TapeBlock> readTape(const File& file);

} // namespace adjoin::retro::lemmings
