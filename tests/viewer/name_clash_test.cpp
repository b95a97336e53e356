#include "formats/core/path.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace adjoin::test::name_clash_test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using Files = std::vector<File>;
using Words = std::vector<std::string>;

/// A level called TEST whose room A has this ceiling.
Files level(double ceiling, Game game = Game::DarkForces, const std::string& items = {}) {
  Sketch sketch{game, items};
  sketch.rooms.front().ceiling = ceiling;
  return sketch.files();
}

Files brokenLevel() { return level(10, Game::DarkForces, onSector("NOWHERE", "ELEVATOR BASIC")); }

Files in(const std::string& folder, Files files) {
  for (File& file : files) file.name = folder + "/" + file.name;
  return files;
}

Files operator+(Files a, const Files& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Files only(const std::string& name, Files files) {
  std::erase_if(files, [&](const File& file) { return file.name != name; });
  REQUIRE(files.size() == 1);
  return files;
}

struct Downloads : TemporaryFolder {
  void add(const Files& files) const {
    for (const File& file : files) write(file.name, file.bytes);
  }
  [[nodiscard]] Finished run(const Words& words) const {
    const auto [status, out, err] = runAdjoin(words, path());
    return {status, withSlashes(out), withSlashes(err)};
  }
  /// One key of each level that `info` lists.
  [[nodiscard]] Words listed(Words paths, const char* key = "source") const {
    paths.insert(paths.begin(), {"info", "--json"});
    const auto json = nlohmann::json::parse(runAdjoin(paths, path()).out);
    Words values;
    for (const auto& each : json.at("levels")) values.push_back(withSlashes(each.at(key)));
    return values;
  }
  [[nodiscard]] bool opensWithCeiling(const std::string& opening, double ceiling) const {
    write("t.scenario", fmt::format("open {}\nexpect A.ceiling = {}\n", opening, ceiling));
    return run({"test", "t.scenario"}).status == 0;
  }
};

} // namespace

TEST_CASE("Every mission that is named is checked, though its level has another's name",
          "[clash]") {
  const Downloads home;
  home.add({{"bad.zip", zipOf(brokenLevel())}, {"bad.gob", gobOf(brokenLevel())}});
  home.add({{"good.zip", zipOf(level(20))}, {"good.gob", gobOf(level(20))}});
  home.add(in("bad", brokenLevel()) + in("good", level(20)));
  const auto [bad, good] =
      GENERATE(table<std::string, std::string>({{"bad.zip", "good.zip"},
                                                {"bad.gob", "good.gob"},
                                                {"bad.zip", "good"},
                                                {"bad", "good.gob"},
                                                {"bad", "good"},
                                                {"bad/TEST.LEV", "good/TEST.LEV"}}));
  CAPTURE(bad, good);
  const Finished check = home.run({"check", bad, good});
  CHECK(check.status == 1);
  CHECK_THAT(check.out, Contains("NOWHERE") && Contains("in 2 levels"));
  CHECK(home.opensWithCeiling(bad + " " + good, 20));
  CHECK(home.opensWithCeiling(bad + " " + good + " --level 1", 10));
}

TEST_CASE("Named missions do not lend one another files, but a patch takes what it lacks",
          "[clash]") {
  const Downloads home;
  home.add({{"bad.zip", zipOf(brokenLevel())},
            {"scriptless.zip", zipOf(only("TEST.LEV", level(20)) + only("TEST.O", level(20)))},
            {"patch.zip", zipOf(only("TEST.LEV", level(20)))}});
  CHECK(home.run({"check", "bad.zip", "scriptless.zip", "--level", "2"}).status == 0);
  CHECK_THAT(home.run({"check", "bad.zip", "patch.zip", "--level", "2"}).out,
             Contains("NOWHERE") && Contains("is read with patch.zip/TEST.LEV"));
}

