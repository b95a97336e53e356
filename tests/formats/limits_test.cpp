#include "formats/archive/archive.hpp"
#include "formats/archive/library.hpp"
#include "formats/core/text.hpp"
#include "formats/level/readers.hpp"
#include "formats/outlaws/pcx.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/bytes.hpp"

#include <catch2/catch.hpp>

#include <sys/stat.h>

namespace adjoin::test::limits_test {
namespace {

using Catch::Contains;

/// What is thrown and what is reported.
std::string saidBy(auto read, const std::string& bytes) {
  Diagnostics diagnostics;
  const std::string error = errorOf([&] { (void)read({"FILE", bytes}, diagnostics); });
  return error + describeAll(diagnostics);
}

} // namespace

TEST_CASE("A level's lists may reach their limits and not pass them") {
  const std::string lev = sampleLev();
  const std::string lvt = lawMakerLvt();
  const auto check = [](auto read, const std::string& start, std::string_view line,
                        std::size_t room, const std::string& refusal) {
    CHECK_THAT(saidBy(read, start + repeated(line, room)), Catch::StartsWith("no error"));
    CHECK_THAT(saidBy(read, start + repeated(line, room + 1)), Contains(refusal));
  };
  check(readLev, lev, lev.substr(lev.rfind("WALL LEFT")), 4093, "4096 walls in one sector");
  check(readLev, lev, "X: 1 Z: 2\n", 4093, "4096 vertices in one sector");
  check(readLev, lev, "TEXTURE: A.BM\n", 65534, "65536 textures");
  check(readLvt, lvt, "PALETTE: A\n", 65535, "65536 palettes");
  check(readO, sampleO(), "CLASS: SAFE\n", 199'997, "200000 objects");
  check(readObt, sampleObt(), "NAME: A\n", 199'997, "200000 objects");
}

TEST_CASE("A level that is all damage is given up") {
  const std::string refusal = "more than 1000000 lines are damaged";
  const std::string line = GENERATE("junk\n", "AMBIENT\n");
  CHECK_THAT(saidBy(readLev, sampleLev() + repeated(line, 1'000'001)), Contains(refusal));
}

TEST_CASE("So is a binary one") {
  const std::string emptyLayer = octets({35, 0, 0, 0, 0});
  CHECK_THAT(saidBy(readLvt, sampleLvb() + repeated(emptyLayer, 1'000'001)),
             Contains("lines are damaged"));
}

TEST_CASE("A text that is cut into words has a lower limit than other files") {
  CHECK_THAT(saidBy(readO, std::string(17 << 20, '\n')), Contains("the limit is 16 MiB"));
}

TEST_CASE("An object's number past the limit is reported") {
  CHECK_THAT(saidBy(readO, replaced(sampleO(), "X: 4.0", "X: 1e30")), Contains("found '1E30'"));
}

TEST_CASE("An O that ends inside its last object is reported") {
  const std::string whole = "OBJECTS 1\nCLASS: SAFE X: 1 Y: 2 Z: 3\nSEQ\nLOGIC: ANIM\nSEQEND\n";
  CHECK(saidBy(readO, whole) == "no error");
  CHECK(saidBy(readO, whole.substr(0, whole.find("SEQ"))) == "no error");
  for (const char* lost : {"Z:", "ANIM", "END"}) {
    CHECK_THAT(saidBy(readO, whole.substr(0, whole.find(lost))), Contains("is it cut short?"));
  }
}

TEST_CASE("A picture's header cannot ask for more pixels than its file could hold") {
  const File file{"A.PCX", pcxOf(8000, 8000, 8000, "a")};
  CHECK_THAT(errorOf([&] { (void)readPcx(file); }), Contains("too many for its size"));
}

TEST_CASE("A PCX cut inside its palette is refused, not shown in wrong colours") {
  std::string bytes = pcxOf(3, 2, 3, "abcdef");
  bytes.resize(bytes.size() - 4);
  CHECK_THAT(errorOf([&] { (void)readPcx({"A.PCX", bytes}); }), Contains("before its palette"));
}

TEST_CASE("A ZIP that claims to unpack to far more than its size is refused unread") {
  const TemporaryFolder folder;
  const std::string zip = zipOf({{"A.INF", "small"}});
  constexpr std::size_t unpackedSize = 24;
  folder.write("a.zip", patched(zip, zip.find("PK\1\2") + unpackedSize, bytesOf(65 << 20)));
  CHECK_THAT(errorOf([&] { (void)openZip(folder / "a.zip"); }), Contains("100 times its size"));
}

TEST_CASE("A ZIP that is empty, or goes after it was opened, gives an error") {
  const TemporaryFolder folder;
  folder.write("a.zip", zipOf({{"A.INF", "small"}}));
  const Source zip = openZip(folder / "a.zip");
  folder.write("a.zip", "");
  CHECK_THAT(errorOf([&] { (void)zip.entries().at(0).read(); }), Contains("cannot unzip"));
  CHECK_THAT(errorOf([&] { (void)openZip(folder / "a.zip"); }), Contains("damaged or cut short"));
}

TEST_CASE("A folder whose only archive is refused says why") {
  const TemporaryFolder folder;
  folder.write("A.GOB", gobOf({{"A.LEV", "level"}}).substr(0, 20));
  Diagnostics ignored;
  const Library library{{{folder.path()}}, ignored};
  CHECK_THAT(errorOf([&] { (void)library.choose(""); }), Contains("A.GOB: error: is cut short"));
}

TEST_CASE("An archive of too many levels is refused") {
  const TemporaryFolder folder;
  std::vector<File> levels(4097);
  for (std::size_t i = 0; i < levels.size(); ++i) levels[i].name = fmt::format("{}.LEV", i);
  folder.write("A.GOB", gobOf(levels));
  Diagnostics ignored;
  CHECK_THAT(errorOf([&] { (void)Library({{folder / "A.GOB"}}, ignored); }),
             Contains("4096 levels"));
}

#ifndef _WIN32 // named pipes among files
TEST_CASE("A pipe or a device is refused without being opened") {
  const TemporaryFolder folder;
  REQUIRE(mkfifo((folder / "A.LEV").c_str(), 0600) == 0);
  for (const std::filesystem::path& path : {folder / "A.LEV", {"/dev/zero"}}) {
    CHECK_THAT(errorOf([&] { (void)readFile(path); }), Contains("is a pipe or a device"));
  }
}
#endif

TEST_CASE("UTF-16 is named even without its byte-order mark") {
  const bool lowByteFirst = GENERATE(true, false);
  std::string wide;
  for (const char c : sampleLev()) wide += lowByteFirst ? std::string{c, 0} : std::string{0, c};
  CHECK_THAT(saidBy(readLev, wide), Contains("is UTF-16"));
  CHECK_THAT(saidBy(readO, wide), Contains("is UTF-16"));
}

} // namespace adjoin::test::limits_test
