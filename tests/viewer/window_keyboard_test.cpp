#include "viewer/window/keyboard_layout.hpp"

#include <catch2/catch.hpp>

#include <set>

namespace adjoin::test::window_keyboard_test {
namespace {

// The three rows of letters. A star is a character beyond ASCII.
constexpr std::string_view positions = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
constexpr std::string_view german = "qwertzuiop*+asdfghjkl**yxcvbnm,.-";
constexpr std::string_view french = "azertyuiop^$qsdfghjklm*wxcvbn,;:!";
constexpr std::string_view dvorak = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
constexpr std::string_view russian = "********************************.";

KeyboardLayout layoutOf(std::string_view labels) {
  return KeyboardLayout{[labels](int key) -> std::string {
    const std::size_t at = positions.find(static_cast<char>(key));
    if (at == std::string_view::npos) return "";
    return labels[at] == '*' ? "ü" : std::string{labels[at]};
  }};
}

} // namespace

TEST_CASE("A shortcut is on the key that shows its letter") {
  CHECK(layoutOf(german).withControl('Y') == 'Z');
  CHECK(layoutOf(german).alone('Z') == 'Y');
  CHECK(layoutOf(french).withControl('W') == 'Z');
  CHECK(layoutOf(french).alone(';') == 'M');
  CHECK(layoutOf(french).alone('M') == ',');
  CHECK(layoutOf(russian).withControl('Z') == 'Z');
}

TEST_CASE("Movement stays in place on any keyboard, and every shortcut keeps a key") {
  const KeyboardLayout layout = layoutOf(GENERATE(german, french, dvorak, russian));
  for (const char key : std::string_view{"WASDC"}) CHECK(layout.alone(key) == key);
  std::multiset<int> meanings;
  for (const char key : positions) meanings.insert(layout.alone(key));
  for (int letter = 'A'; letter <= 'Z'; ++letter) CHECK(meanings.count(letter) == 1);
  for (const char mark : std::string_view{",.[]"}) CHECK(meanings.contains(mark));
}

TEST_CASE("The help names the keys of the user's keyboard") {
  CHECK(layoutOf(french).relabel("W A S D, right drag") == "Z Q S D, right drag");
  CHECK(layoutOf(french).relabel("Q, E, 1 to 0") == "A, E, 1 to 0");
  CHECK(layoutOf(french).relabel("Ctrl+Z, Y, S") == "Ctrl+Z, Y, S");
  CHECK(layoutOf(french).relabel("Z, gamepad A") == "W, gamepad A");
  CHECK(layoutOf(french).relabel(",") == ",");
  CHECK(layoutOf(german).relabel("[ ]") == "ü +");
  CHECK(layoutOf(russian).relabel("W A S D") == "W A S D");
}

} // namespace adjoin::test::window_keyboard_test
