#include "formats/core/path.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/viewer_rig.hpp"

#include <catch2/catch.hpp>

#include <fstream>
#include <thread>

namespace adjoin::test::reload_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;

/// The viewer with no window, started in a folder that has a copy of the demo in `out/lv`.
class Workbench {
public:
  Workbench() {
    fs::create_directory(folder / "out");
    fs::copy(sourcePath("data/demo"), folder / "out/lv");
    fs::current_path(folder.path());
  }
  ~Workbench() {
    viewer.reset();
    std::error_code ignored;
    fs::current_path(before_, ignored);
  }

  void open(std::vector<fs::path> paths) {
    viewer.emplace(std::move(paths), JobRunner::Policy::Threads, platform::watchFiles);
  }

  /// The notices since the last call, once the loader has been idle for a while.
  std::string notices() {
    for (int idle = 0; idle < 20;
         idle = viewer->modes.applyChanges() || viewer->loader.isBusy() ? 0 : idle + 1)
      std::this_thread::sleep_for(4ms);
    return withSlashes(viewer->takeNotices());
  }

  /// The same, but waits for the first notice, however long the watch takes to report a change.
  std::string nextNotices() {
    CHECK(comesTo([&] { return !viewer->notices.all().empty(); }));
    return notices();
  }

  /// Whether `holds` becomes true as the viewer runs.
  bool comesTo(const std::function<bool()>& holds) {
    return eventually([&] {
      viewer->modes.applyChanges();
      return holds();
    });
  }

  bool comesToList(std::size_t levels) {
    return comesTo([&] { return viewer->mode().content().project->levels().size() == levels; });
  }

  /// Whether a save of the script at `path` comes into force.
  bool reloadsScript(const std::string& path) {
    const std::string text = script + "# " + std::to_string(++saves_) + "\n";
    folder.write(path, text);
    return comesToRun(text);
  }

  bool comesToRun(const std::string& text) {
    return comesTo([&] { return viewer->mode<LevelMode>().loadedLevel().program.text() == text; });
  }

  void pack(const std::string& from, const std::string& archive) const {
    REQUIRE(runAdjoin({"pack", from, archive, "--force"}, folder.path()).status == 0);
  }

  TemporaryFolder folder;
  std::optional<ViewerRig> viewer;
  const std::string script = readFile(sourcePath("data/demo/DEMO.INF")).bytes;

private:
  fs::path before_ = fs::current_path();
  int saves_ = 0;
};

} // namespace

#ifndef _WIN32 // symbolic links
TEST_CASE("Live reload follows links", "[reload]") {
  Workbench bench;
  SECTION("to a file") {
    bench.folder.write("src/DEMO.INF", bench.script);
    fs::remove("out/lv/DEMO.INF");
    fs::create_symlink("../../src/DEMO.INF", "out/lv/DEMO.INF");
    bench.open({"out/lv"});
    CHECK(bench.reloadsScript("src/DEMO.INF"));
    CHECK(bench.nextNotices() == "Reloaded\n");
  }
  SECTION("to a folder, when the link is pointed elsewhere") {
    fs::copy("out/lv", "v2");
    bench.folder.write("v2/DEMO.INF", bench.script + "# second\n");
    fs::create_directory_symlink("out/lv", "current");
    bench.open({"current"});
    fs::remove("current");
    fs::create_directory_symlink("v2", "current");
    CHECK(bench.comesToRun(bench.script + "# second\n"));
    CHECK(bench.reloadsScript("v2/DEMO.INF"));
  }
  SECTION("to an archive of any name") {
    bench.pack("out/lv", "out/map.lab");
    fs::create_directory("links");
    fs::create_symlink("../out/map.lab", "links/map.pk3");
    bench.open({"links/map.pk3"});
    bench.folder.write("out/lv/DEMO.INF", bench.script + "# packed\n");
    bench.pack("out/lv", "out/map.lab");
    CHECK(bench.comesToRun(bench.script + "# packed\n"));
  }
}
#endif

TEST_CASE("Live reload survives a folder being replaced", "[reload]") {
  Workbench bench;
#ifdef _WIN32 // which lets nobody rename a current folder
  const bool isInside = false;
#else
  const bool isInside = GENERATE(false, true);
#endif
  if (isInside) fs::current_path("out/lv");
  bench.open({toPath(isInside ? "." : "out/lv")});

  fs::rename(bench.folder / "out", bench.folder / "old");
  CHECK(bench.comesTo([&] { return bench.viewer->loader.rejected().has_value(); }));
  if (isInside) {
    bench.viewer->press(Action::SaveScenario);
    CHECK_THAT(bench.notices(), Contains("the folder that Adjoin was started in"));
  }
  fs::copy(bench.folder / "old", bench.folder / "out", fs::copy_options::recursive);
  fs::remove_all(bench.folder / "old");
  CHECK(bench.reloadsScript("out/lv/DEMO.INF"));
  bench.notices();
  CHECK_FALSE(bench.viewer->loader.rejected());
  bench.viewer->press(Action::SaveScenario);
  CHECK(fs::exists(bench.folder / (isInside ? "out/lv" : ".") / "adjoin-DEMO-1.scenario"));
}

