#include "formats/text/word_lines.hpp"
#include "tests/support/process.hpp"

#include <catch2/catch.hpp>

#include <regex>

namespace adjoin::test::lsp_tutorial_test {

using Catch::Contains;

TEST_CASE("The files that the tutorial on scripts has the reader write make a level that works",
          "[manual]") {
  const TemporaryFolder folder;
  for (const auto& path : listFolder(sourcePath("data/demo"))) {
    const std::string name = path.filename().string();
    if (std::regex_match(name, std::regex{R"(DEMO\.LVT|.*\.(PCX|ATX|NWX|WAV))"}))
      folder.write("saloon/" + name, readFile(path).bytes);
  }
  // Each plain block belongs to the file that was last named above it.
  const File page = readFile(sourcePath("docs/writing-scripts.md"));
  const std::regex fileName{R"(`(\w+\.\w+)`)"};
  std::map<std::string, std::string> files;
  std::string name;
  bool inBlock = false;
  forEachLine(page, [&](std::string_view view) {
    const std::string line{view};
    if (std::smatch found; line.starts_with("```")) {
      inBlock = !inBlock;
    } else if (inBlock && !name.empty()) {
      files[name] += line + "\n";
    } else if (std::regex_search(line, found, fileName)) {
      name = found[1];
    }
  });
  REQUIRE(files.size() == 7);
  for (const auto& [file, text] : files) folder.write("saloon/" + file, text);

  const auto run = [&](std::vector<std::string> words) {
    const Finished result = runAdjoin(std::move(words), folder.path());
    INFO(result.out << result.err);
    CHECK(result.status == 0);
    return result.out;
  };
  CHECK_THAT(run({"check", "saloon"}), Contains("0 errors, 0 warnings"));
  CHECK_THAT(run({"test", "saloon"}), Contains("1 passed"));
  CHECK_THAT(run({"solve", "saloon", "--seconds", "600"}), Contains("BALCONY_DOORWAY"));
  run({"pack", "saloon", "SALOON.LAB"});
  CHECK_THAT(run({"info", "saloon"}), Contains("The Saloon"));
}

} // namespace adjoin::test::lsp_tutorial_test
