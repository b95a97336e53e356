#pragma once

#include "viewer/platform.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include <map>
#include <optional>
#include <utility>

namespace adjoin::test {

/// While it lives, OpenGL behaves as another driver would. It swaps glad's function pointers.
class OtherDriver {
public:
  struct Traits {
    std::map<GLenum, GLint> limits; // answers to glGetIntegerv
    /// When set, corners are rounded to so many steps over the whole picture.
    int stepsAcross = 0;
    int stepsUp = 0;
    const char* renderer = nullptr;
    std::string refusedSource; // a shader with this text does not compile
  };

  explicit OtherDriver(Traits wanted) {
    platform::useHeadlessContext();
    current = std::move(wanted);
    getInteger = std::exchange(glGetIntegerv, [](GLenum name, GLint* value) {
      getInteger(name, value);
      if (current->limits.contains(name)) *value = current->limits[name];
    });
    getString = std::exchange(glGetString, [](GLenum name) {
      if (name != GL_RENDERER || current->renderer == nullptr) return getString(name);
      return reinterpret_cast<const GLubyte*>(current->renderer);
    });
    setSource = std::exchange(glShaderSource,
                              [](GLuint shader, GLsizei, const GLchar* const* text, const GLint*) {
                                const std::string source = changed(*text);
                                const GLchar* start = source.c_str();
                                setSource(shader, 1, &start, nullptr);
                              });
  }
  ~OtherDriver() {
    glGetIntegerv = getInteger;
    glGetString = getString;
    glShaderSource = setSource;
  }
  OtherDriver(const OtherDriver&) = delete;
  OtherDriver& operator=(const OtherDriver&) = delete;

private:
  static std::string changed(std::string source) {
    if (!current->refusedSource.empty() && source.find(current->refusedSource) != std::string::npos)
      source += "#error not on this card\n";
    if (current->stepsAcross != 0 && source.find("gl_Position") != std::string::npos) {
      source.insert(source.rfind('}'),
                    fmt::format("vec2 steps = vec2({}, {}) / 2.0;\n"
                                "gl_Position.xy = round(gl_Position.xy * steps) / steps;\n",
                                current->stepsAcross, current->stepsUp));
    }
    return source;
  }

  static inline std::optional<Traits> current;
  static inline PFNGLGETINTEGERVPROC getInteger;
  static inline PFNGLGETSTRINGPROC getString;
  static inline PFNGLSHADERSOURCEPROC setSource;
};

} // namespace adjoin::test
