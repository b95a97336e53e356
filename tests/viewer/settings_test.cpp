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
