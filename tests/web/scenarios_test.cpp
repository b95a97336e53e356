#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::scenarios_test {

TEST_CASE("Every shipped scenario passes as WebAssembly") {
  int count = 0;
  for (const auto& item : std::filesystem::recursive_directory_iterator{sourcePath("data")}) {
    if (item.path().extension() != ".scenario") continue;
    ++count;
    const ScenarioResult result = runScenario(readFile(item.path()), {sourcePath("data/demo")});
    for (const Diagnostic& failure : result.failures) FAIL_CHECK(describe(failure));
    CHECK(result.passed());
  }
  CHECK(count > 0);
}

} // namespace adjoin::test::scenarios_test
