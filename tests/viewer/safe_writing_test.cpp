#include "formats/archive/archive.hpp"
#include "formats/core/path.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::safe_writing_test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;
using Words = std::vector<std::string>;

/// A folder with an Outlaws level in `lv`.
struct Workshop : TemporaryFolder {
  explicit Workshop(const std::string& items = {}) {
    for (const File& file : Sketch{Game::Outlaws, items}.files())
      write("lv/" + file.name, file.bytes);
    write("lv/t.scenario", "open .\nexpect A.floor = 0\n");
  }
  [[nodiscard]] Finished run(const Words& words) const { return runAdjoin(words, path()); }
  /// The script has the program in $0.
  [[nodiscard]] Finished shell(const std::string& script) const {
    return runToEnd({"bash", "-c", script, adjoinProgram()}, path());
  }
  [[nodiscard]] std::string bytes(const std::string& name) const {
    return readFile(path() / toPath(name)).bytes;
  }
  [[nodiscard]] Words namesIn(const std::string& folder) const {
    Words names;
    for (const auto& item : fs::recursive_directory_iterator{path() / toPath(folder)})
      names.push_back(item.path().lexically_relative(path() / toPath(folder)).generic_string());
    std::ranges::sort(names);
    return names;
  }
};

} // namespace

TEST_CASE("A write keeps the file's mode and its links", "[writing]") {
  const Workshop shop;
  const Words convert{"convert", "lv/TEST.LVT", "out.lvb", "--force"};
  REQUIRE(shop.run({"convert", "lv/TEST.LVT", "wanted.lvb"}).status == 0);
#ifndef _WIN32 // modes
  SECTION("a private mode") {
    shop.write("out.lvb", "old");
    const auto mode = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(shop / "out.lvb", mode);
    REQUIRE(shop.run(convert).status == 0);
    CHECK(fs::status(shop / "out.lvb").permissions() == mode);
  }
#endif
  SECTION("a hard link, to a shorter or a longer file") {
    shop.write("other.lvb", std::string(GENERATE(0, 3, 100'000), 'x'));
    fs::create_hard_link(shop / "other.lvb", shop / "out.lvb");
    REQUIRE(shop.run(convert).status == 0);
    CHECK(shop.bytes("other.lvb") == shop.bytes("wanted.lvb"));
  }
#ifndef _WIN32 // symbolic links
  SECTION("links to a file that is not there yet") {
    fs::create_symlink("lv/middle", shop / "out.lvb");
    fs::create_symlink("real.bin", shop / "lv/middle");
    REQUIRE(shop.run(convert).status == 0);
    CHECK(fs::is_symlink(shop / "out.lvb"));
    CHECK(shop.bytes("lv/real.bin") == shop.bytes("wanted.lvb"));
  }
#endif
}

TEST_CASE("No command replaces a read-only file", "[writing]") {
  const Workshop shop;
  const Words command =
      GENERATE(Words{"convert", "--force", "lv/TEST.LVT", "out.lvb"},
               Words{"pack", "--force", "lv", "out.lab"}, Words{"test", "lv", "--junit", "out.xml"},
               Words{"shot", "lv", "--size", "8x8", "-o", "out.png"});
  shop.write(command.back(), "mine");
  fs::permissions(shop / command.back(), fs::perms::owner_read);
  const Finished result = shop.run(command);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, Contains("is read-only"));
  CHECK(shop.bytes(command.back()) == "mine");
}

TEST_CASE("shot replaces no file that it reads, and writes no other format's name", "[writing]") {
  const Workshop shop;
  const fs::path level = sourcePath("data/lemmings/fun_level1_DOWNTHEYGO.js");
  REQUIRE(shop.run({"convert", level.string(), "mine.png"}).status == 0);
  const std::string painting = shop.bytes("mine.png");
  shop.write("play.scenario", "open mine.png\nwait 1\n");
  CHECK(shop.run({"shot", "mine.png", "-o", "./mine.png"}).status == 2);
  CHECK(shop.run({"shot", "--after", "play.scenario", "-o", "mine.png"}).status == 2);
  CHECK_THAT(shop.run({"shot", "lv", "-o", "mine.png"}).err, Contains("is a painted level"));
  CHECK(shop.bytes("mine.png") == painting);
  for (int again = 0; again < 2; ++again)
    CHECK(shop.run({"shot", "mine.png", "--size", "432x160", "-o", "view.png"}).status == 0);

#ifndef _WIN32 // symbolic links
  fs::create_symlink("lv/TEST.INF", shop / "link.png");
  CHECK(shop.run({"shot", "-o", "link.png"}).status == 2);
#endif
  CHECK_THAT(shop.run({"shot", "lv", "-o", "door.jpg"}).err, Contains("must be named .png"));
  CHECK_FALSE(fs::exists(shop / "door.jpg"));
}

#ifndef _WIN32 // signals, ulimit and /dev/full
TEST_CASE("A signal during a write leaves the old file, and no part file", "[writing]") {
  const Workshop shop;
  fs::resize_file(shop / "lv/TEST.OBT", 3ULL << 30);
  shop.write("out/a.lab", "old");
  const auto [name, number] = GENERATE(table<std::string, int>({{"TERM", 15}, {"HUP", 1}}));
  const Finished result = shop.shell(fmt::format(R"("$0" pack lv out/a.lab --force &
    until compgen -G 'out/.*.part' || ! kill -0 $!; do :; done; kill -{} $!; wait $!)",
                                                 name));
  CHECK(result.status == 128 + number);
  CHECK(shop.namesIn("out") == Words{"a.lab"});
  CHECK(shop.bytes("out/a.lab") == "old");
}

TEST_CASE("A write past the file size limit is an error, and leaves nothing", "[writing]") {
  const Workshop shop;
  fs::create_directory(shop / "out");
  CHECK(shop.shell(R"(ulimit -f 1; "$0" pack lv out/a.lab)").status == 2);
  CHECK(shop.namesIn("out").empty());
}

TEST_CASE("A failed write to standard output is status 2", "[writing]") {
  const Workshop shop;
  for (const char* command : {"info lv", "info lv --json", "check lv", "test lv", "--help"}) {
    const Finished result = shop.shell(fmt::format(R"("$0" {} > /dev/full)", command));
    CAPTURE(command);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Contains("cannot write to standard output"));
  }
  // A library that an earlier test has used may have blocked SIGPIPE, which children inherit.
  const Finished piped =
      shop.shell(R"(exec 3> >(:); wait $!; env --default-signal=PIPE "$0" check lv >&3)");
  CHECK(piped.status == 2);
  CHECK(piped.err.empty());
}
#endif

