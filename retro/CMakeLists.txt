# Every game's folder is found by itself. The games' files and rules need no GUI.
adjoin_layer(retro adjoin_session EXCLUDE "/(drawing|view)/")

if(ADJOIN_GUI)
  adjoin_layer(retro_drawing adjoin_retro adjoin_renderer_gl EXCLUDE "/(files|rules|view)/")
  adjoin_layer(retro_view adjoin_retro_drawing adjoin_renderer_ui EXCLUDE "/(files|rules|drawing)/")
  adjoin_build_quickly(adjoin_retro_view)
endif()
