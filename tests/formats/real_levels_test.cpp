#include "formats/archive/library.hpp"
#include "formats/dark_forces/lev.hpp"
#include "formats/dark_forces/o_file.hpp"
#include "formats/outlaws/lvt.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace adjoin::test {

TEST_CASE("Every real mission opens from its ZIP with the counts of the census", "[shared]") {
  const auto census =
      nlohmann::json::parse(readFile(sharedPath("corpus/dark-forces/census.json")).bytes);
  REQUIRE(census.size() == 17);
  for (const auto& expected : census) {
    const auto mission = expected["mission"].get<std::string>();
    const auto name = expected["level"].get<std::string>();
    CAPTURE(mission, name);
    Diagnostics diagnostics;
    const Library library{{{sharedPath("corpus/dark-forces/missions") / mission}}, diagnostics};
    const FileStack files = library.filesFor(library.choose(name));
    const Level level = readLev(files.read(name + ".LEV").value(), diagnostics);

    CHECK(level.sectors.size() == expected["sectors"]);
    CHECK(level.walls.size() == expected["walls"]);
    CHECK(level.vertices.size() == expected["vertices"]);
    CHECK(level.textures.size() == expected["textures"]);
    CHECK(readO(files.read(name + ".O").value(), diagnostics).size() == expected["objects"]);
    CHECK_THAT(describeAll(diagnostics), Catch::Equals(""));
  }
}

TEST_CASE("A level written by LawMaker opens without findings", "[shared]") {
  Diagnostics diagnostics;
  const Level level = readLvt(readFile(sharedPath("corpus/outlaws/house2.lvt")), diagnostics);
  CHECK(level.sectors.size() == 20);
  CHECK(level.walls.size() == 127);
  CHECK_THAT(describeAll(diagnostics), Catch::Equals(""));
}

} // namespace adjoin::test
