find_package(CLI11 REQUIRED)
add_subdirectory(platform)

if(ADJOIN_GUI)
  find_package(glfw3 REQUIRED)
  pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
  adjoin_layer(viewer adjoin_retro_view adjoin_platform PkgConfig::openal
    EXCLUDE "^(main\\.cpp|platform/|cli/without_gui)")
  target_link_libraries(adjoin_viewer PRIVATE glfw)
  target_compile_definitions(adjoin_viewer PRIVATE GLFW_INCLUDE_NONE)
else()
  file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp options.cpp assets/asset_files.cpp)
  list(FILTER sources EXCLUDE REGEX "/(bench|shot|view)\\.cpp$")
  add_library(adjoin_viewer STATIC ${sources})
  target_link_libraries(adjoin_viewer PUBLIC adjoin_retro adjoin_renderer adjoin_platform)
endif()
target_link_libraries(adjoin_viewer PRIVATE CLI11::CLI11)
adjoin_build_quickly(adjoin_viewer)
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_DEFINITIONS
  "ADJOIN_VERSION=\"${PROJECT_VERSION}\"")

add_executable(adjoin main.cpp)
target_link_libraries(adjoin PRIVATE adjoin_viewer)
target_compile_definitions(adjoin PRIVATE ADJOIN_GUI=$<BOOL:${ADJOIN_GUI}>)
