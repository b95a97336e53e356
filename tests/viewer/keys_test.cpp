#include "retro/common/view/game_view.hpp"
#include "tests/support/files.hpp"
#include "viewer/window/key_choices.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace adjoin::test::keys_test {
namespace {

std::string tableOf(std::string_view heading, const auto& rows) {
  std::string text = fmt::format("\n## {}\n\n| Key | Does |\n|---|---|\n", heading);
  for (const auto& [keys, help] : rows) text += fmt::format("| `{}` | {} |\n", keys, help);
  return text;
}

std::vector<FixedControl> rowsIn(Scope scope) {
  std::vector<FixedControl> rows;
  for (const Binding& binding : bindings()) {
    if (binding.scope == scope) rows.push_back({binding.keyName, binding.help});
  }
  return rows;
}

} // namespace

TEST_CASE("The manual's key tables are the program's own", "[manual]") {
  std::string tables = tableOf("In a level", rowsIn(Scope::Level)) +
                       tableOf("The mouse, and Shift", fixedControls()) +
                       tableOf("A gamepad, in a level", gamepadControls()) +
                       tableOf("In a level and in a 2D game", rowsIn(Scope::Both)) +
                       tableOf("In a 2D game", rowsIn(Scope::Game));
  for (const retro::GameType* type : retro::gameTypes())
    tables += tableOf(fmt::format("In {}", type->title), retro::viewTypeOf(*type).keys);
  const std::string page = readFile(sourcePath("docs/keys.md")).bytes;
  if (!page.ends_with(tables)) fmt::print("docs/keys.md should end with:\n{}", tables);
  CHECK(page.ends_with(tables));
}

TEST_CASE("Every action has a key of its own, and a name in the settings", "[keys]") {
  std::set<std::string> keys;
  std::set<std::string_view> ids;
  for (const Binding& binding : bindings()) {
    CHECK(nameOf(keyOf(binding.action, {})) == binding.keyName);
    CHECK(keys.emplace(binding.keyName).second);
    CHECK(ids.insert(binding.id).second);
  }
  CHECK(ids.size() == static_cast<std::size_t>(Action::Quit) + 1);
}

TEST_CASE("A key that is taken is swapped, so that no action is lost", "[keys]") {
  KeyChoices choices;
  CHECK(bindKey(Action::Forward, {'E'}, choices));
  CHECK(choices == KeyChoices{{"forward", "E"}, {"use", "W"}});
  CHECK(bindKey(Action::Use, {'E'}, choices));
  CHECK(choices.empty());

  CHECK_FALSE(bindKey(Action::Forward, {'J', true}, choices));
  CHECK_FALSE(bindKey(Action::Search, {'W'}, choices)); // Forward cannot take Ctrl+P
  CHECK_FALSE(bindKey(Action::Use, keyOf(Action::Back, {}), choices));
  CHECK(choices.empty());
  CHECK(keyOf(Action::Use, {{"use", "no such key"}}) == KeyPress{'E'});
}

} // namespace adjoin::test::keys_test
