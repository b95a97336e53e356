adjoin_layer(retro adjoin_session adjoin_renderer_gl)
target_link_libraries(adjoin_retro PRIVATE imgui::imgui nlohmann_json::nlohmann_json)
