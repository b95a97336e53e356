// The part of Window that is for a page. packaging/web/page/input.js is its other half.

#include "viewer/window/window.hpp"

#include "formats/core/path.hpp"
#include "viewer/platform/page.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <array>

namespace adjoin {
namespace {

using emscripten::val;

val pageInput() { return platform::page()["input"]; }

} // namespace

KeyboardLayout::KeyboardLayout()
    : labels_{[](int key) { return pageInput().call<std::string>("labelOf", key); }} {}

Window::Window(ScreenSize /*size*/) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.antialias = false;
  const auto context = emscripten_webgl_create_context("canvas", &attributes);
  if (context == 0)
    throw std::runtime_error{"Adjoin needs WebGL 2, which this browser lacks or has turned off."};
  emscripten_webgl_make_context_current(context);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr; // the layout is in the settings
  ImGui_ImplOpenGL3_Init("#version 300 es");
  listen();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Window::listen() {
  ImGuiIO& io = ImGui::GetIO();
  // In the order of ImGuiKey.
  constexpr auto keys = std::to_array(
      {GLFW_KEY_TAB,      GLFW_KEY_LEFT,      GLFW_KEY_RIGHT, GLFW_KEY_UP,    GLFW_KEY_DOWN,
       GLFW_KEY_PAGE_UP,  GLFW_KEY_PAGE_DOWN, GLFW_KEY_HOME,  GLFW_KEY_END,   GLFW_KEY_INSERT,
       GLFW_KEY_DELETE,   GLFW_KEY_BACKSPACE, GLFW_KEY_SPACE, GLFW_KEY_ENTER, GLFW_KEY_ESCAPE,
       GLFW_KEY_KP_ENTER, GLFW_KEY_A,         GLFW_KEY_C,     GLFW_KEY_V,     GLFW_KEY_X,
       GLFW_KEY_Y,        GLFW_KEY_Z});
  static_assert(keys.size() == ImGuiKey_COUNT);
  std::ranges::copy(keys, io.KeyMap);
  io.ClipboardUserData = this;
  io.SetClipboardTextFn = [](void* self, const char* text) {
    static_cast<Window*>(self)->setClipboard(text);
  };
  io.GetClipboardTextFn = [](void*) {
    static std::string text;
    text = pageInput()["pasted"].as<std::string>();
    return text.c_str();
  };
}

void Window::wake() {}

void Window::handleEvents(std::chrono::duration<double> /*longest*/) {
  ImGuiIO& io = ImGui::GetIO();
  for (const val& event : pageInput().call<val>("takeEvents")) {
    const auto type = event["type"].as<std::string>();
    const auto point = [&] { return glm::dvec2{event["x"].as<double>(), event["y"].as<double>()}; };
    touched_ = true;
    if (type == "key") {
      onKey(event["key"].as<int>(), event["what"].as<int>(), event["modifiers"].as<int>());
    } else if (type == "character") {
      onCharacter(event["code"].as<unsigned>());
      io.AddInputCharacter(event["code"].as<unsigned>());
    } else if (type == "move") {
      onMouseMove(point());
    } else if (type == "wheel") {
      io.MouseWheelH += static_cast<float>(point().x);
      io.MouseWheel += static_cast<float>(point().y);
    } else if (type == "release") {
      holdMouse(false);
    } else if (type == "tap") {
      pending_.actions.push_back(Action::Use);
    } else if (type == "open") {
      pending_.dropped = toPaths(emscripten::vecFromJSArray<std::string>(event["paths"]));
    } else if (type == "change") {
      platform::reportChange(toPath(event["path"].as<std::string>()));
    }
  }
}

std::chrono::duration<double> Window::refreshPeriod() const {
  return std::chrono::duration<double>{1.0 / 60};
}
bool Window::shouldClose() const { return false; }
void Window::setClosing(bool /*closing*/) {}
bool Window::isHeld(int key) const { return pageInput().call<bool>("isHeld", key); }

void Window::readGamepad(Input& input) {
  const val pad = pageInput().call<val>("gamepad");
  applyGamepad(emscripten::convertJSArrayToNumberVector<float>(pad["axes"]),
               emscripten::convertJSArrayToNumberVector<unsigned char>(pad["buttons"]),
               gamepadDown_, input);
}

float Window::pixelDensity() const { return pageInput().call<float>("pixelRatio"); }
float Window::interfaceScale() const { return 1; }

void Window::feedInterface() {
  ImGuiIO& io = ImGui::GetIO();
  const val frame = pageInput().call<val>("beginFrame", ImGui::GetMouseCursor());
  const auto pair = [&](const char* name) {
    return ImVec2{frame[name][0].as<float>(), frame[name][1].as<float>()};
  };
  io.DisplaySize = pair("size");
  io.DisplayFramebufferScale = pair("scale");
  io.MousePos = frame["mouse"].isNull() ? ImVec2{-FLT_MAX, -FLT_MAX} : pair("mouse");
  io.DeltaTime = frame["seconds"].as<float>();
  io.KeyShift = frame["shift"].as<bool>();
  for (int button = 0; button < ImGuiMouseButton_COUNT; ++button)
    io.MouseDown[button] = (frame["buttons"].as<unsigned>() & (1U << button)) != 0;
}

void Window::present() {}

ScreenSize Window::pixels() const {
  ScreenSize size;
  emscripten_webgl_get_drawing_buffer_size(emscripten_webgl_get_current_context(), &size.width,
                                           &size.height);
  return size;
}

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) val::global("document").set("title", title);
}

void Window::setClipboard(const std::string& text) { platform::page().call<void>("copy", text); }
void Window::toggleFullScreen() { platform::page().call<void>("toggleFullScreen"); }

void Window::holdMouse(bool hold) {
  if (std::exchange(holdsMouse_, hold) != hold) pageInput().call<void>("holdMouse", hold);
}

} // namespace adjoin
