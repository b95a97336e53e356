#pragma once

#include <cstddef>

namespace adjoin {

/// Counts the pixels that readers on this thread have allocated since construction. A reader that
/// fails on its last column returns nothing, but its work must still be counted.
class PixelCounter {
public:
  PixelCounter();
  [[nodiscard]] std::size_t pixels() const;

private:
  std::size_t start_;
};

} // namespace adjoin
