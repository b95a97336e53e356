#include "viewer/platform.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <array>
#include <cstdlib>

namespace adjoin::platform {
namespace {

/// Mesa holds the last frame's shaders until this, where a leak checker cannot find them.
void destroyContext() {
  EGLDisplay display = eglGetCurrentDisplay();
  eglDestroyContext(display, eglGetCurrentContext());
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

} // namespace

void useHeadlessContext() {
  if (eglGetCurrentContext() != EGL_NO_CONTEXT) return;
  constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                         3,
                                         EGL_CONTEXT_MINOR_VERSION,
                                         3,
                                         EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                         EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                         EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  EGLContext context = EGL_NO_CONTEXT;
  if (eglInitialize(display, nullptr, nullptr) == EGL_TRUE &&
      eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
  }
  if (context == EGL_NO_CONTEXT ||
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE ||
      gladLoadGL(eglGetProcAddress) == 0) {
    throw std::runtime_error{fmt::format(
        "cannot start OpenGL 3.3 without a display (EGL error {:#x}); install Mesa's drivers "
        "(on Debian, libegl-mesa0 and libgl1-mesa-dri)",
        eglGetError())};
  }
  std::atexit(destroyContext);
}

} // namespace adjoin::platform
