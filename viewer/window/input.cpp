#include "viewer/window/input.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace adjoin {

std::span<const Binding> bindings() {
  using enum Action;
  using enum Scope;
  constexpr int none = -1;
  // clang-format off
  static constexpr auto all = std::to_array<Binding>({
    {Use,           Level, GLFW_KEY_E,             false, GLFW_GAMEPAD_BUTTON_X,            "E",         "Use what is ahead"},
    {UseItem,       Level, GLFW_KEY_U,             false, none,                             "U",         "Use the chosen item on it"},
    {NextItem,      Level, GLFW_KEY_I,             false, none,                             "I",         "Choose the next item"},
    {Shoot,         Level, GLFW_KEY_F,             false, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, "F",         "Shoot"},
    {Explode,       Level, GLFW_KEY_X,             false, none,                             "X",         "Explosion at the crosshair"},
    {ToggleWalking, Level, GLFW_KEY_G,             false, GLFW_GAMEPAD_BUTTON_Y,            "G",         "Walk or fly"},
    {ToggleEvents,  Level, GLFW_KEY_T,             false, none,                             "T",         "Flying sets off triggers"},
    {Pause,         Both,  GLFW_KEY_P,             false, GLFW_GAMEPAD_BUTTON_START,        "P",         "Pause"},
    {Step,          Both,  GLFW_KEY_PERIOD,        false, none,                             ".",         "One tick"},
    {NextMessage,   Level, GLFW_KEY_N,             false, none,                             "N",         "Run to the next message"},
    {Slower,        Both,  GLFW_KEY_LEFT_BRACKET,  false, none,                             "[",         "Slower"},
    {Faster,        Both,  GLFW_KEY_RIGHT_BRACKET, false, none,                             "]",         "Faster"},
    {Rewind,        Both,  GLFW_KEY_COMMA,         false, none,                             ",",         "Back one second"},
    {RewindDeath,   Level, GLFW_KEY_R,             false, GLFW_GAMEPAD_BUTTON_DPAD_DOWN,    "R",         "Back to before dying"},
    {Restart,       Both,  GLFW_KEY_F5,            false, none,                             "F5",        "Restart the level"},
    {Solve,         Level, GLFW_KEY_F2,            false, none,                             "F2",        "Solve the level"},
    {Workbench,     Both,  GLFW_KEY_TAB,           false, none,                             "Tab",       "Workbench"},
    {Console,       Both,  GLFW_KEY_F3,            false, none,                             "F3",        "Console"},
    {Map,           Level, GLFW_KEY_M,             false, GLFW_GAMEPAD_BUTTON_BACK,         "M",         "Map"},
    {Lamp,          Level, GLFW_KEY_L,             false, none,                             "L",         "Headlamp"},
    {Look,          Level, GLFW_KEY_V,             false, none,                             "V",         "Smooth look"},
    {Mute,          Both,  GLFW_KEY_F4,            false, none,                             "F4",        "Mute"},
    {Open,          Both,  GLFW_KEY_O,             true,  none,                             "Ctrl+O",    "Open..."},
    {NextLevel,     Both,  GLFW_KEY_PAGE_DOWN,     false, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT,   "Page Down", "Next level"},
    {PreviousLevel, Both,  GLFW_KEY_PAGE_UP,       false, GLFW_GAMEPAD_BUTTON_DPAD_LEFT,    "Page Up",   "Previous level"},
    {SaveScenario,  Both,  GLFW_KEY_F6,            false, none,                             "F6",        "Save as scenario"},
    {CopyView,      Both,  GLFW_KEY_F7,            false, none,                             "F7",        "Copy this view"},
    {SaveGame,      Game,  GLFW_KEY_F8,            false, none,                             "F8",        "Save the game"},
    {LoadGame,      Game,  GLFW_KEY_F9,            false, none,                             "F9",        "Load the game"},
    {Screenshot,    Both,  GLFW_KEY_F12,           false, none,                             "F12",       "Screenshot"},
    {Help,          Both,  GLFW_KEY_F1,            false, none,                             "F1",        "Keys"},
    {HideInterface, Level, GLFW_KEY_H,             false, none,                             "H",         "Hide the interface"},
    {FullScreen,    Both,  GLFW_KEY_F11,           false, none,                             "F11",       "Full screen"},
    {Back,          Both,  GLFW_KEY_ESCAPE,        false, none,                             "Esc",       "Go back, or close"},
    {Quit,          Both,  GLFW_KEY_Q,             true,  none,                             "Ctrl+Q",    "Quit"},
  });
  // clang-format on
  return all;
}

const Binding& bindingOf(Action action) {
  return *std::ranges::find(bindings(), action, &Binding::action);
}

void applyGamepad(std::span<const float> axes, std::span<const unsigned char> buttons,
                  GamepadButtons& down, Input& input) {
  constexpr double deadZone = 0.2;
  const auto stick = [&](int axis) {
    const double tilt = axes[axis];
    return std::copysign(std::max(std::abs(tilt) - deadZone, 0.0) / (1 - deadZone), tilt);
  };
  const auto held = [&](int button) { return buttons[button] == GLFW_PRESS; };
  const double rise = static_cast<double>(held(GLFW_GAMEPAD_BUTTON_A)) -
                      static_cast<double>(held(GLFW_GAMEPAD_BUTTON_B));
  input.move += glm::dvec3{stick(GLFW_GAMEPAD_AXIS_LEFT_X), rise, -stick(GLFW_GAMEPAD_AXIS_LEFT_Y)};
  input.rightStick = {stick(GLFW_GAMEPAD_AXIS_RIGHT_X), -stick(GLFW_GAMEPAD_AXIS_RIGHT_Y)};
  input.turn += input.rightStick;
  input.fast |= held(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
  for (std::size_t button = 0; button < buttons.size(); ++button) {
    input.gamepadDown[button] = buttons[button] == GLFW_PRESS;
  }
  input.gamepadPresses |= input.gamepadDown & ~down;
  down = input.gamepadDown;
}

void addGamepadActions(Input& input) {
  for (const Binding& binding : bindings()) {
    if (binding.gamepadButton >= 0 && input.gamepadPresses[binding.gamepadButton])
      input.actions.push_back(binding.action);
  }
}

} // namespace adjoin
