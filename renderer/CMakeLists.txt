adjoin_layer(renderer adjoin_world EXCLUDE "^(gl|ui)/")

if(ADJOIN_GUI)
  add_subdirectory(gl)
  add_subdirectory(ui)
endif()
