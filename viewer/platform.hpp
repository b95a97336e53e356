#pragma once

#include <chrono>
#include <filesystem>

/// All that depends on the operating system.
namespace adjoin::platform {

/// The folder of the level that opens when no path is given.
[[nodiscard]] std::filesystem::path demoFolder();

/// Processor time used so far, over all threads.
[[nodiscard]] std::chrono::nanoseconds processTime();
[[nodiscard]] double peakMegabytes();

} // namespace adjoin::platform
