#pragma once

#include <cstddef>

namespace adjoin {

/// Counts the pixels that readers on this thread set out to decode, since it was made. A reader
/// that gives up on its last column returns nothing, but has done all the work.
class PixelCounter {
public:
  PixelCounter();
  [[nodiscard]] std::size_t pixels() const;

private:
  std::size_t start_;
};

} // namespace adjoin
