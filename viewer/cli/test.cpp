#include "formats/core/text.hpp"
#include "viewer/cli/junit.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"
#include "world/scenario/scenario.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> scenariosIn(const fs::path& path) {
  if (!fs::is_directory(path)) {
    if (!fs::exists(path))
      throw InputError{codes::unreadable, path.string(), "there is no such file or folder"};
    return {path};
  }
  std::vector<fs::path> found;
  for (const auto& item : fs::recursive_directory_iterator{path}) {
    const auto name = item.path().filename().string();
    if (extensionOf(name) == "SCENARIO" && !name.starts_with("._") && !item.is_directory())
      found.push_back(item.path());
  }
  if (found.empty()) throw InputError{codes::usage, path.string(), "holds no .scenario file"};
  std::ranges::sort(found);
  return found;
}

TestCaseReport runOne(const fs::path& path, bool trace) {
  const auto start = std::chrono::steady_clock::now();
  ScenarioOptions options{.demo = platform::demoFolder()};
  if (trace) options.trace = [](const std::string& line) { fmt::print("{}\n", line); };
  ScenarioResult result;
  try {
    result = runScenario(readFile(path), options);
  } catch (const InputError& error) {
    result.failures.push_back(error.diagnostic());
  }

  std::fflush(stdout);
  // A warning may be the very reason for a failure. Otherwise it is only noise here.
  printFindings(result.findings, result.passed() && !trace ? Severity::Error : Severity::Warning);
  for (const Diagnostic& failure : result.failures) fmt::print("{}\n", describe(failure));
  fmt::print("{} {} ({})\n", result.passed() ? "ok  " : "FAIL", printable(path.string()),
             counted(result.expectations, "expectation"));
  return {path.string(), std::chrono::steady_clock::now() - start, std::move(result.failures)};
}

} // namespace

ExitStatus runTests(const TestOptions& options) {
  std::vector<fs::path> scenarios;
  for (const fs::path& path : options.paths)
    std::ranges::move(scenariosIn(path), std::back_inserter(scenarios));
  requireReplaceable(options.junit, "XML");

  std::vector<TestCaseReport> reports;
  reports.reserve(scenarios.size());
  for (const fs::path& scenario : scenarios) reports.push_back(runOne(scenario, options.trace));
  const auto passed =
      std::ranges::count_if(reports, [](const auto& report) { return report.failures.empty(); });
  fmt::print("{} passed, {} failed\n", passed, std::ssize(reports) - passed);
  if (!options.junit.empty()) writeFile(options.junit, junitXml(reports));
  return passed == std::ssize(reports) ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace adjoin
