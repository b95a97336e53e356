#pragma once

#include "tests/support/files.hpp"

#include <cstdint>
#include <functional>

namespace adjoin::test {

/// A program that runs in `folder`, and is ended with this object if it has not ended by then.
class Process {
public:
  Process(const std::vector<std::string>& words, const std::filesystem::path& folder);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Returns the exit status.
  int wait();
  [[nodiscard]] std::string out() const { return readFile(logs_ / "out").bytes; }
  [[nodiscard]] std::string err() const { return readFile(logs_ / "err").bytes; }

private:
  TemporaryFolder logs_;
  std::intptr_t id_ = 0; // or on Windows, the handle
};

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

[[nodiscard]] Finished runToEnd(const std::vector<std::string>& words,
                                const std::filesystem::path& folder);
/// Runs the built program, with no display.
[[nodiscard]] Finished runAdjoin(std::vector<std::string> arguments,
                                 const std::filesystem::path& folder);
[[nodiscard]] std::string adjoinProgram();

/// Whether `condition` comes true within a generous time.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace adjoin::test