TEST_CASE("A folder's loose level and its archives' namesakes are all listed", "[clash]") {
  const Downloads home;
  home.add(in("d", level(30)) + Files{{"d/a.pk3", zipOf(level(10))},
                                      {"d/b.gobx", zipOf({{"B.GOB", gobOf(level(11))}})},
                                      {"d/c.download", zipOf(level(12))},
                                      {"d/d.exe", "MZ" + std::string(100, 'x') + zipOf(level(13))},
                                      {"d/e.gob", zipOf(level(14))},
                                      {"d/notes.odt", zipOf({{"text", ""}}).substr(0, 40)}});
  CHECK(home.listed({"d"}) ==
        Words{"d", "d/a.pk3", "d/b.gobx/B.GOB", "d/c.download", "d/d.exe", "d/e.gob"});
  CHECK(home.opensWithCeiling("d", 30));
  CHECK(home.opensWithCeiling("d --level 3", 11));
  CHECK(home.opensWithCeiling("d/d.exe", 13));
  CHECK(home.run({"check", "d"}).status == 0);
  CHECK_THAT(home.run({"info", "d", "--level", "TEST"}).err, Contains("6 levels are called TEST"));
  CHECK(home.listed({"d", "d/../d/a.pk3"}).size() == 6);
}

TEST_CASE("A loose text level wins over the binary one beside it, and not in an archive",
          "[clash]") {
  const Downloads home;
  home.add(in("lv", level(10, Game::Outlaws)));
  REQUIRE(home.run({"convert", "lv/TEST.LVT", "lv/TEST.LVB"}).status == 0);
  CHECK_THAT(home.run({"check", "lv"}).out, !Contains("hidden-file"));

  home.add(in("lv", level(44, Game::Outlaws)));
  CHECK(home.opensWithCeiling("lv", 44));
  CHECK(home.opensWithCeiling("lv/TEST.LVB", 10));
  CHECK_THAT(home.run({"check", "lv"}).out,
             Contains("lv/TEST.LVB: warning: differs from lv/TEST.LVT") &&
                 Contains("The game would take the binary"));

  const Files binary{{"TEST.LVB", readFile(home / "lv/TEST.LVB").bytes}};
  home.add({{"both.lab", labOf(level(44, Game::Outlaws) + binary)}});
  CHECK(home.opensWithCeiling("both.lab", 10));
  CHECK_THAT(home.run({"check", "both.lab"}).out, Contains("both.lab/TEST.LVT: warning: differs"));

  CHECK_THAT(home.run({"pack", "lv", "new.lab"}).err, Contains("TEST.LVB: warning: left out"));
  CHECK(home.opensWithCeiling("new.lab", 44));
}

TEST_CASE("In a ZIP, the archive wins over a loose copy of its level", "[clash]") {
  const Downloads home;
  const Files stale = only("TEST.LEV", level(99));
  home.add({{"m.zip", zipOf((GENERATE(true, false) ? stale : in("backup", stale)) +
                            Files{{"mod.gob", gobOf(level(16))}})}});
  CHECK(home.opensWithCeiling("m.zip", 16));
  CHECK(home.listed({"m.zip"}) == Words{"m.zip/mod.gob"});
  CHECK_THAT(home.run({"check", "m.zip"}).out,
             Contains("TEST.LEV: warning: differs from m.zip/mod.gob/TEST.LEV"));
}

TEST_CASE("In a ZIP, a level takes the files of its own folder first", "[clash]") {
  const Downloads home;
  const Files oldScript = only("TEST.INF", brokenLevel());
  home.add(
      {{"one.zip", zipOf(in("a", oldScript) + in("mod/levels", level(20)))},
       {"two.zip", zipOf(in("v1", brokenLevel()) + in("v2", level(20)))},
       {"gobs.zip", zipOf({{"v1/M.GOB", gobOf(level(10))}, {"v2\\M.GOB", gobOf(level(20))}})}});
  const Finished one = home.run({"check", "one.zip"});
  CHECK(one.status == 0);
  CHECK_THAT(one.out, Contains("one.zip/a/TEST.INF: warning: differs"));

  CHECK(home.listed({"two.zip"}) == Words{"two.zip/v1", "two.zip/v2"});
  const Finished second = home.run({"check", "two.zip", "--level", "2"});
  CHECK(second.status == 0);
  CHECK_THAT(second.out, !Contains("hidden-file"));
  CHECK(home.opensWithCeiling("gobs.zip --level 2", 20));
}

