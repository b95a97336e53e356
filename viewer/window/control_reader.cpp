#include "viewer/window/control_reader.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <algorithm>

namespace adjoin::retro {
namespace {

struct Mapping {
  Button button;
  int key;
  int gamepadButton;
};

constexpr auto mappings = std::to_array<Mapping>({
    {Button::Confirm, GLFW_KEY_ENTER, GLFW_GAMEPAD_BUTTON_A},
    {Button::Confirm, GLFW_KEY_KP_ENTER, GLFW_GAMEPAD_BUTTON_A},
    {Button::Confirm, GLFW_KEY_SPACE, GLFW_GAMEPAD_BUTTON_A},
    {Button::Cancel, GLFW_KEY_BACKSPACE, GLFW_GAMEPAD_BUTTON_B},
    {Button::Cancel, GLFW_KEY_DELETE, GLFW_GAMEPAD_BUTTON_B},
    {Button::Previous, GLFW_KEY_Q, GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
    {Button::Next, GLFW_KEY_E, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {Button::Extra, GLFW_KEY_X, GLFW_GAMEPAD_BUTTON_X},
    {Button::Other, GLFW_KEY_Z, GLFW_GAMEPAD_BUTTON_Y},
    {Button::Left, GLFW_KEY_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_LEFT},
    {Button::Right, GLFW_KEY_RIGHT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT},
    {Button::Up, GLFW_KEY_UP, GLFW_GAMEPAD_BUTTON_DPAD_UP},
    {Button::Down, GLFW_KEY_DOWN, GLFW_GAMEPAD_BUTTON_DPAD_DOWN},
});

/// GLFW numbers the keys that print by their ASCII, and the number pad apart.
std::string charactersOf(const std::vector<int>& keys) {
  std::string text;
  for (const int key : keys) {
    if (key <= GLFW_KEY_GRAVE_ACCENT) text += static_cast<char>(key);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9)
      text += static_cast<char>('0' + key - GLFW_KEY_KP_0);
    if (key == GLFW_KEY_KP_SUBTRACT) text += '-';
    if (key == GLFW_KEY_KP_ADD) text += '='; // the key that + is on
  }
  return text;
}

using Buttons = std::bitset<12>;
using Seconds = std::chrono::duration<double>;

/// `presses`, and the directions in `down` whenever they are due to repeat.
Buttons withRepeats(Buttons presses, Buttons down, Seconds elapsed, Seconds& untilRepeat) {
  constexpr std::chrono::milliseconds firstRepeat{320};
  constexpr std::chrono::milliseconds laterRepeats{70};
  const auto directions = ~Buttons{} << static_cast<std::size_t>(Button::Left);
  untilRepeat -= elapsed;
  if ((presses & directions).any()) untilRepeat = firstRepeat;
  if (untilRepeat.count() > 0) return presses;
  untilRepeat = laterRepeats;
  return presses | (down & directions);
}

/// Where the left stick points. W A S D steer as it does, but in a menu they are letters.
Buttons tiltOf(const Input& input, glm::dvec2 steer) {
  constexpr double minTilt = 0.5;
  const auto isDown = [&](char key) { return input.keysDown[static_cast<unsigned char>(key)]; };
  const glm::dvec2 tilt = glm::abs(steer);
  if (std::max(tilt.x, tilt.y) < minTilt || std::ranges::any_of(std::string_view{"WASD"}, isDown))
    return {};
  const Button across = steer.x < 0 ? Button::Left : Button::Right;
  const Button upright = steer.y < 0 ? Button::Up : Button::Down;
  return Buttons{}.set(static_cast<std::size_t>(tilt.x > tilt.y ? across : upright));
}

} // namespace

void ControlReader::readMouse(const Mouse& mouse, const CanvasFit& fit, Controls& controls) {
  constexpr double beyondAnyScreen = 1e5; // there is no place while the mouse is elsewhere
  const bool known = std::abs(mouse.place.x) < beyondAnyScreen;
  controls.pointerMoved = known && lastPlace_ && *lastPlace_ != mouse.place;
  if (known) lastPlace_ = mouse.place;
  if (lastPlace_) {
    controls.finePointer = (*lastPlace_ - glm::dvec2{fit.corner}) / fit.scale;
    controls.pointer = glm::floor(controls.finePointer);
  }
  controls.pointerInside = mouse.overCanvas;
  for (const Button button : {Button::Primary, Button::Secondary}) {
    const auto bit = static_cast<std::size_t>(button);
    controls.down[bit] = mouse.down[bit] && (mouse.overCanvas || down_[bit]);
  }
  if (mouse.overCanvas) wheel_ += mouse.wheel;
  controls.wheel = static_cast<int>(wheel_);
  wheel_ -= controls.wheel;
}

Controls ControlReader::read(Input& input, const Mouse& mouse, const CanvasFit& fit,
                             std::chrono::duration<double> elapsed) {
  Controls controls{.steer = {input.move.x, -input.move.z},
                    .scroll = {input.rightStick.x, -input.rightStick.y},
                    .keys = charactersOf(input.keyPresses),
                    .text = input.text,
                    .control = input.control,
                    .shift = input.shift,
                    .elapsed = elapsed};
  readMouse(mouse, fit, controls);
  controls.presses = controls.down & ~down_;
  for (const auto& [button, key, gamepadButton] : mappings) {
    const auto bit = static_cast<std::size_t>(button);
    const bool isShortcut = input.control && key >= GLFW_KEY_A && key <= GLFW_KEY_Z;
    if ((input.keysDown[key] && !isShortcut) || input.gamepadDown[gamepadButton])
      controls.down.set(bit);
    if ((std::ranges::count(input.keyPresses, key) != 0 && !isShortcut) ||
        input.gamepadPresses[gamepadButton])
      controls.presses.set(bit);
  }
  down_ = controls.down;
  controls.presses = withRepeats(controls.presses, down_, elapsed, untilRepeat_);
  const Buttons tilted = tiltOf(input, controls.steer);
  controls.stickPresses = withRepeats(tilted & ~tilted_, tilted, elapsed, untilStickRepeat_);
  tilted_ = tilted;
  if (input.gamepadPresses[GLFW_GAMEPAD_BUTTON_START]) input.actions.push_back(Action::Pause);
  if (input.gamepadPresses[GLFW_GAMEPAD_BUTTON_BACK]) input.actions.push_back(Action::Back);
  return controls;
}

} // namespace adjoin::retro
