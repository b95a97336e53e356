#pragma once

#include "viewer/panels/panels.hpp"

namespace adjoin {

/// Lists the keys of the running mode, and lets the user change them.
class KeysPanel {
public:
  /// While it waits for a new key, it takes the presses and the actions out of `input`.
  void draw(ModeRef<Mode> mode, Input& input);

private:
  struct Row {
    std::string_view name; // of a control that has no action
    std::string_view help;
    std::optional<Action> action;
  };

  void takeKey(ModeRef<Mode> mode, Input& input);
  void drawRow(ModeRef<Mode> mode, const Row& row);

  std::optional<Action> awaited_; // whose new key is to be pressed
};

} // namespace adjoin
