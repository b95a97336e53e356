#include "formats/core/path.hpp"
#include "script/atx.hpp"
#include "session/scenario/scenario.hpp"
#include "tests/support/files.hpp"
#include "world/check/check.hpp"
#include "world/world.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

// The two levels in data/ are what an author copies from, so they must be faultless and complete.
namespace adjoin::test::demo_test {
namespace {

namespace fs = std::filesystem;

const std::string town = "data/demo";
const std::string station = "data/dark-forces";

std::shared_ptr<const LoadedLevel> loadedLevelIn(const std::string& folder, Diagnostics& findings) {
  const Library library{std::vector{sourcePath(folder)}, findings};
  const LevelFiles files{library, library.levels().front()};
  return loadLevel(loadAssets(files, {}, findings), findings);
}

std::vector<File> filesIn(const std::string& folder, const std::string& extension) {
  std::vector<File> files;
  for (const fs::path& path : fs::directory_iterator{sourcePath(folder)}) {
    if (path.extension() == toPath(extension))
      files.push_back({path.string(), readFile(path).bytes});
  }
  REQUIRE_FALSE(files.empty());
  return files;
}

template <typename Range, typename Value, typename Member>
bool includes(const Range& range, const Value& value, Member member) {
  return std::ranges::find(range, value, member) != std::ranges::end(range);
}

} // namespace

TEST_CASE("The checker finds nothing in a demo level", "[demo]") {
  Diagnostics findings;
  checkLoadedLevel(loadedLevelIn(GENERATE(town, station), findings), findings);
  CHECK(describeAll(findings) == "");
}

TEST_CASE("A demo level's scenarios pass", "[demo]") {
  for (const File& file : filesIn(GENERATE(town, station), ".scenario")) {
    INFO(file.name);
    const ScenarioResult result = runScenario(file);
    CHECK(result.expectations > 0);
    for (const Diagnostic& failure : result.failures) FAIL_CHECK(describe(failure));
  }
}

TEST_CASE("A demo level is won by walking and using alone", "[demo]") {
  const fs::path path = sourcePath(GENERATE(town, station)) / "walk.scenario";
  const File walk{path.string(), readFile(path).bytes};
  for (const char* shortcut : {"\nsend ", "\nevent ", "\ngive ", "\ngoto ", "\nexplode"}) {
    CHECK_THAT(walk.bytes, !Catch::Contains(shortcut));
  }
  const auto playback = runScenario(walk).playback;
  REQUIRE(playback);
  const World* world = std::get<const World*>(playback->simulation());
  REQUIRE(world);
  CHECK(world->complete);
}

TEST_CASE("A demo level uses every class of its game", "[demo]") {
  Diagnostics findings;
  const auto loadedLevel = loadedLevelIn(GENERATE(town, station), findings);
  const InfProgram& program = loadedLevel->program;

  // What a sector's flags imply has no line, and is no example.
  const auto written = [](const ElevatorDef& def) {
    return def.listening.line != 0 ? def.className : "";
  };
  for (const ElevatorClass& kind : loadedLevel->dialect().classes) {
    INFO(kind.name);
    CHECK(includes(program.elevators, kind.name, written));
  }

  const bool isOutlaws = loadedLevel->dialect().game == Game::Outlaws;
  for (std::size_t number = 0; number < triggerKindNames.size(); ++number) {
    INFO(triggerKindNames.at(number));
    const auto kind = static_cast<TriggerKind>(number);
    CHECK(includes(program.triggers, kind, &TriggerDef::kind) ==
          (isOutlaws || kind != TriggerKind::Glass));
  }
  for (const bool isChute : {false, true}) {
    CHECK(includes(program.teleporters, isChute, &TeleporterDef::isChute) == !isOutlaws);
  }
}

TEST_CASE("The town shows each of its ATX files, and they use every instruction", "[demo]") {
  Diagnostics findings;
  const auto loadedLevel = loadedLevelIn(town, findings);
  std::vector<AtxInstruction> instructions;
  for (const File& file : filesIn(town, ".ATX")) {
    INFO(file.name);
    CHECK(loadedLevel->levelAssets->artNames.contains(toPath(file.name).filename().string()));
    std::ranges::copy(compileAtx(file, findings).instructions, std::back_inserter(instructions));
  }
  using enum AtxInstruction::Kind;
  for (const auto kind : {Texture, Rate, Sound, Goto, Stop}) {
    CHECK(includes(instructions, kind, &AtxInstruction::kind));
  }
}

} // namespace adjoin::test::demo_test