TEST_CASE("A second file of one name is reported, unless it has the same bytes", "[clash]") {
  const Downloads home;
  const Files script = only("TEST.INF", level(20));
  home.add({{"same.gob", gobOf(level(20) + script)},
            {"other.gob", gobOf(level(20) + Files{{"TEST.INF", "other"}})}});
  CHECK_THAT(home.run({"check", "same.gob"}).out, !Contains("hidden-file"));
  CHECK_THAT(home.run({"check", "other.gob"}).out, Contains("an earlier entry of the same name"));
#ifndef _WIN32 // whose folders cannot hold names that differ only in case
  home.add(in("lv", level(20) + Files{{"test.inf", "other"}}));
  CHECK_THAT(home.run({"check", "lv"}).out, Contains("lv/test.inf: warning: differs"));
#endif
}

TEST_CASE("Files beside a named archive fill its gaps, and never override it", "[clash]") {
  const Downloads home;
  home.add({{"mod.gob", gobOf(level(20))}, {"TEST.CMP", "damaged"}});
  home.add(only("TEST.LEV", level(99)));
  CHECK(home.listed({"mod.gob"}) == Words{"mod.gob"});
  CHECK(home.opensWithCeiling("mod.gob", 20));
  const std::string findings = home.run({"check", "mod.gob"}).out;
  CHECK_THAT(findings, Contains("TEST.CMP: error") && Contains("TEST.LEV: warning: differs"));
}

TEST_CASE("The Dark Forces demo's binary level is named as such", "[clash]") {
  const Downloads home;
  home.add({{"TEST.LVB", "LVB\xF4 and so on"}});
  CHECK_THAT(home.run({"info", "TEST.LVB"}).err, Contains("Dark Forces demo"));
  home.add(level(20));
  CHECK(home.listed({"."}, "kind") == Words{"dark-forces"});
}

TEST_CASE("A ZIP that cannot be read names the cause and the remedy", "[clash]") {
  const Downloads home;
  std::string imploded = zipOf(only("TEST.LEV", level(20)));
  imploded[8] = imploded[imploded.find("PK\1\2") + 10] = 6;
  home.add({{"old.zip", imploded}, {"outer.zip", zipOf({{"inner.zip", zipOf(level(20))}})}});
  CHECK_THAT(home.run({"info", "old.zip"}).err, Contains("Implode") && Contains("7-Zip"));
  CHECK_THAT(home.run({"info", "outer.zip"}).err,
             Contains("inner.zip: error: is a ZIP inside a ZIP") && Contains("adjoin unpack"));
}

TEST_CASE("check and info cover every game in a folder", "[clash]") {
  const Downloads home;
  home.add(in("mix", level(20)) + Files{{"mix/junk.ron", "junk"}, {"mix/art.ron", "(a: [1])"}});
  for (const char* file :
       {"breach/1-cold-ford", "breakout/level_001.ron", "lemmings/bang.lem", "lemmings/bang.bmp"})
    fs::copy(sourcePath("data") / toPath(file), home / "mix");
  CHECK(home.listed({"mix"}, "kind") ==
        Words{"dark-forces", "lemmings", "breakout", "breakout", "breach"});
  const Finished check = home.run({"check", "mix"});
  CHECK(check.status == 1);
  CHECK_THAT(check.out, Contains("junk.ron") && Contains("in 5 levels"));
  CHECK(home.listed({"mix", "--level", "5"}, "name") == Words{"1-cold-ford"});
  CHECK(home.listed({"mix", "--level", "bang"}, "kind") == Words{"lemmings"});
}

TEST_CASE("2D levels that share a name are all listed", "[clash]") {
  const Downloads home;
  const Files first{{"level_001.ron", readFile(sourcePath("data/breakout/level_001.ron")).bytes}};
  const Files second{{"level_002.ron", readFile(sourcePath("data/breakout/level_002.ron")).bytes}};
  home.add(in("a", first + second) + in("b", first));
  home.add({{"c.pk3", zipOf(in("v1", first) + in("v2", first))}});
  CHECK(home.listed({"a", "b"}) == Words{"b/level_001.ron", "a/level_002.ron", "a/level_001.ron"});
  CHECK(home.listed({"c.pk3"}) == Words{"c.pk3/v1/level_001.ron", "c.pk3/v2/level_001.ron"});
  CHECK(home.listed({"a/level_001.ron", "a/level_002.ron", "b/level_001.ron"}).size() == 3);
  CHECK(home.listed({"a/level_002.ron"}).size() == 1);
  home.add(in("a", {{"level_003.ron", second.front().bytes}}));
  CHECK(home.listed({"a/level_001.ron", "a/level_002.ron", "a/level_003.ron"}).size() == 3);
}

