find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  # Debian has no CMake package for it, and keeps the back ends' headers apart.
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  target_include_directories(PkgConfig::imgui INTERFACE ${imgui_INCLUDEDIR}/backends)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

adjoin_layer(renderer_ui adjoin_formats imgui::imgui)