TEST_CASE("A neighbour that is rewritten without a pause does not hold off a reload", "[reload]") {
  Workbench bench;
  bench.open({"out/lv"});
  const std::jthread neighbour{[&](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(1ms))
      std::ofstream{bench.folder / "out/lv/build.log"} << "busy";
  }};
  CHECK(bench.reloadsScript("out/lv/DEMO.INF"));
}

TEST_CASE("The files of a mod for The Force Engine reload", "[reload]") {
  Workbench bench;
  fs::copy(sourcePath("data/dark-forces"), "mod");
  bench.open({"mod"});
  const auto comesTo = [&](const std::function<bool(const ForceEngineMod&)>& holds) {
    return bench.comesTo(
        [&] { return holds(bench.viewer->mode().content().loadedLevel->levelAssets->mod); });
  };
  const std::string conf = R"({"TFE_OVERRIDES": {"levelOverrides": {"RELAY": {"redKey": true}}}})";
  bench.folder.write("mod/MOD_CONF.TXT", conf);
  CHECK(comesTo([](const auto& mod) { return mod.startItems.size() == 1; }));
  bench.folder.write("mod/MOD_CONF.TXT", replaced(conf, "true", "false"));
  CHECK(comesTo([](const auto& mod) { return mod.startItems.empty(); }));

  const std::string logics = R"({"logics": [{"logicName": "WARDEN"}]})";
  bench.folder.write("mod/Logics/a.json", logics);
  CHECK(comesTo([](const auto& mod) { return mod.customLogic("WARDEN") != nullptr; }));
  bench.folder.write("mod/Logics/a.json", replaced(logics, "WARDEN", "COOK"));
  CHECK(comesTo([](const auto& mod) { return mod.customLogic("COOK") != nullptr; }));

  bench.folder.write("mod/LevelScript.fs", "void go() {}");
  CHECK(comesTo([](const auto& mod) { return mod.hasScript; }));
}

TEST_CASE("A file that is not read causes no reload", "[reload]") {
  Workbench bench;
  const std::string picture = readFile("out/lv/SAND.PCX").bytes;
  bench.folder.write("out/lv/SPARE.PCX", picture);
  bench.folder.write("other/OTHER.LVT", readFile("out/lv/DEMO.LVT").bytes);
  bench.open({"out/lv"});
  const auto loadedLevel = bench.viewer->mode().content().loadedLevel;

  bench.folder.write("out/lv/SPARE.PCX", picture);
  bench.folder.write("out/lv/NEW.PCX", picture);
  bench.folder.write("out/lv/download.zip", "PK\3\4 and no more");
  bench.pack("other", "out/lv/other.lab");
  CHECK(bench.comesToList(2));
  CHECK(bench.notices().empty());
  CHECK(bench.viewer->mode().content().loadedLevel == loadedLevel);
  CHECK(bench.viewer->mode().content().files().has("NEW.PCX"));
  // The damaged download is not blamed on the next save.
  CHECK(bench.reloadsScript("out/lv/DEMO.INF"));
}

TEST_CASE("A save that another file hides names that file", "[reload]") {
  Workbench bench;
  bench.folder.write("patch/DEMO.INF", bench.script);
  SECTION("in a later folder") {
    bench.open({"out/lv", "patch"});
    bench.folder.write("out/lv/DEMO.INF", bench.script + "# unread\n");
    CHECK(bench.nextNotices() ==
          "out/lv/DEMO.INF is hidden by patch/DEMO.INF, which is read instead\n");
    fs::remove("patch/DEMO.INF");
    CHECK(bench.comesToRun(bench.script + "# unread\n"));
  }
  SECTION("above an archive") {
    bench.pack("patch", "patch.lab");
    bench.open({"patch.lab", "out/lv"});
    bench.pack("patch", "patch.lab");
    CHECK(bench.nextNotices() ==
          "patch.lab/DEMO.INF is hidden by out/lv/DEMO.INF, which is read instead\n");
  }
}

TEST_CASE("Every file that a level reads is reloaded, also when it was missing", "[reload]") {
  Workbench bench;
  const std::string path =
      "out/lv/" + GENERATE(as<std::string>{}, "DEMO.RCS", "CHAIN.WAV", "LOCAL.MSG", "SAND.PCX");
  const std::string bytes = readFile(toPath(path)).bytes;
  fs::remove(toPath(path));
  bench.open({"out/lv"});
  for (int save = 0; save < 2; ++save) {
    bench.folder.write(path, bytes);
    CHECK(bench.nextNotices() == "Reloaded\n");
  }
}

TEST_CASE("A 2D level is reloaded for its own files, and not for strays", "[reload]") {
  const TemporaryFolder folder;
  fs::copy(sourcePath("data/lemmings"), folder.path(), fs::copy_options::recursive);
  const Content content = openContent({{folder.path()}}, {});
  JobRunner jobs{JobRunner::Policy::Threads};
  ContentLoader loader{jobs, platform::watchFiles, [] {}};
  loader.watch(content);
  const auto [name, isRead] = GENERATE(table<std::string, bool>(
      {{"codebase/cb_earth.js", true}, {"notes.txt", false}, {"script.js", false}}));
  folder.write(name, isRead ? readFile(folder / name).bytes : "// to do");
  std::optional<ContentLoader::Result> result;
  REQUIRE(eventually([&] { return (result = loader.poll(content)).has_value(); }));
  REQUIRE(result->content);
  CHECK((result->outcome == ContentLoader::Outcome::Relisted) != isRead);
}

