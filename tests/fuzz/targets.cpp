#include "tests/fuzz/targets.hpp"

#include "formats/archive/archive.hpp"
#include "formats/archive/library.hpp"
#include "formats/core/path.hpp"
#include "formats/dark_forces/custom_logics.hpp"
#include "formats/dark_forces/mod_conf.hpp"
#include "formats/dark_forces/palette.hpp"
#include "formats/level/level_titles.hpp"
#include "formats/outlaws/forms.hpp"
#include "formats/outlaws/msc.hpp"
#include "formats/sound/sound.hpp"
#include "renderer/art/flipbook_loader.hpp"
#include "script/commands/tokens.hpp"
#include "session/scenario/properties.hpp"
#include "tests/formats/samples.hpp"
#include "tests/fuzz/breach_targets.hpp"
#include "tests/fuzz/breakout_targets.hpp"
#include "tests/fuzz/lemmings_targets.hpp"
#include "tests/fuzz/playground.hpp"
#include "tests/fuzz/session_targets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sketch.hpp"
#include "world/check/check.hpp"

#include <algorithm>

namespace adjoin::test {
namespace {

using Seeds = std::vector<std::string>;
using enum Game;

std::string demo(const std::string& name) {
  return readFile(sourcePath("data/demo") / toPath(name)).bytes;
}

std::string playground(Game game, const std::string& name) {
  return std::ranges::find(playgroundFiles(game), name, &File::name)->bytes;
}

template <typename Result>
FuzzTarget parsed(const std::string& name, const std::string& file, Seeds seeds,
                  Result (*read)(const File&)) {
  return {name, std::move(seeds), [=](const std::string& bytes) { (void)read({file, bytes}); }};
}

template <typename Result>
FuzzTarget parsed(const std::string& name, const std::string& file, Seeds seeds,
                  Result (*read)(const File&, Diagnostics&)) {
  return {name, std::move(seeds), [=](const std::string& bytes) {
            Diagnostics ignored;
            (void)read({file, bytes}, ignored);
          }};
}

/// The checker reads the files' text again, for its comments and for the place of each finding.
void checkAndPlay(World world) {
  Diagnostics found;
  checkLoadedLevel(world.loadedLevel, found);
  (void)sortedUnique(found.all(), world.loadedLevel.get());
  playAndDraw(std::move(world));
}

/// Takes the place of the playground's `file`, which is a seed too.
FuzzTarget played(const std::string& name, Game game, const std::string& file, Seeds seeds) {
  seeds.push_back(playground(game, file));
  return {name, std::move(seeds), [=](const std::string& bytes) {
            checkAndPlay(playgroundWith(game, {file, bytes}));
          }};
}

/// Decoded, and turned into frames as `convert` does.
FuzzTarget shown(const std::string& name, const std::string& file, Seeds seeds) {
  return {name, std::move(seeds), [=](const std::string& bytes) {
            Diagnostics ignored;
            (void)loadFlipbook(stackOf({{file, bytes}}), file, {Palette{}}, ignored);
          }};
}

void readColours(const File& file) {
  (void)readPal(file);
  (void)readCmp(file);
}

void readEntries(const Source& archive) {
  for (const auto& entry : archive.entries()) (void)entry.read();
}

void readArchive(const File& file) { readEntries(openGameArchive(file)); }

/// It wins over the playground's LVT.
void playLvb(const File& file) { checkAndPlay(playgroundWith(Outlaws, file)); }

void readZip(const File& file) {
  static const TemporaryFolder folder;
  folder.write(file.name, file.bytes);
  readEntries(openZip(folder / file.name));
}

/// Opens a ZIP as a path that the user gives, with its folders and the archives in it.
void readMissions(const File& file) {
  static const TemporaryFolder folder;
  folder.write(file.name, file.bytes);
  Diagnostics ignored;
  const Library library{std::vector{folder / file.name}, ignored};
  for (const LevelEntry& level : library.levels()) {
    const FileStack files = library.filesFor(level);
    for (const auto& source : files.sources()) readEntries(*source);
  }
}

std::string deflatedMissions() {
  const TemporaryFolder folder;
  folder.write("in/a/A.GOB", gobOf({{"A.LEV", repeated("LEV ", 50)}, {"JEDI.LVL", "LEVELS 0"}}));
  folder.write("in/a/Logics/A.json", sampleLogics());
  folder.write("in/b/B.LVT", repeated("LVT ", 50));
  zipFolder(folder / "in", {""}, folder / "out.zip");
  return readFile(folder / "out.zip").bytes;
}

void readTitles(const File& file) {
  for (const char* name : {"JEDI.LVL", "TEST.RCS"}) (void)readLevelTitles({name, file.bytes});
}

void convertLevelOrObjects(const File& file) {
  const bool isLevel = file.bytes.find("OBT") == std::string::npos;
  Diagnostics ignored;
  (isLevel ? reportLevelLosses : reportObjectLosses)(file, false, ignored);
  (void)(isLevel ? toLvt({"LVB", toLvb(file)}) : toObt({"OBB", toObb(file)}));
}

/// `open` is only parsed, so that a fuzzed path is never read, and any wait is one tick.
void perform(const Statement& statement, World& world) {
  SimOutput out;
  if (const auto* act = std::get_if<statements::Act>(&statement)) {
    const Command command = parseCommand(act->line);
    (void)describe(command);
    world.execute(command, out);
  } else if (const auto* expect = std::get_if<statements::Expect>(&statement)) {
    (void)check({world, {}}, *expect);
  }
  world.tick(out);
}

void runCommands(const File& file) {
  static const std::array starts{playgroundWith(Outlaws, {}), playgroundWith(DarkForces, {})};
  auto worlds = starts;
  for (const std::string_view line : linesOf(file)) {
    for (World& world : worlds) {
      try {
        if (const auto statement = parseStatement(line, levelCommands)) perform(*statement, world);
      } catch (const CommandError&) { // NOLINT(bugprone-empty-catch): the next line may be good
      }
    }
  }
}

std::string commandsSeed() {
  return lines("open \"a b\" --level 2 --no-objects --difficulty hard; at 1.5; wait 2; give red; "
               "goto 25,5,5,90,0,@2; walk forward 0.5 left run jump crouch yaw 90 pitch 10; "
               "use 101; shoot; explode 25,3,5; send GOTO_STOP 1 to A; send SET_BITS 1 4 to @2(1); "
               "event nudge+enter on C(#121) by player using 7; expect A.v0 = (0, 0) +- 0.1; "
               "expect C(1).texture = TEST.PCX; expect texts = [1, 2]; expect B.floor = 2 # note");
}

std::string vocSeed() {
  return vocOf(vocBlock(6, "\xFF\xFF") + vocBlock(1, octets({165, 0, 1, 2, 3})) +
               vocBlock(2, "more") + vocBlock(7, "") + vocBlock(3, octets({4, 0, 165})));
}

/// One frame of 192 equal samples, at 8000 Hz.
std::string flacSeed() {
  const std::string streamInfo =
      octets({0, 192, 0, 192, 0, 0, 0, 0, 0, 0, 0x01, 0xF4, 0, 0xF0, 0, 0, 0, 192});
  return "fLaC" + octets({0x80, 0, 0, 34}) + padded(streamInfo, 34) +
         octets({0xFF, 0xF8, 0x10, 0x08, 0, 0x80, 0, 0x12, 0x34, 0x9D, 0x93});
}

} // namespace

std::vector<FuzzTarget> fuzzTargets() {
  const std::vector<File> members{{"A.BM", "first"}, {"B.BM", "second"}};
  const std::string lvb = toLvb({"", playground(Outlaws, "TEST.LVT")});
  const std::string obb = toObb({"", playground(Outlaws, "TEST.OBT")});
  std::vector<FuzzTarget> targets{
      played("lvt", Outlaws, "TEST.LVT", {lawMakerLvt(), retailLvt()}),
      played("obt", Outlaws, "TEST.OBT", {sampleObt(), sampleObb(), obb}),
      played("inf-outlaws", Outlaws, "TEST.INF",
             {demo("DEMO.INF"), "# adjoin: accept missing-header\nINF"}),
      played("atx", Outlaws, "TEST.ATX", {demo("LEVER.ATX"), demo("PANE.ATX")}),
      played("itm", Outlaws, "TEST.ITM", {sampleItm()}),
      played("phy", Outlaws, "AIR.PHY", {}),
      played("3do", Outlaws, "TEST.3DO", {}),
      played("lev", DarkForces, "TEST.LEV", {replaced(sampleLev(), "steel.bm", "test.bm")}),
      played("o", DarkForces, "TEST.O", {sampleO()}),
      played("inf-dark-forces", DarkForces, "TEST.INF", {}),
      played("vue", DarkForces, "TEST.VUE", {}),
      parsed("lvb", "TEST.LVB", {sampleLvb(), lvb}, playLvb),

      shown("pcx", "TEST.PCX", {playground(Outlaws, "TEST.PCX"), demo("LAMP.PCX")}),
      shown(
          "nwx", "TEST.NWX",
          {demo("SAGE.NWX"), nwxOf({{{0, 0xFFFC, 1, 1}, {1, 2, 0xFFFE, 0}}, {{1, 0xFFFA, 1, 0}}})}),
      shown("bm", "TEST.BM", {playground(DarkForces, "TEST.BM"), multiFrameBm(6)}),
      shown("wax", "TEST.WAX", {sampleWax()}),
      shown("fme", "TEST.FME", {sampleFme()}),

      parsed("commands", "test.scenario", {commandsSeed(), demo("doors.scenario")}, runCommands),
      parsed("poses", "poses.txt", {"# eyes\n1 2 3 90 -10\n1.5,2,3,0,0,@4\n"}, parsePoses),
      parsed("convert", "IN", {lawMakerLvt(), sampleLvb(), sampleObt(), obb},
             convertLevelOrObjects),
      parsed("lab-gob", "TEST.LAB", {labOf(members), gobOf(members)}, readArchive),
      parsed("zip", "TEST.ZIP", {zipOf(members)}, readZip),
      parsed("zipped-missions", "TEST.EXE", {deflatedMissions(), "MZ" + deflatedMissions()},
             readMissions),
      parsed("pal-cmp", "TEST.CMP", {std::string(8320, '\1')}, readColours),
      parsed("voc", "TEST.VOC", {vocSeed()}, readSound),
      parsed("wav-flac", "TEST.WAV", {demo("CLICK.WAV"), flacSeed()}, readSound),
      parsed("ogg", "TEST.OGG", {oggOf(std::vector(2000, 0.5F))}, readSound),
      parsed("msc", "TEST.MSC", {sampleMsc()}, readMsc),
      parsed("mod-conf", "MOD_CONF.TXT", {sampleModConf()}, readModConf),
      parsed("custom-logics", "TEST.JSON", {sampleLogics()}, readCustomLogics),
      parsed("gol", "TEST.GOL", {sampleGol()}, readGol),
      parsed("msg", "LOCAL.MSG", {demo("LOCAL.MSG")}, readMessageTexts),
      parsed("titles", "", {"LEVELS 1\nMine, BASE, x;\n", demo("DEMO.RCS"), "LEVELHD: a b 2\n"},
             readTitles),
  };
  std::ranges::move(breachTargets(), std::back_inserter(targets));
  std::ranges::move(lemmingsTargets(), std::back_inserter(targets));
  std::ranges::move(breakoutTargets(), std::back_inserter(targets));
  std::ranges::move(sessionTargets(), std::back_inserter(targets));
  return targets;
}

} // namespace adjoin::test
