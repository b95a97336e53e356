#include "renderer/gl/handles.hpp"

#include <array>
#include <stdexcept>

namespace adjoin::gl {

Program linkProgram(const std::string& vertexSource, const std::string& fragmentSource) {
  Program program;
  std::array<char, 2048> log{};
  std::string problems;
  // WebGL lacks `noperspective`, which only saves a software driver some work, as w is always 1.
  const std::string preamble =
      isWebGl ? "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                "precision highp sampler2D;\n#define LINEAR\n"
              : "#version 330 core\n#define LINEAR noperspective\n";
  for (const auto& [kind, text] : {std::pair{GL_VERTEX_SHADER, preamble + vertexSource},
                                   std::pair{GL_FRAGMENT_SHADER, preamble + fragmentSource}}) {
    const char* const source = text.c_str();
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    problems += log.data();
    glAttachShader(program.get(), shader);
    glDeleteShader(shader); // it lives for as long as the program does
  }
  glLinkProgram(program.get());
  GLint linked = 0;
  glGetProgramiv(program.get(), GL_LINK_STATUS, &linked);
  if (linked != 0) return program;
  glGetProgramInfoLog(program.get(), log.size(), nullptr, log.data());
  throw std::runtime_error{"the graphics driver refused a shader: " + problems + log.data()};
}

void bindTexture(const Texture& texture, GLint minify, GLint magnify, GLint wrap) {
  glBindTexture(GL_TEXTURE_2D, texture.get());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minify);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnify);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

} // namespace adjoin::gl
