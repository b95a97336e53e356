#pragma once

#include "viewer/window/input.hpp"

#include <map>
#include <optional>
#include <string>

namespace adjoin {

struct KeyPress {
  int key = 0; // GLFW's, after KeyboardLayout
  bool control = false;

  bool operator==(const KeyPress&) const = default;
};

/// "Ctrl+O" or "Page Up". Empty for a key that cannot be bound, such as Shift.
[[nodiscard]] std::string nameOf(KeyPress press);

/// The keys that the user has chosen in place of the usual ones: a key's name, by `Binding::id`.
using KeyChoices = std::map<std::string, std::string>;

/// The user's key for the action. A choice that names no key counts for nothing.
[[nodiscard]] KeyPress keyOf(Action action, const KeyChoices& choices);
/// The action that a key has in a level, if any.
[[nodiscard]] std::optional<Action> actionOn(KeyPress press, const KeyChoices& choices);
/// Whether the action can be given this key. Esc stays where it is, and movement takes no Ctrl.
[[nodiscard]] bool canBind(Action action, KeyPress press);
/// An action that had the key gets the old key of `action`. Returns false, having changed nothing,
/// when either cannot take its new key.
bool bindKey(Action action, KeyPress press, KeyChoices& choices);

} // namespace adjoin
