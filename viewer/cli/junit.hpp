#pragma once

#include "formats/core/diagnostics.hpp"

#include <chrono>
#include <span>

namespace adjoin {

struct TestCaseReport {
  std::string file;
  std::chrono::duration<double> time{};
  std::vector<Diagnostic> failures;
};

[[nodiscard]] std::string junitXml(std::span<const TestCaseReport> cases);

} // namespace adjoin
