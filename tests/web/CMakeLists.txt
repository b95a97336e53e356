# The tests that run as WebAssembly, under Node.js. page_test.js drives the page itself.
find_path(ADJOIN_CATCH_DIR catch2/catch.hpp REQUIRED)
add_executable(test_wasm scenarios_test.cpp ../session/known_states_test.cpp
  ../support/files.cpp ../support/games.cpp ../support/main.cpp)
set_source_files_properties(../support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_wasm SYSTEM PRIVATE ${ADJOIN_CATCH_DIR})
target_compile_definitions(test_wasm PRIVATE
  ADJOIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CATCH_CONFIG_NO_POSIX_SIGNALS)
target_compile_options(test_wasm PRIVATE -O0)
target_link_libraries(test_wasm PRIVATE adjoin_retro_view)
# Above -O1, linking runs a slow optimiser.
target_link_options(test_wasm PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME -sMAX_WEBGL_VERSION=2)

# For figures.js, which loads it in a page.
add_executable(bench_level ../bench/level.cpp)
target_link_libraries(bench_level PRIVATE adjoin_session)
target_link_options(bench_level PRIVATE ${adjoin_module_options})
