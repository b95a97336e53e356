#include "formats/core/path.hpp"
#include "session/reload/unpack_to_edit.hpp"
#include "tests/support/gate_level.hpp"
#include "tests/support/process.hpp"
#include "tests/viewer/viewer_rig.hpp"
#include "viewer/panels/script_text.hpp"
#include "world/inf/trace_text.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::selection_test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Catch::Contains;

struct Viewer : ViewerRig {
  explicit Viewer(const fs::path& path)
      : ViewerRig{{path}, JobRunner::Policy::Inline, [](const WatchRequest&) {
                    return std::make_unique<FileWatch>();
                  }} {}

  LevelMode& level() { return mode<LevelMode>(); }
  Address addressOf(std::string_view text) {
    return level().world().levelAssets().addresses.find(text).address;
  }
  std::string selected() {
    return nameOf(level().world().levelAssets(), level().selection().element);
  }

  void runFor(std::chrono::milliseconds length) {
    for (Input input; length > 0ms; length -= 10ms) mode().update(input, {10ms, 10ms, 10ms});
  }

  std::vector<const SearchIndex::Entry*> search(std::string_view query) {
    if (!level().showsSearch()) press(Action::Search);
    runFor(10ms);
    return level().analysis()->search.find(query, 50);
  }

  /// What Messages shows by default, after these commands.
  std::string whatMattered(std::initializer_list<std::string> commands) {
    const MessageLog& log = level().playback().log();
    const std::size_t first = log.entries().size();
    for (const std::string& command : commands) level().execute(parseCommand(command));
    runFor(2s);
    std::string text;
    for (std::size_t at = first; at < log.entries().size(); ++at) {
      if (log.entries()[at].fromUser && log.matters(at))
        text +=
            describeOutcome(level().loadedLevel(), log.entries()[at].trace, Wording::Plain) + "\n";
    }
    return text;
  }
};

} // namespace

TEST_CASE("A place, its listener and its script line are one selection", "[selection]") {
  const GateLevel files;
  Viewer viewer{files.path()};
  LevelMode& level = viewer.level();
  level.select(viewer.addressOf("EXIT"));
  const Selection exit = level.selection();
  CHECK(exit.listener == Listener{ElevatorIndex{1}});

  level.selectLine(3); // GATE's ITEM: line
  CHECK(viewer.selected() == "GATE");
  level.selectLine(exit.line + 1);
  CHECK(level.selection() == Selection{exit.element, exit.listener, exit.line + 1});
  level.selectLine(1);
  CHECK(viewer.selected().empty());
}

TEST_CASE("Back and forward retrace the selections, also after an edit", "[selection]") {
  const GateLevel files;
  Viewer viewer{files.path()};
  for (const auto* name : {"HALL", "GATE", "EXIT"}) viewer.level().select(viewer.addressOf(name));
  viewer.press(Action::Back);
  CHECK(viewer.selected().empty());
  for (const auto* name : {"EXIT", "GATE", "HALL", "HALL"}) {
    viewer.press(Action::EarlierSelection);
    CHECK(viewer.selected() == name);
  }
  viewer.press(Action::LaterSelection);
  const std::uint32_t line = viewer.level().selection().line;

  files.editScript("ITEM: SECTOR", "\n\nITEM: SECTOR");
  viewer.level().reload(openContent({{files.path()}}, {}));
  CHECK(viewer.selected() == "GATE");
  CHECK(viewer.level().selection().line == line + 2);
  viewer.press(Action::EarlierSelection);
  CHECK(viewer.selected() == "HALL");
  viewer.level().select(viewer.addressOf("EXIT"));
  CHECK_FALSE(viewer.level().selections().canGoForward());
}

TEST_CASE("One search finds sectors, objects, lines, textures and commands", "[selection]") {
  Viewer viewer{sourcePath("data/dark-forces")};
  LevelMode& level = viewer.level();
  const auto choose = [&](std::string_view query) { level.showFound(*viewer.search(query).at(0)); };
  const Pose start = level.cameraController().pose();

  choose("red_door"); // the sector comes before the lines that name it
  CHECK(viewer.selected() == "RED_DOOR");
  CHECK(level.cameraController().pose() != start);
  CHECK_FALSE(level.showsSearch());
  choose("key OFFICER");
  CHECK(viewer.selected() == "officer #32");
  choose("key: red");
  CHECK(viewer.selected() == "RED_DOOR");
  CHECK(viewer.ui.tabs.back() == "INF");
  const std::string texture = level.world().levelAssets().level.textures[TextureIndex{0}];
  choose(texture);
  CHECK(viewer.ui.asset == texture);
  choose("headlamp");
  CHECK(viewer.ui.actions == std::vector{Action::Lamp});
  CHECK(viewer.search("nothing is called this").empty());
}

TEST_CASE("A script is coloured as its game reads it, and its names are links", "[selection]") {
  using enum ScriptSpan::Kind;
  const GateLevel files;
  files.editScript("STOP: 12 HOLD",
                   "STOP: 12 HOLD /* first\nCLIENT: EXIT\n*/ MESSAGE: 1 EXIT GATE");
  Viewer viewer{files.path()};
  const auto spansWith = [&](std::string_view query) {
    const auto line = std::get<SearchIndex::LineNumber>(viewer.search(query).at(0)->target);
    auto spans = spansOf(viewer.level().loadedLevel(), line.value);
    std::erase_if(spans, [](const ScriptSpan& span) { return span.text == " "; });
    return spans;
  };
  const auto kindsOf = [](const std::vector<ScriptSpan>& spans) {
    std::vector<ScriptSpan::Kind> kinds(spans.size());
    std::ranges::transform(spans, kinds.begin(), &ScriptSpan::kind);
    return kinds;
  };
  CHECK(kindsOf(spansWith("first")) == std::vector{KeywordName, Number, Plain, Comment});
  CHECK(kindsOf(spansWith("CLIENT")) == std::vector{Comment});
  const auto message = spansWith("MESSAGE:");
  CHECK(kindsOf(message) == std::vector{Comment, KeywordName, Number, AddressLink, Plain});
  CHECK(message.at(3).target == viewer.addressOf("EXIT"));
}

