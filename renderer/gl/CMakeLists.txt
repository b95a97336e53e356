set(glad_dir ${PROJECT_BINARY_DIR}/glad)
if(EMSCRIPTEN)
  # WebGL needs no loader.
  file(CONFIGURE OUTPUT ${glad_dir}/glad/gl.h CONTENT "#include <GLES3/gl3.h>\n#include <GLES2/gl2ext.h>\n")
  adjoin_layer(renderer_gl adjoin_renderer)
  target_include_directories(adjoin_renderer_gl SYSTEM PUBLIC ${glad_dir})
  return()
endif()

find_program(GLAD glad REQUIRED)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions=GL_EXT_texture_filter_anisotropic
    --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

adjoin_layer(renderer_gl adjoin_renderer glad)
