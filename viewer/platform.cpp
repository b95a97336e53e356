#include "viewer/platform.hpp"

#include <sys/resource.h>

#include <ctime>

namespace adjoin::platform {

std::filesystem::path demoFolder() { return std::filesystem::path{ADJOIN_DATA_DIR} / "demo"; }

std::chrono::nanoseconds processTime() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds{now.tv_sec} + std::chrono::nanoseconds{now.tv_nsec};
}

double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace adjoin::platform
