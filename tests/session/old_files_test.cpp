#include "formats/archive/archive.hpp"
#include "formats/outlaws/forms.hpp"
#include "session/project/project.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <array>

// Files that release 0.2.0 wrote for its 3D demo.
namespace adjoin::test::old_files_test {

TEST_CASE("A scenario that 0.2.0 recorded passes on today's demo") {
  File scenario = readFile(sourcePath("tests/stored-0.2.0/adjoin-DEMO-1.scenario"));
  scenario.bytes = replaced(scenario.bytes, "../adjoin/data/demo", "../../data/demo");
  const ScenarioResult result = runScenario(scenario);
  for (const Diagnostic& failure : result.failures) FAIL_CHECK(describe(failure));
  CHECK(result.expectations == 11);
  CHECK(result.commands.size() == 5);
}

TEST_CASE("An LVB and an OBB that 0.2.0 converted open whole") {
  const std::array paths{sourcePath("data/demo"), sourcePath("tests/stored-0.2.0/converted.zip")};
  Diagnostics found;
  const Project project{paths, found};
  const auto details = project.choose("", found).details({}, found);
  for (const Diagnostic& finding : found.all()) {
    if (finding.severity != Severity::Note) FAIL_CHECK(describe(finding));
  }
  // As `adjoin info` of 0.2.0 counted them.
  CHECK(details.at("sectors").get<int>() == 288);
  CHECK(details.at("walls").get<int>() == 2097);
  CHECK(details.at("textures").get<int>() == 101);
  CHECK(details.at("objects").get<int>() == 71);

  const Source zip = openZip(paths.back());
  const File level = zip.find("DEMO.LVB")->read();
  const File objects = zip.find("DEMO.OBB")->read();
  CHECK((toLvb({"DEMO.LVT", toLvt(level)}) == level.bytes));
  CHECK((toObb({"DEMO.OBT", toObt(objects)}) == objects.bytes));
}

} // namespace adjoin::test::old_files_test
