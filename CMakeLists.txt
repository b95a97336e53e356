cmake_minimum_required(VERSION 3.21)
project(Adjoin VERSION 0.3.0 LANGUAGES C CXX)

option(ADJOIN_GUI "Build the window and all else that needs OpenGL, GLFW, ImGui or OpenAL" ON)
option(ADJOIN_TESTS "Build the tests, which need ADJOIN_GUI" ON)
option(ADJOIN_FUZZ "Link the fuzz targets to libFuzzer; see the fuzz preset" OFF)
option(ADJOIN_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one file, which is far quicker from scratch" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
  # Paths are hashed relative to the repository, so that a fresh clone gains from earlier builds.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pegtl 3 REQUIRED)
find_package(Threads REQUIRED)

add_library(adjoin_options INTERFACE)
target_include_directories(adjoin_options INTERFACE ${PROJECT_SOURCE_DIR})
# Fused multiply-add would make a replay differ from one processor to the next.
target_compile_options(adjoin_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  -ffp-contract=off -fno-math-errno -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
  $<$<BOOL:${ADJOIN_WARNINGS_AS_ERRORS}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 gives this warning falsely for std::string's operator+ (its bug 105651).
  target_compile_options(adjoin_options INTERFACE -Wno-restrict)
elseif(EMSCRIPTEN)
  target_compile_options(adjoin_options INTERFACE
    $<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/packaging/web/pointer_iterators.hpp>)
endif()

# With CMAKE_UNITY_BUILD, each folder's files are compiled as one. Most of a file's time goes on
# headers and templates that its neighbours use too.
function(adjoin_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# A layer is every source file below its folder, except those whose path from there matches EXCLUDE.
# The other arguments are the libraries that it uses. .ci/includes.py holds its includes to them.
function(adjoin_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCLUDE "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  add_library(adjoin_${name} STATIC ${sources})
  adjoin_group_by_folder(adjoin_${name})
  target_link_libraries(adjoin_${name} PUBLIC adjoin_options ${arg_UNPARSED_ARGUMENTS})
endfunction()

# Little time is spent in some layers, and this takes a third off building them with sanitizers.
# For the browser it makes them small.
function(adjoin_build_quickly target)
  if(CMAKE_CXX_FLAGS MATCHES sanitize)
    target_compile_options(${target} PRIVATE -Og)
  elseif(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz)
  endif()
endfunction()

add_subdirectory(formats)
add_subdirectory(script)
add_subdirectory(world)
add_subdirectory(renderer)
add_subdirectory(session)
add_subdirectory(retro)
add_subdirectory(viewer)
include(packaging/editors/package.cmake)
if(EMSCRIPTEN)
  include(packaging/web/package.cmake)
elseif(WIN32)
  include(packaging/windows/package.cmake)
else()
  include(packaging/linux/package.cmake)
endif()

if(ADJOIN_TESTS AND EMSCRIPTEN)
  add_subdirectory(tests/web)
elseif(ADJOIN_TESTS AND ADJOIN_GUI)
  enable_testing()
  add_subdirectory(tests)
endif()