TEST_CASE("Editors' backup and lock files are ignored", "[writing]") {
  const Workshop shop;
#ifndef _WIN32 // symbolic links
  fs::create_symlink("me@host.1", shop / "lv/.#t.scenario");
#endif
  shop.write("lv/.history/t.scenario", "nonsense");
  shop.write("lv/.#TEST.LVT", "");
  CHECK_THAT(shop.run({"test", "lv"}).out, Contains("1 passed, 0 failed"));
  CHECK_THAT(shop.run({"check", "lv"}).out, Contains("in 1 level"));

  const std::string level = readFile(sourcePath("data/breach/1-cold-ford")).bytes;
  for (const char* name : {"m/ford", "m/#ford#", "m/ford~"}) shop.write(name, level);
  CHECK_THAT(shop.run({"check", "m"}).out, Contains("in 1 level"));
}

TEST_CASE("pack takes only what the game reads, and says what is wrong", "[writing]") {
  const Workshop shop{onSector("NOWHERE", "ELEVATOR CHANGE_LIGHT")};
  const Words strays{"TEST.INF~", "TEST.BAK", "shot.png", "earlier.lab", "WALL.BM"};
  for (const std::string& name : strays) shop.write("lv/" + name, "stray");
  const Finished packed = shop.run({"pack", "lv", "a.lab"});
  CHECK(packed.status == 0);
  for (const std::string& name : strays)
    CHECK_THAT(packed.err, Contains(name + ": warning: left out"));
  CHECK_THAT(packed.err, Contains("packed with 1 error"));
  CHECK(openGameArchive(shop / "a.lab").entries().size() == 3);
  CHECK_THAT(shop.run({"pack", "lv", "a.gob"}).err, Contains("must be named .LAB"));

#ifndef _WIN32 // symbolic links
  fs::create_symlink("gone", shop / "lv/WALL.PCX");
  const Finished broken = shop.run({"pack", "lv", "b.lab"});
  CHECK(broken.status == 1);
  CHECK_THAT(broken.err, Contains("WALL.PCX: error: is a broken link"));
#endif
}

