#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <bitset>
#include <filesystem>
#include <span>
#include <vector>

namespace adjoin {

/// Something that a key does.
enum class Action : std::uint8_t {
  Forward,
  Backward,
  Left,
  Right,
  Rise,
  Sink,
  TurnLeft,
  TurnRight,
  LookUp,
  LookDown,
  Use,
  UseItem,
  NextItem,
  Shoot,
  Explode,
  ToggleWalking,
  ToggleEvents,
  Pause,
  Step,
  NextMessage,
  Slower,
  Faster,
  Rewind,
  RewindDeath,
  Restart,
  Solve,
  Workbench,
  Console,
  Map,
  MapBeside,
  Search,
  FindInScript,
  EarlierSelection,
  LaterSelection,
  Lamp,
  Look,
  Mute,
  Open,
  NextLevel,
  PreviousLevel,
  SaveScenario,
  SaveGame,
  LoadGame,
  CopyView,
  Screenshot,
  WindowScreenshot,
  Record,
  Help,
  HideInterface,
  FullScreen,
  Back,
  Quit,
};

/// Whether the action lasts while its key is held.
constexpr bool isMovement(Action action) {
  using enum Action;
  constexpr std::array movements{Forward, Backward, Left,      Right,  Rise,
                                 Sink,    TurnLeft, TurnRight, LookUp, LookDown};
  return std::ranges::count(movements, action) != 0;
}

/// Where an action means something.
enum class Scope : std::uint8_t { Level, Game, Both };

struct Binding {
  Action action;
  std::string_view id; // in the settings file
  Scope scope;
  std::string_view keyName; // of its usual key
  int gamepadButton;        // GLFW's, or -1; in a level only
  std::string_view help;
};

/// A control that cannot be given to another key, and what it does in a level.
struct FixedControl {
  std::string_view name;
  std::string_view help;
};

/// In the order that the help lists them.
[[nodiscard]] std::span<const Binding> bindings();
[[nodiscard]] const Binding& bindingOf(Action action);
[[nodiscard]] std::span<const FixedControl> fixedControls();
/// Every control of a gamepad in a level.
[[nodiscard]] std::vector<FixedControl> gamepadControls();

using GamepadButtons = std::bitset<16>;
using Keys = std::bitset<512>;

/// What the user has done since the last frame.
struct Input {
  glm::dvec3 move{0}; // rightwards, up and ahead, each from -1 to 1
  glm::dvec2 turn{0}; // rightwards and up, from keys and sticks, each from -1 to 1
  glm::dvec2 look{0}; // rightwards and up, from the mouse, in degrees
  bool fast = false;
  std::vector<Action> actions;
  std::vector<std::filesystem::path> dropped;

  std::string text; // what has been typed outside the interface, as far as it is ASCII
  // By GLFW's numbers, after KeyboardLayout. A 2D game gives them its own meanings.
  std::vector<int> keyPresses;
  Keys keysDown;
  bool control = false;
  bool shift = false;
  GamepadButtons gamepadPresses;
  GamepadButtons gamepadDown;
  glm::dvec2 rightStick{0};

  [[nodiscard]] bool isSteering() const {
    return move != glm::dvec3{0} || turn != glm::dvec2{0} || look != glm::dvec2{0};
  }
};

/// Adds a gamepad's state, in GLFW's order, to `input`. `down` tells new presses from held ones.
void applyGamepad(std::span<const float> axes, std::span<const unsigned char> buttons,
                  GamepadButtons& down, Input& input);
/// Adds what the gamepad's presses do in a level.
void addGamepadActions(Input& input);

} // namespace adjoin
