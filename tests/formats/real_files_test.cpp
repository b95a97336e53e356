#include "formats/archive/library.hpp"
#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "formats/dark_forces/bm.hpp"
#include "formats/dark_forces/gol.hpp"
#include "formats/image/sprite.hpp"
#include "formats/level/readers.hpp"
#include "formats/model/model.hpp"
#include "formats/model/vue.hpp"
#include "formats/outlaws/forms.hpp"
#include "formats/sound/sound.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

namespace adjoin::test::real_files_test {
namespace {

/// Whether `file` loads with something in it. Throws InputError.
bool loadsAsset(const std::string& kind, const File& file, Diagnostics& diagnostics) {
  const auto shows = [](const Sprite& sprite) {
    return frameAt(sprite, SpriteActionIndex{0}, 0, {}) != nullptr;
  };
  if (kind == "BM") return !readBm(file, diagnostics).frames.empty();
  if (kind == "WAX") return shows(readWax(file));
  if (kind == "FME") return shows(readFme(file));
  if (kind == "3DO") return !read3do(file, diagnostics).faces.empty();
  if (kind == "VUE") return !readVue(file, diagnostics).frames.empty();
  if (kind == "GOL") return !readGol(file, diagnostics).goals.empty();
  return readSound(file, diagnostics).frames() != 0;
}

} // namespace

TEST_CASE("Every real mission opens from its ZIP with the counts of the census", "[shared]") {
  const auto census =
      nlohmann::json::parse(readFile(sharedPath("corpus/dark-forces/census.json")).bytes);
  REQUIRE(census.size() == 17);
  for (const auto& expected : census) {
    const auto mission = expected["mission"].get<std::string>();
    const auto name = expected["level"].get<std::string>();
    CAPTURE(mission, name);
    Diagnostics diagnostics;
    const Library library{{{sharedPath("corpus/dark-forces/missions") / toPath(mission)}},
                          diagnostics};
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

TEST_CASE("A level written by LawMaker comes back whole from its binary form", "[shared]") {
  const File original = readFile(sharedPath("corpus/outlaws/house2.lvt"));
  const File binary{"house2.lvb", toLvb(original)};
  const File text{"house2.lvt", toLvt(binary)};
  CHECK(toLvb(text) == binary.bytes);
  CHECK(text.bytes == toLvt(original));

  Diagnostics diagnostics;
  const Level before = readLvt(original, diagnostics);
  Level after = readLvt(binary, diagnostics);
  REQUIRE(after.walls.size() == before.walls.size());
  for (std::size_t i = 0; i < after.walls.size(); ++i) after.walls[i].line = before.walls[i].line;
  CHECK(after.walls == before.walls);
  CHECK(after.sectors == before.sectors);
  CHECK(after.vertices == before.vertices);
  CHECK_THAT(describeAll(diagnostics), Catch::Equals(""));
}

TEST_CASE("Every asset of the real missions loads or gives a located finding", "[shared]") {
  const std::map<std::string, int> expected{{"BM", 415},  {"WAX", 66},  {"FME", 38}, {"3DO", 98},
                                            {"VUE", 129}, {"VOC", 233}, {"GOL", 17}};
  std::map<std::string, int> loaded;
  Diagnostics diagnostics;
  for (const auto& mission : listFolder(sharedPath("corpus/dark-forces/missions"))) {
    const Library library{{{mission}}, diagnostics};
    const FileStack files = library.filesFor(library.choose(""));
    for (const auto& kindAndCount : expected) {
      const std::string& kind = kindAndCount.first;
      const auto load = [&](const File& file) { return loadsAsset(kind, file, diagnostics); };
      for (const auto& name : files.namesWith(kind)) {
        if (files.load(name, diagnostics, load).value_or(false)) ++loaded[kind];
      }
    }
  }
  INFO(describeAll(diagnostics));
  for (const auto& [kind, count] : expected) CHECK(loaded[kind] == count);

  std::vector<std::string> places;
  for (const Diagnostic& finding : diagnostics.all()) {
    places.push_back(fmt::format("{}:{}", baseName(finding.file), finding.at.line));
  }
  CHECK(places == std::vector<std::string>{"ROCKET-2.VOC:0", "NARSHADA.GOL:3"});
}

} // namespace adjoin::test::real_files_test
