#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace adjoin {

/// GLFW numbers each key by its position, with the ASCII code that it has on a US keyboard.
/// This class gives letter shortcuts to the keys that show those letters on the user's keyboard.
class KeyboardLayout {
public:
  /// What the key at a position types with no modifier, in UTF-8. Empty when unknown.
  using Labels = std::function<std::string(int key)>;

  /// Follows the system's layout, also when that changes.
  KeyboardLayout();
  explicit KeyboardLayout(Labels labels) : labels_{std::move(labels)} {}

  /// The US key that a key stands for together with Ctrl. Digits, most punctuation and the letters
  /// of other alphabets go by position.
  [[nodiscard]] int withControl(int key) const;
  /// The same without Ctrl. W, A, S, D and C move, so they go by position. A shortcut whose letter
  /// is on one of those five takes a key that they have freed.
  [[nodiscard]] int alone(int key) const;
  /// Changes the US keys that a text names, such as "W A S D" or "Q, E", to the user's.
  [[nodiscard]] std::string relabel(std::string_view keyNames) const;

private:
  [[nodiscard]] std::string labelFor(char wanted) const;

  Labels labels_;
};

} // namespace adjoin
