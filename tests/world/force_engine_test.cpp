#include "tests/support/archives.hpp"
#include "tests/support/files.hpp"
#include "tests/world/play.hpp"
#include "world/check/check.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::force_engine_test {
namespace {

using Catch::Contains;
using Names = std::vector<std::string>;

const std::string ending =
    onSector("D", "ELEVATOR MOVE_FLOOR; EVENT_MASK: 16; STOP: 0 HOLD; STOP: 1 COMPLETE");

File modConf(const std::string& overrides) {
  return {"MOD_CONF.TXT", R"({"TFE_VERSION": 1, "TFE_OVERRIDES": {)" + overrides + "}}"};
}

std::string logicsJson(const std::string& name, const std::string& drop) {
  return R"({"logics": [{"logicName": ")" + name + R"(", "data": {"dropItem": ")" + drop + "\"}}]}";
}

/// The codes of the checker's findings, less those about the art that a sketch lacks.
Names codesOf(const LevelFiles& files) {
  Diagnostics found;
  checkLoadedLevel(loadLevel(files, {}, found), found);
  Names codes;
  for (const Diagnostic& finding : sortedUnique(found.all(), nullptr))
    codes.emplace_back(finding.code.name);
  std::erase(codes, "file-not-given");
  return codes;
}

Names codesOf(const Sketch& level) {
  return codesOf({stackOf(level.files()), {.name = "TEST", .game = level.game}});
}

/// The level's files, with one more object where the player stands.
std::vector<File> withObject(const Sketch& level, const std::string& logic) {
  std::vector<File> files = level.files();
  std::string& objects = std::ranges::find(files, "TEST.O", &File::name)->bytes;
  objects = replaced(objects, "OBJECTS 1", "OBJECTS 2") +
            lines("CLASS: SPIRIT X: 45 Y: 0 Z: 8 DIFF: 1; SEQ; LOGIC: " + logic + "; SEQEND");
  return files;
}

LevelFiles levelIn(const std::filesystem::path& path, std::string_view level = "") {
  Diagnostics ignored;
  const Library library{{&path, 1}, ignored};
  return {library, library.choose(level)};
}

/// Each as "NAME drops ITEM".
Names logicsOf(const LevelFiles& files, Diagnostics& diagnostics) {
  Names logics;
  for (const CustomLogic& logic : loadForceEngineMod(files, diagnostics).customLogics)
    logics.push_back(logic.name + " drops " + logic.dropItem);
  return logics;
}

} // namespace

TEST_CASE("CAMERA moves no elevator, and needs no listener", "[force-engine]") {
  const std::string sender =
      GENERATE(onSector("A", "ELEVATOR MOVE_FLOOR; EVENT_MASK: 16; SPEED: 0; STOP: 0 HOLD; "
                             "STOP: 1 HOLD; MESSAGE: 1 B CAMERA"),
               onSector("A", "TRIGGER; EVENT_MASK: 16; CLIENT: B; MESSAGE: CAMERA"));
  const std::string scenario = "event nudge on A by player; wait 1; expect B.floor = ";
  CHECK(unmet({darkForces, sender + tally("B")}, scenario + "0") == "");
  CHECK(unmet({darkForces, replaced(sender, "CAMERA", "M_TRIGGER") + tally("B")}, scenario + "1") ==
        "");
  CHECK(codesOf({darkForces, sender + ending}) == Names{"needs-force-engine"});
}

TEST_CASE("ITEM10 is goal item 3", "[force-engine]") {
  Sketch level{darkForces, onSector("complete", "ELEVATOR MOVE_FLOOR; SPEED: 0; STOP: 0 HOLD; "
                                                "STOP: 1 COMPLETE")};
  level.rooms[0].name = "complete";
  level.extras = {{"TEST.GOL", "GOL 1.0\nGOAL: 0 ITEM: 3\nGOAL: 1 ITEM: 4\n"}};
  const std::vector<File> files = withObject(level, GENERATE("ITEM10", "ITEM ITEM10"));
  CHECK(codesOf({stackOf(files), {.name = "TEST", .game = darkForces}}) ==
        Names{"needs-force-engine"});
  level.extras = files; // these are written last, and so replace the sketch's own
  CHECK(unmet(level, "walk forward; wait 1; expect inventory = [item10]; "
                     "expect objectives = [0]; expect complete = yes") == "");
}

TEST_CASE("A goal item from MOD_CONF.TXT meets no objective until one is picked up",
          "[force-engine]") {
  Sketch level{darkForces, ending};
  level.extras = {{"TEST.GOL", "GOL 1.0\nGOAL: 0 ITEM: 0\n"},
                  modConf(R"("levelOverrides": {"TEST.LEV": {"plans": true}})")};
  CHECK(unmet(level, "wait 1; expect inventory = [plans]; expect objectives = []") == "");
  level.extras = withObject(level, "PLANS");
  CHECK(unmet(level, "wait 1; expect inventory = [plans]; expect objectives = [0]") == "");
}

TEST_CASE("A part of MOD_CONF.TXT that holds no settings is reported", "[force-engine]") {
  Sketch level{darkForces, ending};
  level.extras = {GENERATE(File{"MOD_CONF.TXT", "[]"}, modConf(R"("levelOverrides": 3)"),
                           modConf(R"("levelOverrides": {"TEST.LEV": ["redKey"]})"))};
  CHECK(codesOf(level) == Names{"ignored-setting"});
}

