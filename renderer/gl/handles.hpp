#pragma once

#include <glad/gl.h>

#include <string>
#include <utility>

namespace adjoin::gl {

#ifdef __EMSCRIPTEN__
inline constexpr bool isWebGl = true;
#else
inline constexpr bool isWebGl = false;
#endif

/// Owns one OpenGL object, so that a class with such a member needs no destructor.
template <typename Kind> class Handle {
public:
  Handle() : id_{Kind::create()} {}
  Handle(Handle&& other) noexcept : id_{std::exchange(other.id_, 0)} {}
  Handle& operator=(Handle other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle() {
    if (id_ != 0) Kind::destroy(id_);
  }
  [[nodiscard]] GLuint get() const noexcept { return id_; }

private:
  GLuint id_;
};

/// glad's entry points are run-time pointers, hence the references to them.
template <auto& Generate, auto& Delete> struct Generated {
  static GLuint create() {
    GLuint id = 0;
    Generate(1, &id);
    return id;
  }
  static void destroy(GLuint id) { Delete(1, &id); }
};

struct Linked {
  static GLuint create() { return glCreateProgram(); }
  static void destroy(GLuint id) { glDeleteProgram(id); }
};

using Buffer = Handle<Generated<glGenBuffers, glDeleteBuffers>>;
using Texture = Handle<Generated<glGenTextures, glDeleteTextures>>;
using Sampler = Handle<Generated<glGenSamplers, glDeleteSamplers>>;
using VertexArray = Handle<Generated<glGenVertexArrays, glDeleteVertexArrays>>;
using Framebuffer = Handle<Generated<glGenFramebuffers, glDeleteFramebuffers>>;
using Renderbuffer = Handle<Generated<glGenRenderbuffers, glDeleteRenderbuffers>>;
using Program = Handle<Linked>;

/// The sources have no #version line. Throws std::runtime_error with the driver's log.
[[nodiscard]] Program linkProgram(const std::string& vertexSource,
                                  const std::string& fragmentSource);

/// Binds `texture` to the active unit, and sets how it is sampled.
void bindTexture(const Texture& texture, GLint minify, GLint magnify, GLint wrap);

} // namespace adjoin::gl