TEST_CASE("An error is new by its code and subject, whatever its line and wording", "[reload]") {
  const Workbench bench;
  const auto with = [&](const std::string& script) {
    bench.folder.write("out/lv/DEMO.INF", script);
    return openContent({{"out/lv"}}, {});
  };
  SECTION("a comment above an error that names a line") {
    const auto items = bench.script.find("\nITEMS");
    std::string broken = bench.script;
    broken.replace(items, broken.find('\n', items + 1) - items, "\nITEMS 2");
    const Content old = with(broken);
    REQUIRE_FALSE(newErrors(with(bench.script), old).empty());
    CHECK(newErrors(old, with(replaced(broken, "\nITEMS", "\n# a comment\nITEMS"))).empty());
  }
  SECTION("one mistake mended, and its like made elsewhere") {
    const Content old = with(replaced(bench.script, "SLAVE: PIT_PROP_2", "SLAVE: NOWHERE"));
    CHECK_FALSE(newErrors(old, with(replaced(bench.script, "STOP: 85 HOLD",
                                             "STOP: 85 HOLD\nSLAVE: NOWHERE")))
                    .empty());
  }
}

TEST_CASE("An opened scenario is played, and played again when it is saved", "[reload]") {
  Workbench bench;
  const std::string text = "open out/lv\ngoto 0,5.5,120,0,0\nat 1\nsend NEXT_STOP to GATE\nat 5\n";
  bench.folder.write("gate.scenario", text);
  bench.open({"gate.scenario"});
  const auto gateAtEnd = [&] {
    auto& level = bench.viewer->mode<LevelMode>();
    const LevelPlayback& playback = level.playback();
    level.scrubTo(playback.horizon());
    for (Input input; playback.progress();) level.update(input, {});
    CHECK(playback.time() == 5s);
    const World& world = playback.world();
    return world.geometry.sector(world.levelAssets().addresses.sectorNamed("GATE")).ceiling.height;
  };
  CHECK(bench.viewer->mode<LevelMode>().playback().now() == Ticks{});
  CHECK(bench.viewer->mode<LevelMode>().cameraController().pose().eye.z == 120);
  CHECK(gateAtEnd() == 9);

  bench.folder.write("gate.scenario", replaced(text, "at 1", "at 5") + "expect complete = yes\n");
  CHECK_THAT(bench.nextNotices(), Contains("Playing gate.scenario") && Contains("gate.scenario:6"));
  CHECK(gateAtEnd() == 0);
}

TEST_CASE("A level of another game that arrives in the folder does not take over", "[reload]") {
  Workbench bench;
  const std::string mission = readFile(sourcePath("data/breach/1-cold-ford")).bytes;
  bench.folder.write("m/ford", mission);
  bench.open({"m"});
  bench.pack("out/lv", "m/town.lab");
  CHECK(bench.comesToList(2));
  CHECK(bench.notices().empty());
  bench.folder.write("m/ford", mission);
  CHECK(bench.nextNotices() == "Reloaded\n");
  CHECK_NOTHROW(bench.viewer->mode<RetroMode>());
  CHECK(bench.viewer->mode().content().project->levels().size() == 2);
}

TEST_CASE("A saved LVT comes into force although an older LVB lies beside it", "[reload]") {
  Workbench bench;
  REQUIRE(runAdjoin({"convert", "out/lv/DEMO.LVT", "out/lv/DEMO.LVB"}, ".").status == 0);
  bench.open({"out/lv"});
  const std::string level = readFile("out/lv/DEMO.LVT").bytes;
  bench.folder.write("out/lv/DEMO.LVT", replaced(level, "NAME TUNNEL_2", "NAME tunnel_2"));
  CHECK_THAT(bench.nextNotices(), Contains("Reloaded") && Contains("DEMO.LVB: warning: differs"));
  bench.folder.write("out/lv/DEMO.LVB", readFile("out/lv/DEMO.LVB").bytes);
  CHECK_THAT(bench.nextNotices(), Contains("DEMO.LVB is hidden by") && !Contains("Reloaded"));
}

TEST_CASE("An old version of a level is freed once the new one runs", "[reload]") {
  Workbench bench;
  bench.open({"out/lv"});
  const std::weak_ptr script = bench.viewer->mode().content().loadedLevel;
  const std::weak_ptr assets = script.lock()->levelAssets;
  CHECK(bench.reloadsScript("out/lv/DEMO.INF"));
  CHECK(bench.comesTo([&] { return script.expired(); }));
  CHECK_FALSE(assets.expired());

  bench.viewer->mode().open({{"out/lv"}});
  CHECK(bench.comesTo([&] { return assets.expired(); }));
}

} // namespace adjoin::test::reload_test
