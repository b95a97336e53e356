#include "formats/core/text.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sketch.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace adjoin::test::foreign_text_test {

using Catch::Contains;

#ifndef _WIN32 // which allows no such names for files
namespace {

// A colour change, a one-byte CSI, broken UTF-8, U+FFFF, and what fmt, JSON and XML give meaning.
const std::string wild = "\x1B[31m\xC2\x9B\xFF\xEF\xBF\xBF{}{0}<&\"";
const std::string tamed = "?[31m??????{}{0}<&\"";

void requireHarmless(const std::string& output) {
  CAPTURE(output);
  for (const char* part : {"\x1B", "\xC2\x9B", "\xFF", "\xEF\xBF\xBF"}) {
    CHECK_THAT(output, !Contains(part));
  }
}

} // namespace

TEST_CASE("Names from a level stay text in the terminal, JSON and XML") {
  const TemporaryFolder folder;
  Sketch sketch{.items = onSector("A" + wild.substr(1), "TRIGGER")};
  sketch.rooms[0].wallPicture = wild.substr(1);
  for (const File& file : sketch.files()) {
    folder.write(wild + "/" + replaced(file.name, "TEST", wild), file.bytes);
  }
  folder.write(wild + "/" + wild + ".scenario", "open .\nexpect \xC2\x9B\xFF<&.floor = 1\n");

  SECTION("info") {
    const auto [status, out, err] = runAdjoin({"info", "--files", wild}, folder.path());
    CHECK_THAT(out, Contains("1. " + upperCase(tamed)));
    requireHarmless(out + err);
  }
  SECTION("info --json") {
    const auto json = nlohmann::json::parse(runAdjoin({"info", "--json", wild}, folder.path()).out);
    CHECK_THAT(json["levels"][0]["name"].get<std::string>(), Catch::EndsWith("{}{0}<&\""));
  }
  SECTION("test") {
    const auto [status, out, err] = runAdjoin({"test", ".", "--junit", "r.xml"}, folder.path());
    const std::string xml = readFile(folder / "r.xml").bytes;
    CHECK_THAT(out, Contains(tamed + ".scenario:2"));
    CHECK_THAT(err, Contains(tamed + ".INF:3"));
    CHECK_THAT(xml, Contains("{}{0}&#60;&#38;&#34;.scenario"));
    requireHarmless(out + err + xml);
  }
}
#endif

TEST_CASE("A path may have spaces and letters from any language") {
  const TemporaryFolder folder;
  const std::string place = "Mes niveaux/Größe 日本";
  for (const File& file : Sketch{}.files()) folder.write(place + "/" + file.name, file.bytes);
  const auto [status, out, err] = runAdjoin({"info", place}, folder.path());
  CHECK(status == 0);
  const auto json = nlohmann::json::parse(runAdjoin({"info", "--json", place}, folder.path()).out);
  CHECK(withSlashes(json["levels"][0]["source"]) == place);
  CHECK_THAT(withSlashes(runAdjoin({"info", place + "/none"}, folder.path()).err), Contains(place));
}

} // namespace adjoin::test::foreign_text_test
