#include "formats/archive/source.hpp"
#include "formats/core/path.hpp"
#include "tests/support/process.hpp"

#include <catch2/catch.hpp>

#include <regex>
#include <set>

namespace adjoin::test::manual_test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

std::vector<fs::path> pages() {
  std::vector found{sourcePath("README.md")};
  std::ranges::copy_if(listFolder(sourcePath("docs")), std::back_inserter(found),
                       [](const fs::path& page) { return page.extension() == ".md"; });
  return found;
}

/// The first group of every match.
std::set<std::string> matchesIn(const std::string& text, const std::string& pattern) {
  const std::regex expression{pattern};
  return {std::sregex_token_iterator{text.begin(), text.end(), expression, 1}, {}};
}

#ifndef _WIN32
/// What lies between "```sh" and "```", all together.
std::string examplesIn(const std::string& text) {
  const std::string opening = "```sh\n";
  std::string script;
  for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    script += text.substr(at, text.find("```", at) - at);
  }
  return script;
}
#endif

struct Help {
  Help() {
    commands = matchesIn(runAdjoin({"--help"}, ".").out, "\n  ([a-z]+)  ");
    for (const std::string& command : commands)
      options.merge(matchesIn(runAdjoin({command, "--help"}, ".").out, "(--[a-z-]+)"));
  }
  std::set<std::string> commands;
  std::set<std::string> options;
};

} // namespace

#ifndef _WIN32 // the examples are for bash
TEST_CASE("The manual's examples run", "[manual]") {
  // What would open a window takes a picture instead.
  const std::string preamble = R"(set -eu
    adjoin() {
      case ${1:-} in
      shot | export | info | check | test | solve | convert | pack | unpack | bench) "$0" "$@" ;;
      *) "$0" shot "$@" --size=64x48 -o window.png ;;
      esac
    }
  )";
  std::size_t run = 0;
  for (const fs::path& page : pages()) {
    const std::string script = examplesIn(readFile(page).bytes);
    if (script.empty()) continue;
    const TemporaryFolder folder;
    fs::copy(sourcePath("data"), folder / "data", fs::copy_options::recursive);
    const Finished result =
        runToEnd({"bash", "-xc", preamble + script, adjoinProgram()}, folder.path());
    INFO(page << '\n' << result.out << result.err);
    CHECK(result.status == 0);
    ++run;
  }
  CHECK(run >= 8);
}
#endif

TEST_CASE("The manual's links lead somewhere, and its options exist", "[manual]") {
  const Help help;
  for (const fs::path& page : pages()) {
    const std::string text = readFile(page).bytes;
    for (const std::string& link : matchesIn(text, R"(\]\(([^)#:]+)[)#])")) {
      CAPTURE(page, link);
      CHECK(fs::exists(page.parent_path() / toPath(link)));
    }
    for (const std::string& line : matchesIn(text, "(adjoin [^`\n]*)")) {
      for (const std::string& option : matchesIn(line, "(--[a-z-]+)")) {
        CAPTURE(page, line);
        CHECK(help.options.contains(option));
      }
    }
  }
}

#ifndef _WIN32 // man and bash
TEST_CASE("The man page and shell completion know every command and option", "[manual]") {
  const Help help;
  REQUIRE(help.commands.size() == 12);
  const auto page = replaced(readFile(sourcePath("packaging/linux/adjoin.1")).bytes, "\\-", "-");
  for (const std::string& option : help.options) CHECK_THAT(page, Contains(option));

  const auto complete = [](const std::string& words) {
    const std::string script = R"(adjoin() { "$0" "$@"; }; source "$1"; COMP_WORDS=(adjoin $2)
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _adjoin; echo "${COMPREPLY[*]}")";
    return runToEnd({"bash", "-c", script, adjoinProgram(),
                     sourcePath("packaging/linux/adjoin.bash").string(), words},
                    ".")
        .out;
  };
  for (const std::string& command : help.commands) {
    CHECK_THAT(page, Contains(command));
    CHECK(complete(command) == command + "\n");
  }
  CHECK(complete("shot --t") == "--time\n");
  CHECK(complete("--look s") == "smooth\n");
}
#endif

} // namespace adjoin::test::manual_test
