#include "viewer/window/key_choices.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace adjoin {
namespace {

constexpr std::string_view controlPrefix = "Ctrl+";

const std::map<int, std::string>& keyNames() {
  static const auto names = [] {
    std::map<int, std::string> all{{GLFW_KEY_SPACE, "Space"},
                                   {GLFW_KEY_ESCAPE, "Esc"},
                                   {GLFW_KEY_ENTER, "Enter"},
                                   {GLFW_KEY_TAB, "Tab"},
                                   {GLFW_KEY_BACKSPACE, "Backspace"},
                                   {GLFW_KEY_INSERT, "Insert"},
                                   {GLFW_KEY_DELETE, "Delete"},
                                   {GLFW_KEY_RIGHT, "Right"},
                                   {GLFW_KEY_LEFT, "Left"},
                                   {GLFW_KEY_DOWN, "Down"},
                                   {GLFW_KEY_UP, "Up"},
                                   {GLFW_KEY_PAGE_UP, "Page Up"},
                                   {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                   {GLFW_KEY_HOME, "Home"},
                                   {GLFW_KEY_END, "End"}};
    // GLFW numbers the keys that print by their ASCII.
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_GRAVE_ACCENT; ++key)
      all[key] = static_cast<char>(key);
    for (int number = 1; number <= 12; ++number)
      all[GLFW_KEY_F1 + number - 1] = "F" + std::to_string(number);
    for (int digit = 0; digit <= 9; ++digit)
      all[GLFW_KEY_KP_0 + digit] = "Pad " + std::to_string(digit);
    return all;
  }();
  return names;
}

/// The key is 0 when there is none of that name.
KeyPress keyNamed(std::string_view name) {
  const bool control = name.starts_with(controlPrefix);
  if (control) name.remove_prefix(controlPrefix.size());
  const auto found =
      std::ranges::find_if(keyNames(), [&](const auto& each) { return each.second == name; });
  return {found == keyNames().end() ? 0 : found->first, control};
}

} // namespace

std::string nameOf(KeyPress press) {
  const auto found = keyNames().find(press.key);
  if (found == keyNames().end()) return {};
  return std::string{press.control ? controlPrefix : ""} + found->second;
}

bool canBind(Action action, KeyPress press) {
  return keyNames().contains(press.key) && press.key != GLFW_KEY_ESCAPE && action != Action::Back &&
         !(press.control && isMovement(action));
}

KeyPress keyOf(Action action, const KeyChoices& choices) {
  const Binding& binding = bindingOf(action);
  if (const auto chosen = choices.find(std::string{binding.id}); chosen != choices.end()) {
    if (const KeyPress press = keyNamed(chosen->second); canBind(action, press)) return press;
  }
  return keyNamed(binding.keyName);
}

std::optional<Action> actionOn(KeyPress press, const KeyChoices& choices) {
  for (const Binding& binding : bindings()) {
    if (binding.scope != Scope::Game && keyOf(binding.action, choices) == press)
      return binding.action;
  }
  return std::nullopt;
}

bool bindKey(Action action, KeyPress press, KeyChoices& choices) {
  const auto assign = [&](const Binding& binding, KeyPress key) {
    choices[std::string{binding.id}] = nameOf(key);
    if (nameOf(key) == binding.keyName) choices.erase(std::string{binding.id});
  };
  const KeyPress freed = keyOf(action, choices);
  const auto holder = actionOn(press, choices);
  if (!canBind(action, press) || (holder && !canBind(*holder, freed))) return false;
  if (holder) assign(bindingOf(*holder), freed);
  assign(bindingOf(action), press);
  return true;
}

} // namespace adjoin
