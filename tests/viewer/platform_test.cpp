#include "formats/archive/pack.hpp"
#include "formats/core/path.hpp"
#include "session/reload/installs.hpp"
#include "tests/support/process.hpp"
#include "viewer/cli/wildcards.hpp"
#include "viewer/editor_command.hpp"
#include "viewer/platform.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::platform_test {
namespace {

namespace fs = std::filesystem;
using platform::CommandStyle;
using platform::Shell;
using Words = std::vector<std::string>;

} // namespace

TEST_CASE("A path keeps any letters", "[platform]") {
  const std::string name = "été Уровни 面 🎮";
  CHECK(toPath(name).u8string() == u8"été Уровни 面 🎮");
  const TemporaryFolder folder;
  folder.write(name, "bytes");
  CHECK(fs::directory_iterator { folder.path() } -> path().filename().string() == name);
  CHECK(toPath("caf\xE9").string() == (platform::isWindows ? "café" : "caf\xE9"));
}

TEST_CASE("A word is quoted for each shell", "[platform]") {
  const auto [word, posix, prompt, powerShell] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"--pose", "--pose", "--pose", "--pose"},
          {"", "''", R"("")", R"("")"},
          {"1,-2,@3", "1,-2,@3", R"("1,-2,@3")", R"("1,-2,@3")"},
          {R"(C:\maps)", R"('C:\maps')", R"(C:\maps)", R"(C:\maps)"},
          {R"(C:\R&D maps\)", R"('C:\R&D maps\')", R"("C:\R&D maps\\")", R"("C:\R&D maps\\")"},
          {"l'été", R"('l'\''été')", R"("l'été")", R"("l'été")"},
          {R"(A"&B)", R"('A"&B')", R"(A\^""&B")", R"("A\`"&B")"},
          {"A\nB", "'A\nB'", "A?B", "\"A\nB\""},
          {"a %OS%", "'a %OS%'", R"("a "^%OS^%)", R"("a %OS%")"},
          {"$5 `“a”", "'$5 `“a”'", R"("$5 `“a”")", R"("`$5 ```“a`”")"},
      }));
  CHECK(quoteForShell(word, Shell::Posix) == posix);
  CHECK(quoteForShell(word, Shell::CommandPrompt) == prompt);
  CHECK(quoteForShell(word, Shell::PowerShell) == powerShell);
}

TEST_CASE("A Windows command keeps its backslashes and apostrophes", "[platform]") {
  CHECK(splitCommand(R"("\\host\My Tools\ed.exe" "C:\a b\" x)", CommandStyle::Windows) ==
        Words{R"(\\host\My Tools\ed.exe)", R"(C:\a b\)", "x"});
  CHECK(splitCommand(R"(C:\Users\O'Brien\ed '{file} 2')", CommandStyle::Windows) ==
        Words{R"(C:\Users\O'Brien\ed)", "{file} 2"});
  CHECK(splitCommand(R"("a\\b \"c\"" -x='y z')", CommandStyle::Posix) ==
        Words{R"(a\b "c")", "-x=y z"});
}

TEST_CASE("Each known editor is told the line in its own way", "[platform]") {
  const auto [editor, arguments] = GENERATE(table<std::string, std::string>({
      {"code --reuse-window", " -g {file}:{line}"},
      {R"("C:\Program Files\Microsoft VS Code\Code.exe")", " -g {file}:{line}"},
      {R"("C:\Program Files\Notepad++\notepad++.exe")", " -n{line} {file}"},
      {"NOTEPAD.EXE", " {file}"},
      {"/opt/subl", " {file}:{line}"},
      {"emacs", " +{line} {file}"},
  }));
  CHECK(commandForEditor(editor) == editor + arguments);
}

TEST_CASE("Wildcards are expanded as a shell would", "[platform]") {
  const TemporaryFolder folder;
  for (const char* name : {"a/B.lvt", "a/A.LVT", "a/é.lvt", "a/AB.lvt.bak", "a/.C.lvt", "b/A.INF"})
    folder.write(name, "");
  const auto expands = [&](const std::string& pattern, Words names) {
    for (std::string& name : names) name = (folder / name).string();
    CHECK(expandWildcards((folder / pattern).string()) == names);
  };
  expands("a/*.LVT", {"a/A.LVT", "a/B.lvt", "a/é.lvt"});
  expands("a/?.lvt", {"a/A.LVT", "a/B.lvt", "a/é.lvt"});
  expands("a/??.*", {"a/AB.lvt.bak"});
  expands("a/*b*k*", {"a/AB.lvt.bak"});
  expands("a/.*", {"a/.C.lvt"});
  expands("*/A.INF", {"b/A.INF"});
  expands("*/*.GOB", {"*/*.GOB"});
}

