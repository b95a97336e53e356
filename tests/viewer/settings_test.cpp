#include "tests/support/files.hpp"
#include "viewer/settings.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::settings_test {

TEST_CASE("Only a higher version is called a later release", "[settings]") {
  const auto [version, cause] = GENERATE(table<std::string, std::string>({{"2", "a later release"},
                                                                          {"0", "damaged"},
                                                                          {"\"1\"", "damaged"},
                                                                          {"1.5", "damaged"},
                                                                          {"", "damaged"}}));
  const TemporaryFolder folder;
  folder.write("settings.json", "{\"version\": " + version + "}");
  CHECK_THAT(SettingsFile{folder / "settings.json"}.problem(), Catch::Contains(cause));
}

TEST_CASE("The settings that 0.2.0 wrote are read whole, and kept", "[settings]") {
  const TemporaryFolder folder;
  folder.write("settings.json", readFile(sourcePath("tests/stored-0.2.0/settings.json")).bytes);
  Settings expected{.views = {{"demo/DEMO", {{"Porch", "9.23,5.5,45.32,22,0,@2"}}}},
                    .look = Look::Smooth,
                    .muted = true,
                    .workbench = true,
                    .sideTab = "Places",
                    .bottomTab = "Console"};
  for (const std::string name : {"demo", "breakout", "breach", "lemmings"})
    expected.recent.push_back({"/tmp/player/adjoin/data/" + name});
  SettingsFile file{folder / "settings.json"};
  CHECK(file.problem().empty());
  CHECK(file.stored() == expected);

  expected.invertMouse = true;
  file.store(expected);
  CHECK(SettingsFile{folder / "settings.json"}.stored() == expected);
}

TEST_CASE("Two viewers merge their recent entries, latest first", "[settings]") {
  using Recent = decltype(Settings::recent);
  const TemporaryFolder folder;
  const auto path = folder / "settings.json";
  SettingsFile{path}.store({.recent = {{"b"}, {"a"}}});
  SettingsFile first{path};
  SettingsFile second{path};
  first.store({.recent = {{"c"}, {"b"}, {"a"}}});
  second.store({.recent = {{"d"}, {"b"}, {"a"}}});
  first.store({.recent = {{"a"}, {"c"}, {"b"}}});
  CHECK(SettingsFile{path}.stored().recent == Recent{{"a"}, {"d"}, {"c"}, {"b"}});

  Recent full;
  while (full.size() < Settings::maxRecent) full.push_back({std::to_string(full.size())});
  second.store({.recent = full});
  CHECK(SettingsFile{path}.stored().recent == full);
}

} // namespace adjoin::test::settings_test