TEST_CASE("2D campaigns in ZIPs stand apart, in a folder too, and take their own files",
          "[clash]") {
  const Downloads home;
  const auto shipped = [](const std::string& name, const std::string& from) {
    return Files{{name, readFile(sourcePath("data/lemmings") / toPath(from)).bytes}};
  };
  const Files script = shipped("fun_level1_DOWNTHEYGO.js", "fun_level1_DOWNTHEYGO.js");
  const Files whole = shipped("backup/cb_earth.js", "codebase/cb_wall.js") + script +
                      shipped("codebase/cb_earth.js", "codebase/cb_earth.js");
  home.add({{"d/a.zip", zipOf(whole)}, {"d/b.zip", zipOf(script)}});
  CHECK_THAT(home.run({"check", "d/a.zip"}).out,
             Contains("backup/cb_earth.js: warning: differs from d/a.zip/codebase/cb_earth.js"));
  for (const Words& command : {Words{"check", "d/a.zip", "d/b.zip"}, Words{"check", "d"}})
    CHECK_THAT(home.run(command).out, Contains("d/b.zip/fun_level1") && Contains("1 error, "));

  home.add(in("loose", whole + shipped("cb_earth.js", "codebase/cb_wall.js")));
  CHECK_THAT(home.run({"check", "loose"}).out, Contains("loose/cb_earth.js: warning: differs"));
}

TEST_CASE("Whatever else is named, no level or archive is dropped from a check", "[clash]") {
  const Downloads home;
  home.add(in("bad", brokenLevel()) + in("lv", level(20, Game::Outlaws)) +
           Files{{"cut.zip", zipOf(level(20)).substr(0, 99)},
                 {"A.ATX", lines("ATX 1.0; INST 1; TEXTURE A")}});
  for (const Words& command :
       {Words{"check", "bad/TEST.LEV", "A.ATX"}, Words{"check", "bad", "lv/TEST.LVT"},
        Words{"check", "cut.zip", "bad"}})
    CHECK_THAT(home.run(command).out, Contains("NOWHERE"));
  CHECK_THAT(home.run({"check", "lv", "cut.zip"}).out, Contains("cut.zip: error"));
  CHECK_FALSE(home.opensWithCeiling("lv cut.zip", 20));
}

TEST_CASE("A level is reached by its number, though another has that for a name", "[clash]") {
  const Downloads home;
  for (const char* name : {"0.breach", "1.breach"})
    home.write(name, readFile(sourcePath("data/breach/1-cold-ford")).bytes);
  CHECK(home.listed({".", "--level", "1"}, "name") == Words{"1"});
  CHECK(home.listed({".", "--level", "@1"}, "name") == Words{"0"});
}

#ifndef _WIN32 // symbolic links and getrusage
TEST_CASE("Memory does not grow with the number of missions", "[clash]") {
  const Downloads home;
  home.write("z/0.zip",
             zipOf({{"M.GOB", gobOf(level(20) + Files{{"PAD.VOC", std::string(2 << 20, 'x')}})}}));
  const auto peakMegabytes = [&](int missions) {
    for (int i = 1; i < missions; ++i) {
      std::error_code isThere;
      fs::create_symlink("0.zip", home / fmt::format("z/{}.zip", i), isThere);
    }
    const char* script = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], "
                         "capture_output=True); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)";
    // The sanitizer would otherwise hold freed memory back.
    return std::stoi(runToEnd({"env", "ASAN_OPTIONS=quarantine_size_mb=1", "python3", "-c", script,
                               adjoinProgram(), "check", "z"},
                              home.path())
                         .out) /
           1024;
  };
  const int few = peakMegabytes(10);
  CHECK(peakMegabytes(80) < few + 30);
  CHECK(home.listed({"z"}).size() == 80);
}
#endif

} // namespace adjoin::test::name_clash_test
