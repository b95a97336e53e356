#include "formats/archive/archive.hpp"
#include "formats/archive/library.hpp"
#include "formats/archive/pack.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

#include <fstream>

namespace adjoin::test::archives_test {
namespace fs = std::filesystem;
namespace {

using Catch::Contains;
using Names = std::vector<std::string>;
using namespace std::string_literals;

constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30;

Library libraryOf(const std::vector<fs::path>& paths) {
  Diagnostics diagnostics;
  Library library{paths, diagnostics};
  CHECK_THAT(describeAll(diagnostics), Catch::Equals(""));
  return library;
}

std::string contentsFor(const Library& library, std::string_view level, std::string_view name) {
  return library.filesFor(library.choose(level)).read(name).value_or(File{{}, "absent"}).bytes;
}

Names titlesOf(const Library& library) {
  Names titles;
  for (const LevelEntry& level : library.levels()) titles.push_back(level.name + "=" + level.title);
  return titles;
}

Names namesIn(const fs::path& folder) {
  Names names;
  for (const auto& path : listFolder(folder)) names.push_back(path.filename().string());
  return names;
}

} // namespace

TEST_CASE("A LAB or GOB") {
  const auto archiveOf = GENERATE(labOf, gobOf);
  const std::string bytes = archiveOf({{"Door.Wav", "first"}, {"DOOR.WAV", "second"}, {"E", ""}});

  SECTION("finds the first file of a name, in any letter case") {
    const Source source = openGameArchive(File{"PACK", bytes});
    REQUIRE(source.entries().size() == 2);
    CHECK(source.find("dOOr.wav")->read().bytes == "first");
    CHECK(source.find("dOOr.wav")->read().name == "PACK/Door.Wav");
    CHECK(source.find("DOOR") == nullptr);
  }
  SECTION("that is cut short says so") {
    CHECK_THAT(errorOf([&] {
                 (void)openGameArchive(File{"PACK", bytes.substr(0, 30)});
               }),
               Contains("PACK: error: is cut short"));
  }
}

TEST_CASE("Junk after the end of a name in a GOB is ignored") {
  CHECK(openGameArchive(File{"PACK", gobOf({{"A.BM\0junk"s, "a"}})}).entries().at(0).name ==
        "A.BM");
}

TEST_CASE("A GOB from Jedi Knight is named as such") {
  const TemporaryFolder folder;
  folder.write("jk1.gob", "GOB " + bytesOf(20, 12, 0));
  CHECK_THAT(errorOf([&] { libraryOf({folder / "jk1.gob"}); }), Contains("Jedi Knight"));
}

TEST_CASE("A LAB of over 2 GiB opens without its data being read") {
  // Reading the first entry, or the whole archive, would throw.
  constexpr auto filler = static_cast<std::uint32_t>(3 * gibibyte);
  const TemporaryFolder folder;
  const std::string head =
      "LABN" + bytesOf(0x10000, 2, 12, 0, 60, filler, 0, 4, 60 + filler, 3, 0) + "BIG\0FAR.LVT\0"s;
  folder.write("huge.lab", head);
  fs::resize_file(folder / "huge.lab", head.size() + filler);
  std::ofstream{folder / "huge.lab", std::ios::binary | std::ios::app} << "end";

  const Library library = libraryOf({folder / "huge.lab"});
  CHECK(contentsFor(library, "FAR", "far.lvt") == "end");
  CHECK_THAT(errorOf([&] { contentsFor(library, "FAR", "BIG"); }), Contains("[over-limit]"));
}

TEST_CASE("A ZIP's archive wins over its loose files, which fill the gaps") {
  const TemporaryFolder folder;
  const std::string zip = zipOf({{"mod/", ""},
                                 {"mod/MOD.GOB", gobOf({{"A.LEV", "level"}, {"A.INF", "packed"}})},
                                 {"__MACOSX/._MOD.GOB", "junk"},
                                 {"mod/a.inf", "stale"},
                                 {"mod/a.o", "loose"}});
  folder.write("mod.zip", zip);
  CHECK(contentsFor(libraryOf({folder / "mod.zip"}), "", "A.LEV") == "level");
  CHECK(contentsFor(libraryOf({folder / "mod.zip"}), "", "A.INF") == "packed");
  CHECK(contentsFor(libraryOf({folder / "mod.zip"}), "", "A.O") == "loose");

  folder.write("mod.zip", replaced(zip, "loose", "lOOse"));
  CHECK_THAT(errorOf([&] { contentsFor(libraryOf({folder / "mod.zip"}), "", "A.O"); }),
             Contains("a.o: error: cannot unzip"));
  folder.write("mod.zip", zip.substr(0, 100));
  CHECK_THAT(errorOf([&] { libraryOf({folder / "mod.zip"}); }), Contains("damaged or cut short"));
}

TEST_CASE("A deflated file is read whole, or its damage is reported") {
  const TemporaryFolder folder;
  std::string text;
  for (int line = 0; line < 5000; ++line) text += fmt::format("line {}\n", line * line);
  folder.write("in/A.TXT", text);
  zipFolder(folder / "in", {""}, folder / "a.zip");
  const std::string zip = readFile(folder / "a.zip").bytes;
  REQUIRE(zip.size() < text.size() / 2);
  const auto read = [&] { return openZip(folder / "a.zip").find("A.TXT")->read().bytes; };
  CHECK(read() == text);

  // The data, and the checksum and the size in the index.
  const std::size_t index = zip.rfind("PK\1\2");
  for (const std::size_t at : {zip.size() / 2, index + 16, index + 24}) {
    CAPTURE(at);
    std::string damaged = zip;
    damaged[at] ^= 1;
    folder.write("a.zip", damaged);
    CHECK_THAT(errorOf(read), Contains("A.TXT: error: cannot unzip"));
  }
}

TEST_CASE("A large folder lists its missions and their damage in order, each with its own files") {
  constexpr int count = 40;
  const TemporaryFolder folder;
  // Together they are more than is kept unzipped.
  const File filler{"FILLER.BM", std::string(400'000, 'x')};
  Names titles;
  std::string damage;
  for (int mission = 0; mission < count; ++mission) {
    const std::string name = std::to_string(100 + mission);
    const File list{"JEDI.LVL", "LEVELS 1\n" + name + ", BASE, x;\n"};
    folder.write(name + ".zip", zipOf({{"M.GOB", gobOf({filler, {"BASE.LEV", name}, list})}}));
    folder.write(name + "x.zip", "junk");
    titles.push_back("BASE=" + name);
    damage += name + "x.zip ";
  }
  Diagnostics diagnostics;
  const Library library{std::vector{folder.path()}, diagnostics};
  CHECK(titlesOf(library) == titles);
  for (const LevelEntry& level : library.levels())
    CHECK(library.filesFor(level).read("BASE.LEV")->bytes == level.title);
  std::string reported;
  for (const Diagnostic& finding : diagnostics.all())
    reported += toPath(finding.file).filename().string() + " ";
  CHECK(reported == damage);
}

TEST_CASE("An archive opened on demand is unzipped again once, when a file is first read") {
  int unzipped = 0;
  const File gob{"a.zip/A.GOB", gobOf({{"A.LEV", "level"}, {"A.INF", "one"}, {"A.INF", "two"}})};
  const auto unzip = [&] {
    ++unzipped;
    return File{gob};
  };
  const Source source = unzipOnDemand(openGameArchive(gob), {"A.GOB", gob.bytes.size(), unzip});
  CHECK(source.find("A.LEV")->size == 5);
  CHECK(unzipped == 0);
  CHECK(source.find("A.LEV")->read().bytes == "level");
  CHECK(source.find("A.LEV")->read().name == "a.zip/A.GOB/A.LEV");
  CHECK(source.findAll("A.INF").at(1)->read().bytes == "two");
  CHECK(unzipped == 1);
}

TEST_CASE("Maps that share a ZIP see its loose files, but not one another's") {
  const TemporaryFolder folder;
  folder.write("two.zip", zipOf({{"a.lab", labOf({{"A.LVT", ""}, {"RED.PCX", "a"}})},
                                 {"b.lab", labOf({{"B.LVT", ""}, {"RED.PCX", "b"}})},
                                 {"BLUE.PCX", "loose"}}));
  const Library library = libraryOf({GENERATE(true, false) ? folder.path() : folder / "two.zip"});
  CHECK(contentsFor(library, "A", "RED.PCX") == "a");
  CHECK(contentsFor(library, "B", "RED.PCX") == "b");
  CHECK(contentsFor(library, "A", "BLUE.PCX") == "loose");
}

TEST_CASE("Naming a map's LAB or its recipe brings the other") {
  const TemporaryFolder folder;
  folder.write("creek.lab", labOf({{"CREEK.LVT", ""}}));
  folder.write("CREEK.RCM", "RCP 1.0\nNAME: Dusty Creek\nLEVEL: creek\n");
  CHECK(titlesOf(libraryOf({folder / GENERATE("creek.lab", "CREEK.RCM")})) ==
        Names{"CREEK=Dusty Creek"});
}

TEST_CASE("An Outlaws install resolves a name in the game's order") {
  const TemporaryFolder game;
  const Names highestFirst{"olPatch10.LAB",   "OLPATCH2.lab",           "olpatch1.lab",
                           "olremaster2.lab", "assets/OLremaster1.lab", "oltex.lab"};
  game.write("OLGEO.LAB", labOf({{"town.lvb", ""}}));
  game.write("creek.lab", labOf({{"CREEK.LVT", ""}, {"wall.pcx", "map"}}));
  for (const auto& name : highestFirst) game.write(name, labOf({{"Wall.Pcx", name}}));
  game.write("WALL.pcx", "loose");
  const auto winner = [&](std::string_view level) {
    return contentsFor(libraryOf({game.path()}), level, "WALL.PCX");
  };

  CHECK(winner("CREEK") == "loose");
  fs::remove(game / "WALL.pcx");
  CHECK(winner("CREEK") == "map");
  for (const auto& name : highestFirst) {
    CHECK(winner("TOWN") == name);
    fs::remove(game / name);
  }
  CHECK(winner("TOWN") == "absent"); // the map's LAB is still there, but is not being played
}

TEST_CASE("A LEVELHD line is one part of the story in two forms") {
  const TemporaryFolder game;
  game.write("OUTLAWS.RCS", "NAME: Tale\nLEVEL: town\nLEVELHD: mill millex 2\nLEVEL: cliff 2\n");
  for (const char* name : {"CLIFF.LVT", "MILL.LVT", "MILLEX.LVT", "TOWN.LVT"}) game.write(name, "");
  CHECK(titlesOf(libraryOf({game.path()})) == Names{"TOWN=Tale, part 1", "MILL=Tale, part 2",
                                                    "MILLEX=Tale, part 2", "CLIFF=Tale, part 3"});
}

TEST_CASE("A library") {
  const TemporaryFolder top;
  const std::string story = "RCP 1.0\nNAME: Tale\nBEGIN\n LEVEL: town 1\n LEVEL: mill 2\nEND\n";
  top.write("game/olgeo.lab", labOf({{"EXTRA.LVB", ""},
                                     {"MILL.LVT", "text"},
                                     {"MILL.LVB", "binary"},
                                     {"TOWN.LVB", ""},
                                     {"OUTLAWS.RCS", story}}));
  top.write("game/a.lab", labOf({{"CREEK.LVT", ""}, {"SIGN.PCX", "a"}}));
  top.write("game/b.lab", labOf({{"DUEL.LVT", ""}, {"SIGN.PCX", "b"}}));
  top.write("game/a.rcm", "RCP 1.0\nNAME: Dusty  Creek # mine\nLEVEL: creek\n");
  top.write("work/mill.lvt", "edited");
  top.write("work/mill.lvb", "stale");
  top.write("work/mill.inf", "script");
  top.write("work/other.lab", labOf({{"SIGN.PCX", "other"}}));
  const Library game = libraryOf({top / "game"});

  SECTION("lists the story first, with titles from recipes") {
    CHECK(titlesOf(game) ==
          Names{"TOWN=Tale, part 1", "MILL=Tale, part 2", "EXTRA=", "CREEK=Dusty  Creek", "DUEL="});
  }
  SECTION("chooses by name or number") {
    CHECK(game.choose("").name == "TOWN");
    CHECK(game.choose("mill").name == "MILL");
    CHECK(game.choose("4").name == "CREEK");
    CHECK_THAT(errorOf([&] { (void)game.choose("6"); }), Contains("no level '6' among TOWN, MILL"));
  }
  SECTION("mounts only the LAB of the map being played") {
    CHECK(contentsFor(game, "CREEK", "SIGN.PCX") == "a");
    CHECK(contentsFor(game, "DUEL", "SIGN.PCX") == "b");
    CHECK(contentsFor(game, "TOWN", "SIGN.PCX") == "absent");
  }
  SECTION("prefers the binary form within an archive") {
    CHECK(game.filesFor(game.choose("MILL")).chooseForm("MILL.LVT", "MILL.LVB") == "MILL.LVB");
  }
  SECTION("lets a named file win and select, with its folder's loose files but no archives") {
    const Library library = libraryOf({top / "game", top / "work/mill.lvt"});
    CHECK(library.choose("").name == "MILL");
    CHECK(library.filesFor(library.choose("")).chooseForm("MILL.LVT", "MILL.LVB") == "MILL.LVT");
    CHECK(contentsFor(library, "", "MILL.LVT") == "edited");
    CHECK(contentsFor(library, "", "MILL.INF") == "script");
    CHECK(contentsFor(library, "", "SIGN.PCX") == "absent");
  }
  SECTION("selects a level by its script, or says that there is none") {
    top.write("scripts/duel.inf", "");
    top.write("scripts/lost.inf", "");
    CHECK(libraryOf({top / "game", top / "scripts/duel.inf"}).choose("").name == "DUEL");
    CHECK_THAT(errorOf([&] {
                 (void)libraryOf({top / "game", top / "scripts/lost.inf"}).choose("");
               }),
               Contains("a level called LOST"));
  }
  SECTION("knows a named level by its contents") {
    top.write("odd/barn.bak", GENERATE(lawMakerLvt(), sampleLvb()));
    CHECK(libraryOf({top / "odd/barn.bak"}).choose("").name == "BARN");
  }
  SECTION("loses only the archive that is damaged") {
    top.write("game/b.lab", "LABN");
    Diagnostics diagnostics;
    CHECK(Library{{{top / "game"}}, diagnostics}.levels().size() == 4);
    CHECK_THAT(describeAll(diagnostics), Contains("b.lab: error: is cut short"));
  }
}

TEST_CASE("A Dark Forces mission opens on top of the game, with its own titles") {
  const TemporaryFolder top;
  const std::string list = "LEVELS 1\r\nOre Depot, depot, C:\\X\\;\r\nBase,BASE,\r\n\x1A";
  top.write("game/Dark.gob", gobOf({{"BASE.LEV", "retail"},
                                    {"ATTIC.LEV", ""},
                                    {"DEPOT.LEV", ""},
                                    {"JEDI.LVL", list},
                                    {"A.BM", "dark"}}));
  top.write("game/textures.gob", gobOf({{"A.BM", "textures"}}));
  top.write("mod.gob", gobOf({{"BASE.LEV", "mod"}, {"JEDI.LVL", "LEVELS 1\nMine, BASE, x;"}}));

  CHECK(titlesOf(libraryOf({top / "game"})) == Names{"DEPOT=Ore Depot", "BASE=Base", "ATTIC="});
  const Library library = libraryOf({top / "game", top / "mod.gob"});
  CHECK(library.choose("").title == "Mine");
  CHECK(contentsFor(library, "", "BASE.LEV") == "mod");
  CHECK(contentsFor(library, "", "A.BM") == "dark");
}

TEST_CASE("Packing") {
  const bool isLab = GENERATE(true, false);
  const auto pack = [&](const fs::path& folder, const fs::path& archive, Overwrite overwrite) {
    return packArchive(folder, archive, isLab ? Game::Outlaws : Game::DarkForces, overwrite);
  };
  const TemporaryFolder top;
  top.write("in/EIGHT888.INF", "level");
  top.write("in/caf\xC3\xA9.msg", "");
  const auto refusal = [&] {
    auto error = errorOf([&] { (void)pack(top / "in", top / "out", Overwrite::No); });
    CHECK(namesIn(top.path()) == Names{"in"});
    return error;
  };

  SECTION("writes the layout that the games read, and unpacking undoes it") {
    CHECK(pack(top / "in", top / "out", Overwrite::No).files == 2);
    CHECK(readFile(top / "out").bytes ==
          (isLab ? labOf : gobOf)({{"EIGHT888.INF", "level"}, {"caf\xE9.msg", ""}}));
    CHECK(unpackArchive(top / "out", top / "new/folder", Overwrite::No).files == 2);
    CHECK(namesIn(top / "new/folder") == namesIn(top / "in"));
    CHECK(readFile(top / "new/folder/EIGHT888.INF").bytes == "level");
  }
  SECTION("says what it leaves out, and never packs the archive into itself") {
    top.write("in/.hidden", "");
    top.write("in/art/WALL.PCX", "");
    top.write("in/out", "old");
    CHECK_THAT(errorOf([&] { (void)pack(top / "in", top / "in/out", Overwrite::No); }),
               Contains("already exists"));
    const ArchiveOutcome outcome = pack(top / "in", top / "in/out", Overwrite::Yes);
    CHECK(outcome.files == 2);
    CHECK(outcome.leftOut.count(codes::leftOut) == 2);
  }
#ifndef _WIN32 // whose folders cannot hold such names
  SECTION("refuses names that differ only in case") {
    top.write("in/eight888.inf", "");
    CHECK_THAT(refusal(), Contains("differs from EIGHT888.INF only in letter case"));
  }
#endif
  SECTION("refuses a name outside Latin-1") {
    top.write("in/\xE2\x82\xAC.msg", "");
    CHECK_THAT(refusal(), Contains("Latin-1"));
  }
  SECTION("refuses 4 GiB") {
    fs::resize_file(top / "in/EIGHT888.INF", 4 * gibibyte - 20);
    CHECK_THAT(refusal(), Contains("must be under 4 GiB"));
  }
  SECTION("takes a long name into a LAB only") {
    top.write("in/"s + GENERATE("NINE99999.3DO", "A.B.3DO"), "");
    if (isLab) CHECK(pack(top / "in", top / "out", Overwrite::No).files == 3);
    if (!isLab) CHECK_THAT(refusal(), Contains("at most 8 characters"));
  }
}

TEST_CASE("A write that fails midway leaves the old file, and nothing else") {
  const TemporaryFolder top;
  top.write("out", "old");
  const auto giveUp = [](const ByteSink& write) {
    write("half");
    throw InputError{codes::unreadable, "in", "vanished"};
  };
  CHECK_THROWS_AS(streamFile(top / "out", giveUp), InputError);
  CHECK(readFile(top / "out").bytes == "old");
  CHECK(namesIn(top.path()) == Names{"out"});
}

TEST_CASE("Unpacking") {
  const TemporaryFolder top;
  const auto unpack = [&](const std::string& archive, Overwrite overwrite) {
    top.write("in.lab", archive);
    return unpackArchive(top / "in.lab", top / "out", overwrite);
  };
  const std::string two = labOf({{"A", "new a"}, {"B", "new b"}});

  SECTION("never writes outside its folder") {
    std::vector<File> files{{(top / "absolute").string(), "x"}, {"GOOD", "x"}};
    for (const char* name : {"../up", "..\\up", "a/../../up", "C:up", "..", ".", ""}) {
      files.push_back({name, "x"});
    }
    const ArchiveOutcome outcome = unpack(labOf(files), Overwrite::Yes);
    CHECK(outcome.files == 1);
    CHECK(outcome.leftOut.count(codes::badName) == 8);
    CHECK(namesIn(top.path()) == Names{"in.lab", "out"});
    CHECK(namesIn(top / "out") == Names{"GOOD"});
  }
  SECTION("writes nothing when a file is in the way, unless forced") {
    top.write("out/B", "mine");
    CHECK_THAT(errorOf([&] { unpack(two, Overwrite::No); }), Contains("B: error: already exists"));
    CHECK(namesIn(top / "out") == Names{"B"});
    CHECK(unpack(two, Overwrite::Yes).files == 2);
    CHECK(readFile(top / "out/B").bytes == "new b");
  }
#ifndef _WIN32 // symbolic links
  SECTION("replaces a link, not what it points at") {
    top.write("precious", "mine");
    fs::create_directory(top / "out");
    fs::create_symlink(top / "precious", top / "out/A");
    CHECK(unpack(two, Overwrite::Yes).files == 2);
    CHECK(readFile(top / "precious").bytes == "mine");
    CHECK(readFile(top / "out/A").bytes == "new a");
  }
#endif
  SECTION("loses only the entry that is cut short") {
    const ArchiveOutcome outcome = unpack(two.substr(0, two.size() - 1), Overwrite::No);
    CHECK(namesIn(top / "out") == Names{"A"});
    CHECK_THAT(describeAll(outcome.leftOut), Contains("B ends at byte"));
  }
  SECTION("never replaces the archive itself") {
    top.write("in.lab", labOf({{"in.lab", "x"}, {"A", "a"}}));
    CHECK(unpackArchive(top / "in.lab", top.path(), Overwrite::Yes).files == 1);
    CHECK(readFile(top / "A").bytes == "a");
  }
}

} // namespace adjoin::test::archives_test
