find_package(CLI11 REQUIRED)
find_package(glfw3 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  # Debian has no CMake package for it, and keeps the back ends' headers apart.
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  target_include_directories(PkgConfig::imgui INTERFACE ${imgui_INCLUDEDIR}/backends)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

add_subdirectory(platform)

adjoin_layer(viewer adjoin_retro adjoin_platform)
target_link_libraries(adjoin_viewer PRIVATE
  CLI11::CLI11 imgui::imgui glfw nlohmann_json::nlohmann_json)
target_link_libraries(adjoin_viewer PUBLIC PkgConfig::openal Threads::Threads)
target_compile_definitions(adjoin_viewer PRIVATE GLFW_INCLUDE_NONE)
if(CMAKE_CXX_FLAGS MATCHES sanitize)
  # Little time is spent in this layer, and this takes a third off building it.
  target_compile_options(adjoin_viewer PRIVATE -Og)
endif()
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS
  "ADJOIN_VERSION=\"${PROJECT_VERSION}\"")

add_executable(adjoin main.cpp $<$<PLATFORM_ID:Windows>:platform/windows.rc>)
target_link_libraries(adjoin PRIVATE adjoin_viewer)
target_compile_definitions(adjoin PRIVATE ADJOIN_GUI=$<BOOL:${ADJOIN_GUI}>)
