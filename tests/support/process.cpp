#include "tests/support/process.hpp"

#include <thread>

namespace adjoin::test {

Finished runToEnd(const std::vector<std::string>& words, const std::filesystem::path& folder) {
  Process process{words, folder};
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{30};
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
  }
  return true;
}

} // namespace adjoin::test
