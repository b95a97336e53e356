# Every game's folder is found by itself. The games' files and rules need no GUI.
adjoin_layer(retro adjoin_session EXCLUDE "/(drawing|view)/")

if(ADJOIN_GUI)
  adjoin_layer(retro_drawing adjoin_retro adjoin_renderer_gl EXCLUDE "/(files|rules|view)/")
  adjoin_layer(retro_view adjoin_retro_drawing adjoin_renderer_ui EXCLUDE "/(files|rules|drawing)/")
  pkg_check_modules(gme REQUIRED IMPORTED_TARGET GLOBAL libgme)
  target_link_libraries(adjoin_retro_view PRIVATE PkgConfig::gme)
  # gme.h defines macros with common names, such as `check`, which must not reach other files.
  set_source_files_properties(breach/view/sounds.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  adjoin_build_quickly(adjoin_retro_view)
endif()
