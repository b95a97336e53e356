// The part of Window that is for a desktop.

#include "viewer/window/window.hpp"

#include "formats/core/path.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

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

} // namespace

KeyboardLayout::KeyboardLayout()
    : labels_{[](int key) {
        const char* name = glfwGetKeyName(key, 0);
        return std::string{name != nullptr ? name : ""};
      }} {}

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
    ownerOf(window).onCharacter(character);
  });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    Window& self = ownerOf(window);
    const glm::dvec2 cursor{x, y};
    self.onMouseMove(cursor - std::exchange(self.lastCursor_, cursor).value_or(cursor));
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    ownerOf(window).touched_ = true;
    ownerOf(window).pending_.dropped = toPaths(std::vector<std::string>(paths, paths + count));
  });
}

bool Window::isHeld(int key) const { return glfwGetKey(window_, key) == GLFW_PRESS; }

void Window::wake() { glfwPostEmptyEvent(); }

void Window::handleEvents(std::chrono::duration<double> longest) {
  // A gamepad sends no events, so it has to be looked at.
  constexpr double gamepadPeriod = 1.0 / 30;
  const double seconds = gamepad() ? std::min(longest.count(), gamepadPeriod) : longest.count();
  if (seconds > 0) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwPollEvents();
  }
}

std::chrono::duration<double> Window::refreshPeriod() const {
  const GLFWvidmode* mode = videoModeOf(monitorOf(window_));
  return std::chrono::duration<double>{1.0 / std::max(mode != nullptr ? mode->refreshRate : 0, 60)};
}

bool Window::shouldClose() const { return glfwWindowShouldClose(window_) == GLFW_TRUE; }
void Window::setClosing(bool closing) {
  glfwSetWindowShouldClose(window_, closing ? GLFW_TRUE : GLFW_FALSE);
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

void Window::feedInterface() { ImGui_ImplGlfw_NewFrame(); }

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
  lastCursor_ = cursor;
}

} // namespace adjoin