TEST_CASE("unpack makes a downloaded ZIP ready to edit", "[writing]") {
  const Workshop shop;
  const std::string gob = gobOf(Sketch{}.files());
  SECTION("one mission, in one folder") {
    shop.write("m.zip", zipOf({{"mod/M.GOB", gob},
                               {"mod/art/WALL.BM", "art"},
                               {"mod/docs/readme.txt", "text"},
                               {"mod/backup/TEST.INF", "old"}}));
    CHECK(shop.run({"unpack", "m.zip", "out"}).status == 0);
    CHECK(shop.namesIn("out") == Words{"TEST.INF", "TEST.LEV", "TEST.O", "WALL.BM", "backup",
                                       "backup/TEST.INF", "docs", "docs/readme.txt"});
    CHECK(shop.bytes("out/TEST.INF") == Sketch{}.scriptFile().bytes);
  }
  SECTION("but not over an edited file whose name has another case") {
    shop.write("m.zip", zipOf({{"M.GOB", gob}}));
    shop.write("out/test.inf", "edited");
    CHECK_THAT(shop.run({"unpack", "m.zip", "out"}).err,
               Contains("test.inf: error: already exists"));
  }
  SECTION("several, in a folder each") {
    shop.write("m.zip", zipOf({{"EASY.GOB", gob}, {"HARD.GOB", gob}, {"WALL.BM", "art"}}));
    CHECK(shop.run({"unpack", "m.zip", "out"}).status == 0);
    for (const char* folder : {"out/EASY", "out/HARD"})
      CHECK(shop.namesIn(folder) == Words{"TEST.INF", "TEST.LEV", "TEST.O", "WALL.BM"});
  }
  SECTION("and never outside its folder") {
    shop.write("m.zip", zipOf({{"../up", "x"}, {"/top", "x"}, {"link/in", "x"}, {"good", "x"}}));
    fs::create_directory(shop / "out");
#ifndef _WIN32 // symbolic links
    fs::create_directory_symlink("../lv", shop / "out/link");
#endif
    CHECK(shop.run({"unpack", "m.zip", "out"}).status == 1);
    CHECK(shop.bytes("out/good") == "x");
    CHECK_FALSE(fs::exists(shop / "up"));
    CHECK_FALSE(fs::exists(shop / "lv/in"));
  }
}

TEST_CASE("unpack names the entries that a namesake keeps out", "[writing]") {
  const Workshop shop;
  const auto archiveOf = GENERATE(gobOf, zipOf);
  shop.write("a.bin", archiveOf({{"A.TXT", "1"}, {"a.txt", "2"}, {"B", "3"}, {"B", "3"}}));
  const Finished result = shop.run({"unpack", "a.bin", "out"});
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Contains("a.txt: error: left out") && !Contains("B:"));
  CHECK(shop.bytes("out/A.TXT") == "1");
}

TEST_CASE("A scenario fails when its level's script cannot be read at all", "[writing]") {
  const Workshop shop;
  REQUIRE(shop.run({"test", "lv"}).status == 0);
  SECTION("junk") { shop.write("lv/TEST.INF", "junk\n"); }
  SECTION("UTF-16") { shop.write("lv/TEST.INF", {"\xFF\xFEI\0N\0F\0", 8}); }
#ifndef _WIN32 // symbolic links
  SECTION("a broken link") {
    fs::remove(shop / "lv/TEST.INF");
    fs::create_symlink("gone", shop / "lv/TEST.INF");
  }
#endif
  const Finished result = shop.run({"test", "lv"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out, Contains("TEST.INF"));
}

TEST_CASE("A file past the limit of its kind is refused unread, in a unit that shows it",
          "[writing]") {
  const Workshop shop;
  // Reading either file first would give the limit of any file, which is 1 GiB.
  fs::resize_file(shop / "lv/TEST.INF", 2ULL << 30);
  fs::resize_file(shop / "lv/t.scenario", 2ULL << 30);
  CHECK_THAT(shop.run({"check", "lv"}).out, Contains("is 2048 MiB; the limit is 16 MiB"));
  CHECK_THAT(shop.run({"test", "lv"}).out, Contains("is 2048 MiB; the limit is 16 MiB"));
  shop.write("big.ron", std::string((256 << 10) + 1, ' '));
  CHECK_THAT(shop.run({"info", "big.ron"}).err, Contains("is 257 KiB; the limit is 256 KiB"));
}

#ifndef _WIN32 // modes
TEST_CASE("test names a subfolder that it cannot list", "[writing]") {
  const Workshop shop;
  fs::create_directory(shop / "lv/private");
  fs::permissions(shop / "lv/private", fs::perms::none);
  // Root may list any folder, until it gives that right up.
  const Finished result = shop.shell(R"([ $UID = 0 ] &&
    drop='setpriv --bounding-set=-dac_override,-dac_read_search'; $drop "$0" test lv)");
  fs::permissions(shop / "lv/private", fs::perms::owner_all);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, Catch::StartsWith("lv/private: error: cannot list"));
}
#endif

} // namespace adjoin::test::safe_writing_test
