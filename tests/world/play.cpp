#include "tests/world/play.hpp"

#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"

namespace adjoin::test {
namespace {

Played run(const Sketch& level, std::string_view scenario, bool tracing) {
  const TemporaryFolder folder;
  for (const File& file : level.files()) folder.write(file.name, file.bytes);
  Played played;
  ScenarioOptions options;
  if (tracing) options.trace = [&](const std::string& line) { played.trace += line + "\n"; };
  const auto result =
      runScenario({(folder / "test.scenario").string(), "open .\n" + lines(scenario)}, options);

  for (const Diagnostic& failure : result.failures) played.failures += describe(failure) + "\n";
  for (const Diagnostic& finding : result.findings.all()) {
    if (finding.severity != Severity::Note) played.findings += describe(finding) + "\n";
  }
  return played;
}

} // namespace

Played play(const Sketch& level, std::string_view scenario) { return run(level, scenario, true); }

std::string unmet(const Sketch& level, std::string_view scenario) {
  return run(level, scenario, false).failures;
}

World worldOf(const Sketch& level) {
  Diagnostics ignored;
  const LevelFiles files{stackOf(level.files()), {.name = "TEST", .game = level.game}};
  return World{loadLevel(loadAssets(files, {}, ignored), ignored)};
}

Command commandOf(std::string_view text) { return parseCommand(text); }

void runTicks(World& world, std::int64_t count) {
  for (SimOutput out; count > 0; --count, out.clear()) world.tick(out);
}

std::string tally(std::string_view sector, std::string_view more) {
  std::string text = "ELEVATOR MOVE_FLOOR; SPEED: 0";
  for (int height = 0; height <= 5; ++height) text += fmt::format("; STOP: {} HOLD", height);
  return onSector(sector, more.empty() ? text : fmt::format("{}; {}", text, more));
}

} // namespace adjoin::test
