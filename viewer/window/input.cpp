#include "viewer/window/input.hpp"

#include "viewer/platform.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace adjoin {

std::span<const Binding> bindings() {
  using enum Action;
  using enum Scope;
  constexpr int none = -1;
  // A browser keeps F5 and F12 for itself.
  constexpr std::string_view restart = platform::isBrowser ? "Ctrl+," : "F5";
  constexpr std::string_view shot = platform::isBrowser ? "F10" : "F12";
  constexpr std::string_view windowShot = platform::isBrowser ? "Ctrl+F10" : "Ctrl+F12";
  // clang-format off
  static constexpr auto all = std::to_array<Binding>({
    {Forward,          "forward",           Level, "W",         none,                             "Forward"},
    {Backward,         "backward",          Level, "S",         none,                             "Backward"},
    {Left,             "left",              Level, "A",         none,                             "Left"},
    {Right,            "right",             Level, "D",         none,                             "Right"},
    {Rise,             "rise",              Level, "Space",     none,                             "Rise, or jump"},
    {Sink,             "sink",              Level, "C",         none,                             "Sink, or crouch"},
    {TurnLeft,         "turn-left",         Level, "Left",      none,                             "Turn left"},
    {TurnRight,        "turn-right",        Level, "Right",     none,                             "Turn right"},
    {LookUp,           "look-up",           Level, "Up",        none,                             "Look up"},
    {LookDown,         "look-down",         Level, "Down",      none,                             "Look down"},
    {Use,              "use",               Level, "E",         GLFW_GAMEPAD_BUTTON_X,            "Use what is ahead"},
    {UseItem,          "use-item",          Level, "U",         none,                             "Use the chosen item on it"},
    {NextItem,         "next-item",         Level, "I",         none,                             "Choose the next item"},
    {Shoot,            "shoot",             Level, "F",         GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, "Shoot"},
    {Explode,          "explode",           Level, "X",         none,                             "Explosion at the crosshair"},
    {ToggleWalking,    "toggle-walking",    Level, "G",         GLFW_GAMEPAD_BUTTON_Y,            "Walk or fly"},
    {ToggleEvents,     "toggle-events",     Level, "T",         none,                             "Flying sets off triggers"},
    {Pause,            "pause",             Both,  "P",         GLFW_GAMEPAD_BUTTON_START,        "Pause"},
    {Step,             "step",              Both,  ".",         none,                             "One tick"},
    {NextMessage,      "next-message",      Level, "N",         none,                             "Run to the next message"},
    {Slower,           "slower",            Both,  "[",         none,                             "Slower"},
    {Faster,           "faster",            Both,  "]",         none,                             "Faster"},
    {Rewind,           "rewind",            Both,  ",",         none,                             "Back one second"},
    {RewindDeath,      "rewind-death",      Level, "R",         GLFW_GAMEPAD_BUTTON_DPAD_DOWN,    "Back to before dying"},
    {Restart,          "restart",           Both,  restart,     none,                             "Restart the level"},
    {Solve,            "solve",             Level, "F2",        none,                             "Solve the level"},
    {Workbench,        "workbench",         Both,  "Tab",       none,                             "Workbench"},
    {Console,          "console",           Both,  "F3",        none,                             "Console"},
    {Map,              "map",               Level, "M",         GLFW_GAMEPAD_BUTTON_BACK,         "Map"},
    {MapBeside,        "map-beside",        Level, "B",         none,                             "Map beside the view"},
    {Search,           "search",            Level, "Ctrl+P",    none,                             "Search..."},
    {FindInScript,     "find-in-script",    Level, "Ctrl+F",    none,                             "Find in the script"},
    {EarlierSelection, "earlier-selection", Level, "Ctrl+[",    none,                             "Earlier selection"},
    {LaterSelection,   "later-selection",   Level, "Ctrl+]",    none,                             "Later selection"},
    {Lamp,             "lamp",              Level, "L",         none,                             "Headlamp"},
    {Look,             "look",              Level, "V",         none,                             "Smooth look"},
    {Mute,             "mute",              Both,  "F4",        none,                             "Mute"},
    {Open,             "open",              Both,  "Ctrl+O",    none,                             "Open..."},
    {NextLevel,        "next-level",        Both,  "Page Down", GLFW_GAMEPAD_BUTTON_DPAD_RIGHT,   "Next level"},
    {PreviousLevel,    "previous-level",    Both,  "Page Up",   GLFW_GAMEPAD_BUTTON_DPAD_LEFT,    "Previous level"},
    {SaveScenario,     "save-scenario",     Both,  "F6",        none,                             "Save as scenario"},
    {CopyView,         "copy-view",         Both,  "F7",        none,                             "Copy this view"},
    {SaveGame,         "save-game",         Game,  "F8",        none,                             "Save the game"},
    {LoadGame,         "load-game",         Game,  "F9",        none,                             "Load the game"},
    {Screenshot,       "screenshot",        Both,  shot,        none,                             "Screenshot of the view"},
    {WindowScreenshot, "window-screenshot", Both,  windowShot,  none,                             "Screenshot with the panels"},
    {Record,           "record",            Both,  "Ctrl+G",    none,                             "Record, or save the clip"},
    {Help,             "help",              Both,  "F1",        none,                             "Keys"},
    {HideInterface,    "hide-interface",    Level, "H",         none,                             "Hide the interface"},
    {FullScreen,       "full-screen",       Both,  "F11",       none,                             "Full screen"},
    {Back,             "back",              Both,  "Esc",       none,                             "Go back, or close"},
    {Quit,             "quit",              Both,  "Ctrl+Q",    none,                             "Quit"},
  });
  // clang-format on
  static_assert(all.back().action == Quit, "a page has no Quit");
  return std::span{all}.first(all.size() - (platform::isBrowser ? 1 : 0));
}

const Binding& bindingOf(Action action) {
  return *std::ranges::find(bindings(), action, &Binding::action);
}

std::span<const FixedControl> fixedControls() {
  static constexpr auto all = std::to_array<FixedControl>({
      {"Shift", "Faster"},
      {"Right button", "Hold it to look around"},
      {"Click", "Look with the mouse, then shoot"},
      {"Wheel", "Flying speed"},
      {"Side buttons", "Earlier and later selection"},
  });
  return all;
}

std::vector<FixedControl> gamepadControls() {
  // In GLFW's order.
  constexpr auto buttons = std::to_array<std::string_view>(
      {"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "Left stick press",
       "Right stick press", "D-pad up", "D-pad right", "D-pad down", "D-pad left"});
  std::vector<FixedControl> all{{"Left stick", "Move"},
                                {"Right stick", "Look"},
                                {"A", bindingOf(Action::Rise).help},
                                {"B", bindingOf(Action::Sink).help},
                                {"LB", "Faster"}};
  for (const Binding& binding : bindings()) {
    if (binding.gamepadButton >= 0)
      all.push_back({buttons.at(binding.gamepadButton), binding.help});
  }
  return all;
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
