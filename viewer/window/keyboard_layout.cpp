#include "viewer/window/keyboard_layout.hpp"

#include "formats/core/text.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

namespace adjoin {
namespace {

constexpr std::string_view movementKeys = "WASDC";

bool isLetterKey(int key) { return key >= GLFW_KEY_A && key <= GLFW_KEY_Z; }
bool isTypingKey(int key) { return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT; }
bool isMovementKey(int key) {
  return isLetterKey(key) && movementKeys.find(static_cast<char>(key)) != std::string_view::npos;
}

} // namespace

int KeyboardLayout::withControl(int key) const {
  if (!isTypingKey(key)) return key;
  const std::string label = upperCase(labels_(key));
  const int typed = label.size() == 1 ? static_cast<unsigned char>(label[0]) : 0;
  return isLetterKey(typed) || (isLetterKey(key) && isTypingKey(typed)) ? typed : key;
}

int KeyboardLayout::alone(int key) const {
  if (isMovementKey(key)) return key;
  int meaning = withControl(key);
  for (std::size_t step = 0; step < movementKeys.size() && isMovementKey(meaning); ++step)
    meaning = withControl(meaning);
  return isMovementKey(meaning) ? key : meaning;
}

std::string KeyboardLayout::labelFor(char wanted) const {
  std::string found{wanted};
  if (upperCase(labels_(wanted)) == found && alone(wanted) == wanted) return found;
  for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_GRAVE_ACCENT; ++key) {
    if (alone(key) != wanted) continue;
    const std::string label = upperCase(labels_(key));
    if (label == std::string{wanted}) return label;
    // A keyboard of another alphabet shows the US letters too.
    if (label.size() == 1 || (!label.empty() && !isLetterKey(key))) found = label;
  }
  return found;
}

std::string KeyboardLayout::relabel(std::string_view keyNames) const {
  if (keyNames.starts_with("Ctrl+")) return std::string{keyNames};
  std::string result;
  while (!keyNames.empty()) {
    const std::string_view word = keyNames.substr(0, keyNames.find_first_of(" ,;", 1));
    const bool isKey = word.size() == 1 && isTypingKey(word[0]) && (word[0] < '0' || word[0] > '9');
    result += isKey && !result.ends_with("gamepad ") ? labelFor(word[0]) : std::string{word};
    const std::size_t next =
        std::min(keyNames.find_first_not_of(" ,;", word.size()), keyNames.size());
    result += keyNames.substr(word.size(), next - word.size());
    keyNames.remove_prefix(next);
  }
  return result;
}

} // namespace adjoin
