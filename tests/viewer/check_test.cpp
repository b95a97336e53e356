#include "tests/support/archives.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <set>

namespace adjoin::test::check_test {
namespace {

using Catch::Contains;

struct Workshop {
  TemporaryFolder folder;

  explicit Workshop(const std::string& items = {}) {
    for (const File& file : Sketch{Game::Outlaws, items}.files())
      folder.write(file.name, file.bytes);
  }
  [[nodiscard]] Finished check(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "check");
    return runAdjoin(arguments, folder.path());
  }
};

TEST_CASE("check finds nothing in the demo") {
  const auto [status, out, err] = Workshop{}.check({});
  CHECK(status == 0);
  CHECK(out + err == "0 errors, 0 warnings and 0 notes in 1 level\n");
}

TEST_CASE("check shows an error with its line and a caret, and fails unless it is silenced") {
  const Workshop shop{onSector("A", "ELEVATOR CHANGE_LIGHT; \tSLAVE: LOBY 0 \x1B[2J")};
  const Finished plain = shop.check({"TEST.INF"});
  CHECK(plain.status == 1);
  CHECK_THAT(plain.out, Catch::StartsWith("TEST.INF:6:9: error: line dropped: no sector is called "
                                          "'LOBY'; did you mean 'LOBBY'? [unknown-sector]\n"
                                          "    SLAVE: LOBY 0 ?[2J\n"
                                          "           ^\n"));
  const Finished silenced =
      shop.check({"TEST.INF", "--ignore", "unknown-sector", "file-not-given"});
  CHECK(silenced.status == 0);
  CHECK(silenced.out == "0 errors, 0 warnings and 0 notes in 1 level\n");
  const Finished misspelt = shop.check({"TEST.INF", "--ignore", "unknown-secter"});
  CHECK(misspelt.status == 2);
  CHECK_THAT(misspelt.err, Contains("did you mean 'unknown-sector'?"));
}

TEST_CASE("check folds repeats, but not with --all or in JSON") {
  const Workshop shop{
      onSector("B", "TRIGGER" + replaced(std::string(1200, '@'), "@", "; CLIENT: C"))};
  CHECK_THAT(shop.check({"."}).out,
             Contains("... and 1198 more like this") && Contains("0 errors, 1200 warnings"));
  CHECK_THAT(shop.check({".", "--all"}).out, Contains("TEST.INF:1205:1: warning"));
  const auto findings = nlohmann::json::parse(
      shop.check({"TEST.INF", "--json", "--ignore", "file-not-given,every-event"}).out)["findings"];
  REQUIRE(findings.size() == 1200);
  CHECK(findings[0] == nlohmann::json{{"severity", "warning"},
                                      {"code", "no-listener"},
                                      {"file", "TEST.INF"},
                                      {"line", 6},
                                      {"column", 1},
                                      {"sector", 1},
                                      {"message", "C has nothing to receive M_TRIGGER"}});
}

TEST_CASE("check sums up the game's files in one line, and lists them in JSON") {
  const Workshop shop;
  CHECK_THAT(shop.check({".", "--all"}).out, Contains("and 1 note in 1 level"));
  const auto findings = nlohmann::json::parse(shop.check({".", "--json"}).out)["findings"];
  REQUIRE(findings.size() == 1);
  CHECK(findings[0]["files"] == nlohmann::json{"WALL", "FLOOR", "UNUSED"});
}

TEST_CASE("check reads all of a level that is larger than a script may be") {
  const Workshop shop;
  const std::string level = readFile(shop.folder / "TEST.LVT").bytes;
  shop.folder.write("TEST.LVT", '#' + std::string(17 << 20, '-') + '\n' +
                                    replaced(level, "AMBIENT", "ambient"));
  const auto [status, out, err] = shop.check({"."});
  CHECK(status == 0);
  CHECK_THAT(out, Contains("[lenient-spelling]\n    ambient 10\n    ^\n"));
}

TEST_CASE("check takes a lone ATX, and prints no control from a file's name") {
  const Workshop shop;
#ifdef _WIN32 // which allows no escape in a name, but does allow a delete
  const std::string name = "a\x7F.atx";
#else
  const std::string name = "a\x1B.atx";
#endif
  shop.folder.write(name, lines("ATX 1.0; INST 3; TEXTURE A.PCX; STPO; GOTO 0"));
  const auto [status, out, err] = shop.check({name});
  CHECK(status == 1);
  CHECK_THAT(out, Contains("a?.atx:5:1: error: the loop") && Contains("did you mean 'STOP'?") &&
                      Contains("A.PCX is missing") && Contains("in 1 ATX file"));
}

TEST_CASE("A level that cannot be opened is an error beside others, and unusable alone") {
  const Workshop shop;
  shop.folder.write("RUIN.LVT", "nonsense");
  const Finished all = shop.check({"."});
  CHECK(all.status == 1);
  CHECK_THAT(all.out, Contains("RUIN.LVT:1:1: error: is not a level") && Contains("in 2 levels"));
  CHECK(shop.check({".", "--level", "TEST"}).status == 0);
  const Finished alone = shop.check({".", "--level", "RUIN"});
  CHECK(alone.status == 2);
  CHECK(alone.out.empty());
}

TEST_CASE("check on a folder of missions finds what checking each alone does") {
  const TemporaryFolder folder;
  std::vector<std::string> names;
  for (int mission = 10; mission < 22; ++mission) {
    const std::string script =
        onSector("A", fmt::format("ELEVATOR MOVE_FLOOR; SLAVE: NO{}", mission));
    names.push_back(fmt::format("{}.zip", mission));
    folder.write(names.back(), zipOf({{"M.GOB", gobOf(Sketch{Game::DarkForces, script}.files())}}));
  }
  const auto findingsIn = [&](const std::string& path) {
    return nlohmann::json::parse(runAdjoin({"check", path, "--json"}, folder.path()).out)
        .at("findings")
        .get<std::multiset<nlohmann::json>>();
  };
  std::multiset<nlohmann::json> alone;
  for (const std::string& name : names) alone.merge(findingsIn((folder / name).string()));
  CHECK(alone.size() >= names.size());
  CHECK((findingsIn(folder.path().string()) == alone));
}

TEST_CASE("Released missions can be completed, and give a page of findings", "[shared]") {
  const Workshop shop;
  for (const auto& mission : listFolder(sharedPath("corpus/dark-forces/missions"))) {
    CAPTURE(mission);
    const auto [status, out, err] = shop.check({mission.string()});
    // One names a stop before declaring it, and so loses that line.
    CHECK(status == (mission.filename() == "bglory_modern.zip" ? 1 : 0));
    CHECK_THAT(out, !Contains("[never-completes]") && !Contains("[missing-key]"));
    CHECK(std::ranges::count(out, '\n') < 100);
  }
}

} // namespace
} // namespace adjoin::test::check_test
