#include "viewer/window/window.hpp"

#include "formats/core/path.hpp"
#include "viewer/panels/imgui_style.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace adjoin {
namespace {

[[noreturn]] void failToOpen(const std::string& what, const std::string& advice) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message = what + " (" + (cause != nullptr ? cause : "no reason given") + ")";
  glfwTerminate();
  throw std::runtime_error{message + "; " + advice};
}

Window& ownerOf(GLFWwindow* window) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

std::optional<GLFWgamepadstate> gamepad() {
  GLFWgamepadstate state{};
  for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
    if (glfwGetGamepadState(id, &state) == GLFW_TRUE) return state;
  }
  return std::nullopt;
}

/// The monitor that shows the middle of the window, or else the primary one. Null without any.
GLFWmonitor* monitorOf(GLFWwindow* window) {
  if (GLFWmonitor* own = glfwGetWindowMonitor(window)) return own;
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  if (count < 2) return glfwGetPrimaryMonitor();
  glm::ivec2 corner{0};
  glm::ivec2 size{0};
  glfwGetWindowPos(window, &corner.x, &corner.y);
  glfwGetWindowSize(window, &size.x, &size.y);
  const glm::ivec2 middle = corner + size / 2;
  for (GLFWmonitor* monitor : std::span{monitors, monitors + count}) {
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &size.x, &size.y);
    if (glm::clamp(middle, corner, corner + size) == middle) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

const GLFWvidmode* videoModeOf(GLFWmonitor* monitor) {
  return monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
}

/// Later versions of Dear ImGui spread a burst of keys over several frames.
bool interfaceHasBacklog() {
#if IMGUI_VERSION_NUM < 18700
  return false;
#else
  return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
#endif
}

} // namespace

Window::Window(ScreenSize size) {
#if defined(GLFW_PLATFORM_X11) && defined(__linux__)
  // Trying Wayland where there is none prints an error of its own.
  if (std::getenv("WAYLAND_DISPLAY") == nullptr) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  if (glfwInit() != GLFW_TRUE)
    failToOpen("there is no display", "`adjoin shot -o picture.png` needs no window");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  window_ = glfwCreateWindow(size.width, size.height, "Adjoin", nullptr, nullptr);
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
  if (window_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    failToOpen("cannot open a window with OpenGL 3.3", "install or update the graphics driver");
  }
  glfwSwapInterval(1);
  if (glfwRawMouseMotionSupported() == GLFW_TRUE)
    glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  listen();

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr; // the layout is in the settings
  ImGui_ImplGlfw_InitForOpenGL(window_, true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  const auto touch = [](GLFWwindow* window, auto...) { ownerOf(window).touched_ = true; };
  glfwSetMouseButtonCallback(window_, touch);
  glfwSetScrollCallback(window_, touch);
  glfwSetFramebufferSizeCallback(window_, touch);
  glfwSetWindowRefreshCallback(window_, touch);
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
    if (focused == GLFW_FALSE) ownerOf(window).holdMouse(false);
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int, int what, int modifiers) {
    ownerOf(window).onKey(key, what, modifiers);
  });
  glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
    ownerOf(window).touched_ = true;
    if (character <= '~' && !ImGui::GetIO().WantTextInput)
      ownerOf(window).pending_.text += static_cast<char>(character);
  });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    constexpr double degreesPerCount = 0.14;
    Window& self = ownerOf(window);
    self.touched_ = true;
    const auto last = std::exchange(self.lastCursor_, glm::dvec2{x, -y});
    if (self.holdsMouse_ && last)
      self.pending_.look += (*self.lastCursor_ - *last) * degreesPerCount;
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    ownerOf(window).touched_ = true;
    ownerOf(window).pending_.dropped = toPaths(std::vector<std::string>(paths, paths + count));
  });
}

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

bool Window::isDown(int key) const {
  return tapped_[key] || glfwGetKey(window_, key) == GLFW_PRESS;
}

void Window::wake() { glfwPostEmptyEvent(); }

bool Window::wait(std::chrono::duration<double> longest) {
  // A gamepad sends no events, so it has to be looked at.
  constexpr double gamepadPeriod = 1.0 / 30;
  const double seconds = gamepad() ? std::min(longest.count(), gamepadPeriod) : longest.count();
  if (seconds > 0) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
  Input pad;
  readGamepad(pad);
  pending_.gamepadPresses |= pad.gamepadPresses;
  return std::exchange(touched_, false) || pad.isSteering() || pad.gamepadDown.any();
}

std::chrono::duration<double> Window::refreshPeriod() const {
  const GLFWvidmode* mode = videoModeOf(monitorOf(window_));
  return std::chrono::duration<double>{1.0 / std::max(mode != nullptr ? mode->refreshRate : 0, 60)};
}

bool Window::shouldClose() const { return glfwWindowShouldClose(window_) == GLFW_TRUE; }
void Window::setClosing(bool closing) {
  glfwSetWindowShouldClose(window_, closing ? GLFW_TRUE : GLFW_FALSE);
}

void Window::readKeys(Input& input) const {
  using enum Action;
  const auto isHeld = [&](Action action) { return input.keysDown[keyOf(action, keys_).key]; };
  const auto axis = [&](Action less, Action more) {
    return static_cast<double>(isHeld(more)) - static_cast<double>(isHeld(less));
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

void Window::readGamepad(Input& input) {
  if (const auto state = gamepad()) applyGamepad(state->axes, state->buttons, gamepadDown_, input);
}

float Window::pixelDensity() const {
  int width = 1;
  glfwGetWindowSize(window_, &width, nullptr);
  const float ratio = static_cast<float>(pixels().width) / static_cast<float>(std::max(width, 1));
  return std::max(std::round(ratio * 20) / 20, 1.0F); // both widths are rounded
}

float Window::interfaceScale() const {
  constexpr float ordinaryHeight = 1080;
  float monitor = 1;
  int height = 1;
  glfwGetWindowContentScale(window_, &monitor, nullptr);
  glfwGetWindowSize(window_, nullptr, &height);
  // Where the system already scales the window's own units, the interface must not do it again.
  monitor /= pixelDensity();
  return std::max(
      {1.0F, monitor, std::floor(static_cast<float>(height) / ordinaryHeight * 4 + 0.5F) / 4});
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
  ImGui_ImplGlfw_NewFrame();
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

void Window::present() { glfwSwapBuffers(window_); }

ScreenSize Window::pixels() const {
  ScreenSize size;
  glfwGetFramebufferSize(window_, &size.width, &size.height);
  return size;
}

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::setClipboard(const std::string& text) {
  glfwSetClipboardString(window_, text.c_str());
}

void Window::toggleFullScreen() {
  GLFWmonitor* monitor = monitorOf(window_);
  if (glfwGetWindowMonitor(window_) != nullptr) {
    glfwSetWindowMonitor(window_, nullptr, windowedPlace_.x, windowedPlace_.y, windowedSize_.x,
                         windowedSize_.y, GLFW_DONT_CARE);
  } else if (const GLFWvidmode* mode = videoModeOf(monitor)) {
    glfwGetWindowPos(window_, &windowedPlace_.x, &windowedPlace_.y);
    glfwGetWindowSize(window_, &windowedSize_.x, &windowedSize_.y);
    glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  }
}

void Window::holdMouse(bool hold) {
  if (std::exchange(holdsMouse_, hold) == hold) return;
  glfwSetInputMode(window_, GLFW_CURSOR, hold ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
  glm::dvec2 cursor;
  glfwGetCursorPos(window_, &cursor.x, &cursor.y);
  lastCursor_ = {cursor.x, -cursor.y};
}

} // namespace adjoin
