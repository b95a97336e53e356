#include "viewer/window/window.hpp"

#include "viewer/panels/imgui_style.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

/// Later versions of Dear ImGui spread a burst of keys over several frames.
bool interfaceHasBacklog() {
#if IMGUI_VERSION_NUM < 18700
  return false;
#else
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
#endif
}

} // namespace

void Window::onKey(int key, int what, int modifiers) {
  touched_ = true;
  if (what == GLFW_RELEASE || key < 0) return;
  tapped_.set(key);
  // Windows reports AltGr, which types characters such as @, as Ctrl with Alt.
  const bool control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL;
  const bool isFunctionKey = key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25;
  if (ImGui::GetIO().WantTextInput && !isFunctionKey && !control) return;
  key = control ? layout_.withControl(key) : layout_.alone(key);
  if (what == GLFW_PRESS) {
    pending_.keyPresses.push_back(key);
    // A quick shortcut's modifiers are let go again before the frame.
    pending_.control |= control;
    pending_.shift |= (modifiers & GLFW_MOD_SHIFT) != 0;
  }
  for (const Binding& binding : bindings()) {
    const bool repeats = binding.action == Action::Step || binding.action == Action::Rewind;
    if (!isMovement(binding.action) && (what == GLFW_PRESS || repeats) &&
        keyOf(binding.action, keys_) == KeyPress{key, control})
      pending_.actions.push_back(binding.action);
  }
}

void Window::onCharacter(unsigned character) {
  touched_ = true;
  if (character <= '~' && !ImGui::GetIO().WantTextInput)
    pending_.text += static_cast<char>(character);
}

void Window::onMouseMove(glm::dvec2 counts) {
  constexpr double degreesPerCount = 0.14;
  touched_ = true;
  if (holdsMouse_) pending_.look += glm::dvec2{counts.x, -counts.y} * degreesPerCount;
}

bool Window::isDown(int key) const { return tapped_[key] || isHeld(key); }

bool Window::wait(std::chrono::duration<double> longest) {
  handleEvents(longest);
  Input pad;
  readGamepad(pad);
  pending_.gamepadPresses |= pad.gamepadPresses;
  return std::exchange(touched_, false) || pad.isSteering() || pad.gamepadDown.any();
}

void Window::readKeys(Input& input) const {
  using enum Action;
  const auto isOn = [&](Action action) { return input.keysDown[keyOf(action, keys_).key]; };
  const auto axis = [&](Action less, Action more) {
    return static_cast<double>(isOn(more)) - static_cast<double>(isOn(less));
  };
  if (ImGui::GetIO().WantTextInput) return;
  for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
    if (isDown(key)) input.keysDown.set(layout_.alone(key));
  }
  input.control |= isDown(GLFW_KEY_LEFT_CONTROL) || isDown(GLFW_KEY_RIGHT_CONTROL);
  input.shift |= isDown(GLFW_KEY_LEFT_SHIFT) || isDown(GLFW_KEY_RIGHT_SHIFT);
  if (input.control) return;
  input.move += glm::dvec3{axis(Left, Right), axis(Sink, Rise), axis(Backward, Forward)};
  input.turn += glm::dvec2{axis(TurnLeft, TurnRight), axis(LookDown, LookUp)};
  input.fast |= input.shift;
}

Input Window::beginFrame(Preferences preferences) {
  keys_ = std::move(preferences.keys);
  if (const float scale = interfaceScale() * preferences.textScale;
      scale != scale_ || pixelDensity() != density_) {
    density_ = pixelDensity();
    theme::apply(scale, density_);
#if IMGUI_VERSION_NUM < 19200
    // Later versions keep their font texture up to date by themselves.
    if (scale_ != 0) {
      ImGui_ImplOpenGL3_DestroyFontsTexture();
      ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
    scale_ = scale;
  }
  Input input = std::exchange(pending_, {});
  readKeys(input);
  readGamepad(input);
  input.move = glm::clamp(input.move, -1.0, 1.0);

  ImGui_ImplOpenGL3_NewFrame();
  feedInterface();
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
  // These versions would miss a key that is pressed and let go between two frames, and they
  // take the letters of Ctrl+Z and the like by position.
  std::ranges::fill(io.KeysDown, false);
  for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
    if (isDown(key)) io.KeysDown[layout_.withControl(key)] = true;
  }
  io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
#endif
  tapped_.reset();
  if (holdsMouse_) io.MousePos = {-FLT_MAX, -FLT_MAX};
  ImGui::NewFrame();
  if (interfaceHasBacklog()) {
    pending_.actions = std::exchange(input.actions, {}); // they come after what was typed
    touched_ = true;
    wake();
  }
  return input;
}

void Window::drawInterface() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace adjoin
