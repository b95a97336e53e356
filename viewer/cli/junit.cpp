#include "viewer/cli/junit.hpp"

#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

std::string escaped(const std::string& text) {
  std::string result;
  for (const char c : printable(text)) {
    const bool isMarkup = std::string_view{"&<>\"\t"}.find(c) != std::string_view::npos;
    result += isMarkup ? fmt::format("&#{};", int{c}) : std::string{c};
  }
  return result;
}

} // namespace

std::string junitXml(std::span<const TestCaseReport> cases) {
  const auto failed =
      std::ranges::count_if(cases, [](const auto& each) { return !each.failures.empty(); });
  std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                                "  <testsuite name=\"adjoin\" tests=\"{}\" failures=\"{}\">\n",
                                cases.size(), failed);
  for (const TestCaseReport& each : cases) {
    xml += fmt::format(R"(    <testcase classname="scenario" name="{}" time="{:.3f}">)",
                       escaped(each.file), each.time.count());
    if (!each.failures.empty()) {
      xml +=
          fmt::format("\n      <failure message=\"{}\">", escaped(each.failures.front().message));
      for (const Diagnostic& failure : each.failures) xml += escaped(describe(failure)) + "\n";
      xml += "</failure>\n    ";
    }
    xml += "</testcase>\n";
  }
  return xml + "  </testsuite>\n</testsuites>\n";
}

} // namespace adjoin
