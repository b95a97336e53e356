#include "viewer/platform.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

namespace adjoin::platform {

void useHeadlessContext() {
  if (glfwInit() == GLFW_TRUE && glfwGetCurrentContext() != nullptr) return;
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  GLFWwindow* hidden = glfwCreateWindow(1, 1, "Adjoin", nullptr, nullptr);
  if (hidden == nullptr)
    throw std::runtime_error{"cannot start OpenGL 3.3; update the graphics driver"};
  glfwMakeContextCurrent(hidden);
  gladLoadGL(glfwGetProcAddress);
}

} // namespace adjoin::platform
