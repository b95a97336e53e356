#pragma once

#include <functional>
#include <ranges>
#include <span>
#include <vector>

namespace adjoin {

/// What `transform` gives for each of `items`, which it is called with in order.
template <std::ranges::sized_range Items, typename Transform>
[[nodiscard]] auto transformed(const Items& items, const Transform& transform) {
  std::vector<std::decay_t<decltype(std::invoke(transform, *std::ranges::begin(items)))>> results;
  results.reserve(std::ranges::size(items));
  for (const auto& item : items) results.push_back(std::invoke(transform, item));
  return results;
}

[[nodiscard]] std::size_t byteSizeOf(const auto&... lists) {
  return (std::span{lists}.size_bytes() + ...);
}

} // namespace adjoin
