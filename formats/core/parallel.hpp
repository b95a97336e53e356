#pragma once

#include "formats/core/ranges.hpp"

#include <future>

namespace adjoin {

/// Calls `run` with each number below `count`, on several threads, and waits for them all. Where no
/// thread can be started, as in the browser, the calling thread does all the work.
void runInParallel(std::size_t count, const std::function<void(std::size_t)>& run);

/// As `transformed`, but on several threads. When items fail, it throws what the first one threw.
template <std::ranges::sized_range Items, typename Transform>
[[nodiscard]] auto transformedInParallel(const Items& items, const Transform& transform) {
  auto tasks = transformed(items, [&](const auto& item) {
    return std::async(std::launch::deferred, std::cref(transform), item);
  });
  runInParallel(tasks.size(), [&](std::size_t task) { tasks[task].wait(); });
  std::vector<decltype(tasks.front().get())> results;
  results.reserve(tasks.size());
  for (auto& task : tasks) results.push_back(task.get());
  return results;
}

} // namespace adjoin