TEST_CASE("A level starts with the keys of its MOD_CONF.TXT", "[force-engine]") {
  Sketch level{darkForces, tally("A", "EVENT_MASK: 16; KEY: YELLOW") + ending};
  const std::string scenario = "event nudge on A by player; wait 1; expect A.floor = ";
  level.extras = {modConf(R"("levelOverrides": {"TEST.LEV": {"yellowKey": true}})")};
  SECTION("and the checker knows") {
    CHECK(unmet(level, scenario + "1; expect inventory = [yellow]") == "");
    CHECK(codesOf(level) == Names{"needs-force-engine"});
  }
  SECTION("and not with another level's") {
    level.extras[0].bytes = replaced(level.extras[0].bytes, "TEST", "NEXT");
    CHECK(unmet(level, scenario + "0") == "");
    CHECK(codesOf(level) == Names{"missing-key"});
  }
  SECTION("unless the file is damaged, which costs nothing else") {
    level.extras[0].bytes.pop_back();
    const Played played = play(level, "give yellow; " + scenario + "1");
    CHECK(played.failures == "");
    CHECK_THAT(played.findings, Contains("MOD_CONF.TXT:1: warning: is not valid JSON"));
  }
}

TEST_CASE("With a level script, one note replaces every claim that it could undo",
          "[force-engine]") {
  Sketch level{darkForces,
               onSector("A", "ELEVATOR MOVE_FLOOR; STOP: 0 1; STOP: 1 HOLD; ScriptCall: 1 go 2") +
                   onSector("B", "ELEVATOR MOVE_FLOOR; STOP: 0 HOLD; STOP: 8 COMPLETE") +
                   onSector("C", "ELEVATOR DOOR; KEY: RED") +
                   onSector("D", "ELEVATOR SCROLL_WALL; ANGLE: 0")};
  CHECK(codesOf(level) == Names{"no-level-script", "never-moves", "never-completes", "missing-key",
                                "no-flagged-wall"});
  level.extras = {{"levelscript.fs", "void go(int times) {}"}};
  CHECK(codesOf(level) == Names{"script-not-run"});
}

TEST_CASE("Custom logics are read from a mod's Logics folder", "[force-engine]") {
  const std::vector<File> level = withObject({darkForces, ending}, "warden");
  const std::vector<File> jsons{{"Logics/a.json", logicsJson("Warden", "RED_KEY")},
                                {"Logics/b.json", "{\n\"logics\": ["},
                                {"Logics/c.JSON", logicsJson("warden", "BLUE_KEY")},
                                {"Logics/d.json", logicsJson("Cook", "MEDKIT")},
                                {"Logics/weapons.json", logicsJson("Table", "RIFLE")},
                                {"a.json", logicsJson("Stray", "RIFLE")}};
  const TemporaryFolder top;
  std::vector<File> zipped = jsons;
  zipped.push_back({"mod.gob", gobOf(level)});
  top.write("mod.zip", zipOf(zipped));
  for (const File& file : zipped) top.write("packed/" + file.name, file.bytes);
  for (const File& file : jsons) top.write("loose/" + file.name, file.bytes);
  for (const File& file : level) top.write("loose/" + file.name, file.bytes);

  const std::string path =
      GENERATE("mod.zip", "packed", "packed/mod.gob", "loose", "loose/TEST.LEV");
  CAPTURE(path);
  Diagnostics diagnostics;
  const LevelFiles files = levelIn(top / path);
  CHECK(logicsOf(files, diagnostics) == Names{"COOK drops MEDKIT", "WARDEN drops RED_KEY"});
  CHECK_THAT(describeAll(diagnostics), Contains("b.json:2: warning: is not valid JSON"));
  CHECK(codesOf(files) == Names{"unreadable", "needs-force-engine"});
}

TEST_CASE("A custom logic", "[force-engine]") {
  SECTION("never replaces the player") {
    const ForceEngineMod mod{.customLogics = {{"PLAYER"}, {"STORM1"}}};
    CHECK(mod.customLogic("STORM1") == &mod.customLogics[1]);
    CHECK(mod.customLogic("PLAYER") == nullptr);
    CHECK(mod.customLogic("TROOP") == nullptr);
  }
  SECTION("can be switched off") {
    const TemporaryFolder top;
    top.write("TEST.LEV", "");
    top.write("logics/a.json", logicsJson("Warden", "RED_KEY"));
    const bool isOn = GENERATE(false, true);
    top.write("MOD_CONF.TXT", modConf(fmt::format(R"("jsonAiLogics": {})", isOn)).bytes);
    Diagnostics diagnostics;
    CHECK(logicsOf(levelIn(top.path()), diagnostics).empty() != isOn);
  }
}

TEST_CASE("One mission of a ZIP does not take another's mod files", "[force-engine]") {
  const TemporaryFolder top;
  const File conf = modConf(R"("levelOverrides": {"ONE": {"nava": true}, "TWO": {"nava": true}})");
  top.write("both.zip", zipOf({{"one/ONE.LEV", ""},
                               {"one/MOD_CONF.TXT", conf.bytes},
                               {"one/LevelScript.fs", ""},
                               {"one/Logics/a.json", logicsJson("Warden", "RED_KEY")},
                               {"two/TWO.LEV", ""}}));
  const bool isOwner = GENERATE(false, true);
  Diagnostics ignored;
  const auto mod = loadForceEngineMod(levelIn(top / "both.zip", isOwner ? "ONE" : "TWO"), ignored);
  CHECK(mod.hasScript == isOwner);
  CHECK(mod.startItems.empty() != isOwner);
  CHECK(mod.customLogics.empty() != isOwner);
}

} // namespace adjoin::test::force_engine_test