TEST_CASE("A name that Windows would take for something else is not plain", "[platform]") {
  for (const char* name :
       {"NUL", "nul.txt", "Con .a.b", "AUX.VOC", "PRN", "COM1", "lpt9.BM", "COM²", "CONOUT$", "A*",
        "A?.BM", "A|B", "<A>", "\"A\"", "A\tB", "A.", "A "}) {
    INFO(name);
    CHECK_FALSE(isPlainFileName(name));
  }
  for (const char* name : {"NULL.BM", "CONSOLE.3DO", "COM.VOC", "COM10", "A.NUL", ".a", "é b.c"}) {
    INFO(name);
    CHECK(isPlainFileName(name));
  }
}

TEST_CASE("Steam's list of libraries is read in both its forms", "[platform]") {
  CHECK(steamLibraries(R"("libraryfolders" {
    "contentstatsid" "-12"
    "0" { "path" "C:\\Program Files (x86)\\Steam" "label" "path" "apps" { "559620" "1234" } }
    // "path" "X:\\Old"
    "1" { "label" "a \"}\" b" "path" "D:\\Jeux vidéo" }
  })") == Words{R"(C:\Program Files (x86)\Steam)", R"(D:\Jeux vidéo)"});
  CHECK(steamLibraries(R"("LibraryFolders" { "TimeNextStatsReport" "1" "1" "E:\\Games" })") ==
        Words{R"(E:\Games)"});
  CHECK(steamLibraries(R"(} "libraryfolders" { "0" { "path" "D:\)").empty());
}

TEST_CASE("Games are found in Steam's libraries, and where they are registered", "[platform]") {
  const TemporaryFolder home;
  home.write("Steam/steamapps/libraryfolders.vdf",
             R"("libraryfolders" { "1" { "path" ")" + (home / "vidéo").generic_string() + "\" } }");
  home.write("vidéo/steamapps/common/Outlaws/OLTEX.LAB", "");
  home.write("df/DARK.GOB", "");
  home.write("other/DARK.GOB", "");
  Installs installs;
  findInstalls(installs, {.steamFolders = {home / "Steam", home / "absent"},
                          .registeredGames = {{"STAR WARS: Dark Forces", home / "df"},
                                              {"Another game", home / "other"}}});
  CHECK(installs == Installs{{std::string{outlawsLevel.kind},
                              (home / "vidéo/steamapps/common/Outlaws").string()},
                             {std::string{darkForcesLevel.kind}, (home / "df").string()}});
}

TEST_CASE("The clock for benchmarks resolves a fraction of a millisecond", "[platform]") {
  auto shortest = std::chrono::nanoseconds::max();
  for (int i = 0; i < 10; ++i) {
    const auto start = platform::processTime();
    auto now = start;
    while (now == start) now = platform::processTime();
    shortest = std::min(shortest, now - start);
  }
  CHECK(shortest < std::chrono::microseconds{100});
}

#ifdef _WIN32
TEST_CASE("An editor may be a batch file, which does not obey a file's name", "[platform]") {
  const TemporaryFolder folder;
  folder.write("my tools/edit", "#!/bin/sh\n"); // as beside VS Code's code.cmd
  folder.write("my tools/edit.cmd", "@copy %2 \"%~dp0seen%1\"\r\n");
  const std::string name = "R&D (été).INF";
  folder.write(name, "text");
  const std::string program = (folder / "my tools/edit").string();
  platform::launch(editorWords('"' + program + "\" {line} {file}", folder / name, 7));
  CHECK(eventually([&] { return fs::exists(folder / "my tools/seen7"); }));
  CHECK_THROWS_WITH(platform::launch({program, "a\"&b"}), Catch::Contains("cannot start"));
  CHECK_THROWS_WITH(platform::launch({"no-such-editor"}), Catch::Contains("cannot start no-such"));
}

TEST_CASE("Writing to NUL discards the bytes", "[platform]") {
  CHECK_NOTHROW(writeFile("NUL", "bytes"));
}
#endif

} // namespace adjoin::test::platform_test
