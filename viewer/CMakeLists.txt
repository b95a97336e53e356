find_package(CLI11 REQUIRED)
find_package(glfw3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_path(ADJOIN_FONT_DIR DejaVuSans.ttf PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF DOC "The folder of the DejaVu fonts")
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)

adjoin_layer(viewer adjoin_renderer)
target_link_libraries(adjoin_viewer PRIVATE
  CLI11::CLI11 PkgConfig::imgui glfw nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_link_libraries(adjoin_viewer PUBLIC PkgConfig::openal Threads::Threads)
target_compile_definitions(adjoin_viewer PRIVATE GLFW_INCLUDE_NONE)
set_source_files_properties(platform.cpp PROPERTIES COMPILE_DEFINITIONS
  "ADJOIN_DATA_DIR=\"${PROJECT_SOURCE_DIR}/data\";ADJOIN_FONT_DIR=\"${ADJOIN_FONT_DIR}\"")
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS
  "ADJOIN_VERSION=\"${PROJECT_VERSION}\"")

add_executable(adjoin main.cpp)
target_link_libraries(adjoin PRIVATE adjoin_viewer)
