#include "formats/core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace adjoin {
namespace {

/// glibc would hand each task's memory back to the system, and fetching it again for the next task
/// takes a sixth of the time. These are the highest values that glibc chooses by itself.
void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

/// The other threads' freed memory is of no use to the calling thread.
void releaseFreedMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

} // namespace

void runInParallel(std::size_t count, const std::function<void(std::size_t)>& run) {
  // Each thread holds one task's working memory, so this bounds the total.
  constexpr std::size_t maxThreads = 8;
  const bool hasManyTasks = count > maxThreads;
  if (hasManyTasks) keepFreedMemory();
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t task = next++; task < count; task = next++) run(task);
  };
  const auto threads =
      std::min<std::size_t>({std::thread::hardware_concurrency(), maxThreads, count});
  std::vector<std::future<void>> others;
  while (others.size() + 1 < threads)
    others.push_back(std::async(std::launch::async | std::launch::deferred, work));
  work();
  for (std::future<void>& other : others) other.get();
  if (hasManyTasks) releaseFreedMemory();
}

} // namespace adjoin
