#include "formats/core/file_kinds.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/text/xml.hpp"
#include "session/scenario/scenario.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

/// Links to folders are not followed, since they can form a loop. Throws InputError.
void findScenarios(const fs::path& folder, std::vector<fs::path>& found) {
  for (const fs::path& path : listFolder(folder)) {
    if (isHiddenOrBackup(path.filename().string())) continue;
    if (!isFolder(path)) {
      if (extensionOf(path.string()) == "SCENARIO") found.push_back(path);
    } else if (!isLink(path)) {
      findScenarios(path, found);
    }
  }
}

std::vector<fs::path> scenariosIn(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found)
    throw InputError{codes::unreadable, path.string(), "there is no such file or folder"};
  if (!fs::is_directory(status)) return {path};
  std::vector<fs::path> found;
  findScenarios(path, found);
  if (found.empty()) throw InputError{codes::usage, path.string(), "holds no .scenario file"};
  return found;
}

struct TestCaseReport {
  std::string file;
  std::chrono::duration<double> time{};
  std::vector<Diagnostic> failures;
};

std::string junitXml(std::span<const TestCaseReport> cases) {
  const auto failed =
      std::ranges::count_if(cases, [](const auto& each) { return !each.failures.empty(); });
  std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                                "  <testsuite name=\"adjoin\" tests=\"{}\" failures=\"{}\">\n",
                                cases.size(), failed);
  for (const TestCaseReport& each : cases) {
    xml += fmt::format(R"(    <testcase classname="scenario" name="{}" time="{:.3f}">)",
                       xmlEscaped(each.file), each.time.count());
    if (!each.failures.empty()) {
      xml += fmt::format("\n      <failure message=\"{}\">",
                         xmlEscaped(each.failures.front().message));
      for (const Diagnostic& failure : each.failures) xml += xmlEscaped(describe(failure)) + "\n";
      xml += "</failure>\n    ";
    }
    xml += "</testcase>\n";
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

TestCaseReport runOne(const fs::path& path, bool trace, InputFiles& inputs) {
  const auto start = std::chrono::steady_clock::now();
  ScenarioOptions options{.demo = platform::demoFolder(), .onRead = inputs.readCallback()};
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
  InputFiles inputs{scenarios};
  inputs.requireNotAmong(options.junit);
  requireReplaceable(options.junit, "XML");

  const auto reports =
      transformed(scenarios, [&](auto& path) { return runOne(path, options.trace, inputs); });
  const auto passed =
      std::ranges::count_if(reports, [](const auto& report) { return report.failures.empty(); });
  fmt::print("{} passed, {} failed\n", passed, std::ssize(reports) - passed);
  inputs.requireNotAmong(options.junit);
  if (!options.junit.empty()) writeFile(options.junit, junitXml(reports));
  return passed == std::ssize(reports) ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace adjoin
