# Emscripten's own toolchain, with the libraries that libraries.sh leaves.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT
  OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
get_filename_component(ADJOIN_LIBRARIES ${CMAKE_CURRENT_LIST_DIR}/../../build-web/libraries ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${ADJOIN_LIBRARIES})
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
set(ENV{PKG_CONFIG_PATH} ${ADJOIN_LIBRARIES}/lib/pkgconfig)
set(PKG_CONFIG_ARGN --define-prefix)
# libc++ 19 keeps std::stop_token among its experimental parts.
set(CMAKE_CXX_FLAGS_INIT "-fwasm-exceptions -D_LIBCPP_ENABLE_EXPERIMENTAL")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB")
