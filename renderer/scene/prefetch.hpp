#pragma once

#include "world/geometry/geometry.hpp"

#include <atomic>

/// Rasterising pushes a level out of the processor's cache. Asked for ahead of their use, many
/// sectors come back in the time that one would take.
namespace adjoin {

template <typename T> void prefetch(std::span<const T> items) {
  constexpr std::size_t lineSize = 64;
  const auto bytes = std::as_bytes(items);
  for (std::size_t at = 0; at < bytes.size(); at += lineSize) {
    __builtin_prefetch(&bytes[at]);
    std::atomic_signal_fence(
        std::memory_order_acquire); // or GCC drops the loop, as having no effect
  }
}

inline void prefetchOutline(const Geometry& geometry, SectorIndex sector) {
  prefetch(geometry.walls(sector));
  prefetch(geometry.vertices(sector));
}

} // namespace adjoin
