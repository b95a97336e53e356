#include "tests/support/process.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include <regex>

namespace adjoin::test::command_line_test {
namespace {

using Catch::Contains;
using Catch::EndsWith;
using Catch::StartsWith;
using Json = nlohmann::json;

/// A folder with a copy of the demo in `demo`.
struct Workspace : TemporaryFolder {
  Workspace() { std::filesystem::copy(sourcePath("data/demo"), *this / "demo"); }
  [[nodiscard]] Finished run(const std::vector<std::string>& arguments) const {
    return runAdjoin(arguments, path());
  }
  [[nodiscard]] std::string read(const std::string& name) const {
    return readFile(*this / name).bytes;
  }
};

} // namespace

TEST_CASE("shot needs no display, and shows the scripts at any time") {
  const Workspace here;
  const auto creekAt = [&](const std::string& time) {
    const Finished run = here.run({"shot", "--pose=-20,8,106,90,-40", "--size", "160x100", "--time",
                                   time, "-o", "creek.png"});
    CHECK(run.status == 0);
    CHECK(run.out + run.err == "");
    return here.read("creek.png");
  };
  const std::string start = creekAt("0");
  CHECK(start.substr(1, 3) + start.substr(16, 8) == std::string{"PNG\0\0\0\xA0\0\0\0\x64", 11});
  CHECK((creekAt("0") == start));
  CHECK((creekAt("0.5") != start));
}

TEST_CASE("Missing art costs one line, and a damaged level that still opens gives warnings") {
  const Workspace here;
  here.write("bare/DEMO.LVT", here.read("demo/DEMO.LVT"));
  Finished run = here.run({"shot", "bare", "--size", "64x40", "-o", "a.png"});
  CHECK(run.status == 0);
  CHECK(std::ranges::count(run.err, '\n') == 1);
  CHECK_THAT(run.err, Contains("placeholders stand in for"));

  here.write("bare/DEMO.LVT", here.read("demo/DEMO.LVT").substr(0, 50'000));
  run = here.run({"shot", "bare", "--size", "64x40", "-o", "a.png"});
  CHECK(run.status == 0);
  CHECK(std::regex_search(run.err, std::regex{R"(DEMO.LVT:\d+:\d+: warning: NUMSECTORS says)"}));
}

TEST_CASE("What cannot be handled gives one message and status 2") {
  const Workspace here;
  here.write("empty/notes.txt", "nothing");
  here.write("junk.lvt", "hello");
  const auto [arguments, message] = GENERATE(table<std::vector<std::string>, std::string>({
      {{"info", "absent.lab"}, "absent.lab: error: cannot read"},
      {{"info", "empty"}, "holds no Outlaws level"},
      {{"info", "junk.lvt"}, "junk.lvt:1: error: is not a level"},
      {{"info", "demo", "--level", "7"}, "no level '7' among DEMO"},
      {{"shoot", "demo"}, "did you mean 'shot'?"},
      {{"shot", "--pose", "1,2,3", "-o", "a.png"}, "is not a pose"},
      {{"shot", "--pose", "1,2,3,4,5,@9999", "-o", "a.png"}, "names sector @9999"},
      {{"shot", "--size", "0x9", "-o", "a.png"}, "is not a size"},
      {{"shot", "-o", "demo/DEMO.INF"}, "was not replaced"},
      {{"shot", "-o", "absent/a.png"}, "cannot write"},
      {{"test", "empty"}, "holds no .scenario"},
  }));
  const Finished run = here.run(arguments);
  CHECK(run.status == 2);
  CHECK(run.out.empty());
  CHECK_THAT(run.err, Contains(message));
  CHECK(std::ranges::count(run.err, '\n') == 1);
}

#ifndef _WIN32 // which always has a display
TEST_CASE("The viewer says when there is no display") {
  const auto [status, out, err] = Workspace{}.run({"demo"});
  CHECK(status == 2);
  CHECK(out.empty());
  CHECK_THAT(err, Contains("there is no display"));
  CHECK(std::ranges::count(err, '\n') == 1);
}
#endif

TEST_CASE("info counts what the files hold, and says where each comes from") {
  const Workspace here;
  here.write("patch/sky.pcx", here.read("demo/SKY.PCX"));
  const auto level =
      Json::parse(here.run({"info", "demo", "patch", "--json"}).out).at("levels").at(0);
  const auto lines = [&](const std::string& file, const std::string& start) {
    const auto text = here.read(file);
    const std::regex pattern{"\n *" + start};
    return std::distance(std::sregex_iterator{text.begin(), text.end(), pattern}, {});
  };
  CHECK(level["name"] == "DEMO");
  CHECK(level["kind"] == "outlaws");
  CHECK(level["title"] == "Lantern Creek");
  CHECK(level["sectors"] == lines("demo/DEMO.LVT", "SECTOR "));
  CHECK(level["walls"] == lines("demo/DEMO.LVT", "WALL:"));
  CHECK(level["inf_items"] == lines("demo/DEMO.INF", "ITEM:"));
  CHECK(level["objects"] == lines("demo/DEMO.OBT", "NAME:"));
  CHECK(level["files"]["SKY.PCX"] == "patch");
  CHECK(level["files"]["SAND.PCX"] == "demo");
}

TEST_CASE("info lists a level that cannot open, so that --level counts as it does") {
  const Workspace here;
  here.write("demo/BROKEN.LEV", "hello");
  here.write("bricks/a.ron", "(number: 1, matrix: [])");
  here.write("bricks/b.ron", "(number: 2, matrix: [");
  const auto [path, kind] =
      GENERATE(table<std::string, std::string>({{"demo", "dark-forces"}, {"bricks", "breakout"}}));
  const Finished all = here.run({"info", path, "--json"});
  CHECK(all.status == 0);
  const auto levels = Json::parse(all.out).at("levels");
  REQUIRE(levels.size() == 2);
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const Json& level = levels[i];
    CHECK(level.at("position") == i + 1);
    const Finished one = here.run({"info", path, "--json", "--level", std::to_string(i + 1)});
    if (level.contains("error")) {
      CHECK((level.at("kind") == kind && level.at("sectors") == 0));
      CHECK(one.status == 2);
      CHECK_THAT(one.err, Contains(level.at("error").get<std::string>()));
    } else {
      CHECK(Json::parse(one.out).at("levels").at(0) == level);
    }
  }
  CHECK_THAT(here.run({"info", path}).out, Contains("(" + kind + ")\n   cannot be opened\n"));
}

TEST_CASE("test counts files, and reports as text, as a trace and as JUnit XML") {
  const Workspace here;
  here.write("cases/deep/good.scenario",
             "open ../../demo\nevent 32 on GATE by player\nwait 1\nexpect texts = [801]\n");
  here.write("cases/wrong.scenario",
             "open ../demo\nexpect GATE.ceiling = 5\nexpect complete = \"<yes>\"\n");
  here.write("cases/malformed.scenario", "open ../demo\nexpcet complete = no\n");
  const Finished run = here.run({"test", "cases", "--trace", "--junit", "results.xml"});

  CHECK(run.status == 1);
  CHECK_THAT(run.out, EndsWith("\n1 passed, 2 failed\n"));
  CHECK_THAT(
      run.out,
      Contains("wrong.scenario:2: error: at 0 s, GATE.ceiling: expected 5 +- 0.01, found 0"));
  CHECK_THAT(
      run.out,
      Contains("malformed.scenario:2: error: 'expcet' is not a command; did you mean 'expect'?"));
  CHECK_THAT(run.out, Contains("ignored it: it is locked until item 101"));
  CHECK_THAT(here.read("results.xml"),
             Contains(R"(tests="3" failures="2")") && Contains("&#60;yes&#62;"));
}

TEST_CASE("The demo's scenarios pass, the walk from start to exit among them") {
  const Finished run = runAdjoin({"test", "data/demo"}, sourcePath(""));
  CHECK_THAT(withSlashes(run.out),
             Contains("ok   data/demo/walk.scenario") && EndsWith(" passed, 0 failed\n"));
}

TEST_CASE("bench prints every figure") {
  const Workspace here;
  here.write("poses.txt", "# two views\n0 5.5 10 0 0\n0,5.5,40,90,10\n");
  const auto figures = Json::parse(here.run({"bench", "demo", "--poses", "poses.txt", "--size",
                                             "64x40", "--frames", "2", "--json"})
                                       .out);
  CHECK(figures.at("level_bytes") == here.read("demo/DEMO.LVT").size());
  for (const char* key : {"parse_ms", "first_frame_ms", "frame_cpu_ms", "scene_ms", "draw_calls",
                          "tick_us", "reload_ms", "peak_mb"}) {
    CHECK(figures.at(key) > 0);
  }
}

TEST_CASE("--help and --version answer on standard output") {
  const Workspace here;
  CHECK_THAT(here.run({"--version"}).out, StartsWith("adjoin 0."));
  CHECK_THAT(here.run({"--help"}).out, Contains("shot") && Contains("bench"));
  CHECK_THAT(here.run({"shot", "--help"}).out, Contains("--pose"));
}

TEST_CASE("Pictures of real missions reach the pass mark against the reference renderer",
          "[shared]") {
  const Finished run =
      runToEnd({"python3", sharedPath("tools/compare-frames").string(), adjoinProgram(),
                sharedPath("frames").string(), sharedPath("corpus/dark-forces/missions").string()},
               sourcePath(""));
  std::smatch score;
  INFO(run.out << run.err);
  REQUIRE(std::regex_search(
      run.out, score, std::regex{R"(frames (\d+) median (\S+) worst (\S+) at-least-95 (\d+))"}));
  CHECK(std::stod(score[2]) >= 97.5);
  CHECK(std::stod(score[3]) >= 85);
  CHECK(std::stod(score[4]) >= 0.9 * std::stod(score[1]));
}

} // namespace adjoin::test::command_line_test
