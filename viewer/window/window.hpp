#pragma once

#include "renderer/scene/camera.hpp"
#include "viewer/window/key_choices.hpp"
#include "viewer/window/keyboard_layout.hpp"

#include <bitset>
#include <chrono>

struct GLFWwindow;

namespace adjoin {

/// The one window, with its OpenGL context, Dear ImGui, and the user's keys, mouse and gamepad.
class Window {
public:
  /// Throws std::runtime_error, saying so when there is no display or no OpenGL 3.3.
  explicit Window(ScreenSize size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Ends a `wait`. Any thread may call it.
  static void wake();
  /// Handles events, waiting up to `longest` for the first. Returns whether the user did anything.
  bool wait(std::chrono::duration<double> longest);
  [[nodiscard]] std::chrono::duration<double> refreshPeriod() const;
  [[nodiscard]] bool shouldClose() const;
  void setClosing(bool closing);

  /// What the user can change about the keys and the interface.
  struct Preferences {
    KeyChoices keys;
    float textScale = 1;
  };
  /// Starts the interface's frame. The preferences hold until the next.
  Input beginFrame(Preferences preferences);
  static void drawInterface();
  void present();

  [[nodiscard]] ScreenSize pixels() const;
  void setTitle(const std::string& title);
  void setClipboard(const std::string& text);
  void toggleFullScreen();
  /// While it is held, the mouse turns the camera and the interface does not see it.
  void holdMouse(bool hold);
  [[nodiscard]] bool holdsMouse() const { return holdsMouse_; }

private:
  /// Keys, their states and modifiers have GLFW's numbers on every system.
  void onKey(int key, int what, int modifiers);
  void onCharacter(unsigned character);
  /// `counts` go right and down.
  void onMouseMove(glm::dvec2 counts);
  [[nodiscard]] bool isDown(int key) const;
  void readKeys(Input& input) const;

  // glfw_window.cpp has these for a desktop, and viewer/browser/ for a page.
  void listen();
  void handleEvents(std::chrono::duration<double> longest);
  [[nodiscard]] bool isHeld(int key) const;
  void readGamepad(Input& input);
  /// Gives Dear ImGui the size, the time and the mouse of the frame that is about to begin.
  static void feedInterface();
  /// Pixels to each of the window's own units: more than 1 where the system scales those.
  [[nodiscard]] float pixelDensity() const;
  [[nodiscard]] float interfaceScale() const;

#ifndef __EMSCRIPTEN__
  GLFWwindow* window_ = nullptr;
  glm::ivec2 windowedPlace_{0};
  glm::ivec2 windowedSize_{0};
  std::optional<glm::dvec2> lastCursor_;
#endif
  std::string title_;
  float scale_ = 0;
  float density_ = 0;
  KeyboardLayout layout_;
  KeyChoices keys_;
  bool holdsMouse_ = false;
  bool touched_ = true;
  Input pending_;
  Keys tapped_; // pressed since the last frame, and perhaps let go already
  GamepadButtons gamepadDown_;
};

} // namespace adjoin
