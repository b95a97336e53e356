find_package(GIF REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)

# Debian has stb as a library, and other systems as headers alone.
pkg_check_modules(stb QUIET IMPORTED_TARGET GLOBAL stb)
if(stb_FOUND)
  add_library(stb ALIAS PkgConfig::stb)
else()
  find_path(ADJOIN_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
  file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
  add_library(stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
  if(EMSCRIPTEN)
    file(CONFIGURE OUTPUT stb_vorbis.c CONTENT "#include <stb_vorbis.h>\n")
    target_sources(stb PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb_vorbis.c)
  endif()
  target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
  target_include_directories(stb SYSTEM PUBLIC ${ADJOIN_STB_DIR})
endif()

adjoin_layer(formats fmt::fmt glm::glm taocpp::pegtl Threads::Threads)
target_link_libraries(adjoin_formats PRIVATE
  GIF::GIF PkgConfig::libdeflate PkgConfig::libzip PkgConfig::sndfile stb
  nlohmann_json::nlohmann_json)
# The macros of windows.h must not reach its neighbours.
set_source_files_properties(core/real_path.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# GCC inlines less in a large unit, which slows these two grammars by a quarter.
set_source_files_properties(outlaws/records.cpp dark_forces/lev.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=400>$<$<BOOL:${EMSCRIPTEN}>:-O3>")
