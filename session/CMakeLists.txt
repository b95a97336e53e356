adjoin_layer(session adjoin_world nlohmann_json::nlohmann_json Threads::Threads)
adjoin_build_quickly(adjoin_session)
