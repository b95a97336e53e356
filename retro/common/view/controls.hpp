#pragma once

#include "retro/common/drawing/canvas.hpp"

#include <bitset>
#include <chrono>

namespace adjoin::retro {

enum class Button : std::uint8_t {
  Primary,   // the left mouse button
  Secondary, // the right one
  Confirm,   // Enter or Space; A on a gamepad
  Cancel,    // Backspace or Delete; B
  Previous,  // Q; the left bumper
  Next,      // E; the right bumper
  Extra,     // X; X
  Other,     // Z; Y
  Left,      // the arrows; the direction pad
  Right,
  Up,
  Down,
};

/// What the player has done since the last frame, with any device.
struct Controls {
  Point pointer{-1};         // in canvas pixels
  glm::dvec2 finePointer{0}; // the same, with its fractions
  bool pointerMoved = false;
  bool pointerInside = false; // over the canvas, and not over a menu or panel
  int wheel = 0;              // notches away from the player
  /// Rightwards and down, each from -1 to 1: W A S D and the left stick.
  glm::dvec2 steer{0};
  /// The same from the right stick.
  glm::dvec2 scroll{0};
  /// The keys pressed, as capitals, digits and the like. P . , [ ] are the runtime's own.
  std::string keys;
  /// The ASCII characters typed, by the keyboard's layout.
  std::string text;
  bool control = false;
  bool shift = false;
  std::chrono::duration<double> elapsed{0}; // in real time, paused or not

  std::bitset<12> down;
  std::bitset<12> presses; // the four directions repeat while held
  /// The left stick as those four directions, for menus.
  std::bitset<12> stickPresses;

  [[nodiscard]] bool held(Button button) const { return down[static_cast<std::size_t>(button)]; }
  [[nodiscard]] bool pressed(Button button) const {
    return presses[static_cast<std::size_t>(button)];
  }
  [[nodiscard]] bool pressed(char key) const { return keys.find(key) != std::string::npos; }
  [[nodiscard]] bool hovers(Box box) const { return pointerInside && box.contains(pointer); }
  [[nodiscard]] bool clicked(Box box) const { return pressed(Button::Primary) && hovers(box); }
};

} // namespace adjoin::retro