TEST_CASE("Messages shows what mattered, and why an act did nothing", "[selection]") {
  const GateLevel files;
  const std::string facingGate = "goto 8,-5.8,5,90,0";
  SECTION("a door that opens") {
    CHECK(Viewer{files.path()}.whatMattered({facingGate, "use"}) ==
          "MOVE_CEILING (line 5) started for stop 1\n");
  }
  SECTION("a door with the wrong mask") {
    files.editScript("EVENT_MASK: 32", "EVENT_MASK: 4");
    const std::string shown = Viewer{files.path()}.whatMattered({facingGate, "use"});
    CHECK_THAT(shown, Contains("ignored it: it hears entering\n") && !Contains("no listener"));
  }
  SECTION("a trigger for enemies alone") {
    files.jamGate();
    files.editScript(
        "ELEVATOR MOVE_CEILING",
        lines("TRIGGER; EVENT_MASK: 32; ENTITY_MASK: 1; CLASS: ELEVATOR MOVE_CEILING"));
    CHECK_THAT(Viewer{files.path()}.whatMattered({facingGate, "use"}),
               Contains("ignored it: it answers to enemies\n"));
  }
  SECTION("walking through") {
    Viewer viewer{files.path()};
    viewer.whatMattered({facingGate, "use"});
    CHECK_THAT(viewer.whatMattered({"walk forward"}), Contains("started") && !Contains("ignored"));
  }
  SECTION("a plain wall, and a message that goes nowhere") {
    Viewer viewer{files.path()};
    const std::string nobody = "ignored: no listener is there\n";
    CHECK(viewer.whatMattered({"goto 2,-5.8,5,270,0", "use"}) == nobody);
    CHECK(viewer.whatMattered({"send NEXT_STOP to HALL"}) == nobody);
  }
}

TEST_CASE("Edit on a file in an archive unpacks it, and carries on from there", "[selection]") {
  const GateLevel files;
  fs::create_directories(files.folder / "mods/gate"); // which takes the obvious name
  REQUIRE(runAdjoin({"pack", "level", "mods/gate.gob"}, files.folder.path()).status == 0);
  const std::string archive = readFile(files.folder / "mods/gate.gob").bytes;
  Viewer viewer{files.folder / GENERATE("mods/gate.gob", "mods")};
  viewer.settings.editor = "no-such-editor {file}";
  LevelMode& level = viewer.level();
  viewer.whatMattered({"send NEXT_STOP to GATE"});

  level.edit(level.loadedLevel().program.file, 3);
  const fs::path folder = level.unpackOffer().value_or(Mode::UnpackOffer{}).folder;
  CHECK(folder.filename() == "gate-2");
  CHECK_FALSE(fs::exists(folder));
  ModeRef{level, viewer.modes.requests()}.request(&Mode::acceptUnpacking, folder);
  viewer.modes.applyChanges();

  CHECK_THAT(viewer.takeNotices(), Contains("Unpacked") && Contains("no-such-editor"));
  REQUIRE(&viewer.level() == &level);
  CHECK_FALSE(level.unpackOffer());
  CHECK(level.content().options.paths == std::vector{folder});
  CHECK(fs::equivalent(toPath(level.loadedLevel().program.file), folder / "TEST.INF"));
  CHECK(level.playback().recording().size() == 1);
  CHECK(readFile(files.folder / "mods/gate.gob").bytes == archive);
}

TEST_CASE("A file is unpacked to edit after its folder was listed again", "[selection]") {
  const GateLevel files;
  REQUIRE(runAdjoin({"pack", "level", "gate.gob"}, files.folder.path()).status == 0);
  const Content opened = openContent({.paths = {files.folder / "gate.gob"}}, {});
  const Content listedAgain = relisted(opened, opened, {}).value_or(opened);
  REQUIRE(listedAgain.hasNewerListing);
  const UnpackedContent unpacked =
      unpackToEdit(listedAgain, {files.folder / "gate.gob", "TEST.INF"}, files.folder / "out");
  CHECK(readFile(unpacked.file).bytes == readFile(files.script()).bytes);
}

TEST_CASE("export writes a map of one layer, and never over another kind of file", "[selection]") {
  const GateLevel files;
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"export", "level"});
    return runAdjoin(words, files.folder.path());
  };
  CHECK(run({"--layer", "0", "-o", "map.svg"}).status == 0);
  CHECK_THAT(readFile(files.folder / "map.svg").bytes, Contains(">GATE</text>"));
  CHECK_THAT(run({"--layer", "7", "-o", "map.svg"}).err, Contains("has no layer 7; it has 0"));
  const std::string script = readFile(files.script()).bytes;
  CHECK(run({"-o", "level/TEST.INF"}).status == 2);
  CHECK(readFile(files.script()).bytes == script);
}

TEST_CASE("info gives the goals and the keys", "[selection]") {
  CHECK_THAT(runAdjoin({"info", "data/dark-forces"}, sourcePath("")).out,
             Contains("goal 1: find the tape") && Contains("officer #32 in YARD") &&
                 Contains("opens RED_DOOR"));
}

} // namespace adjoin::test::selection_test
