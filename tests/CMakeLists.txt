find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/process_(posix|windows)\\.cpp$")
add_library(adjoin_test_support STATIC ${support})
target_link_libraries(adjoin_test_support PUBLIC
  adjoin_retro_view stb PkgConfig::libzip Catch2::Catch2 rapidcheck nlohmann_json::nlohmann_json)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_include_directories(adjoin_test_support SYSTEM BEFORE PUBLIC support/catch3)
endif()
# The benchmarks have a main of their own, so what uses Catch2 must stay apart.
set_source_files_properties(support/main.cpp support/window_driver.cpp support/process_windows.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Optimising Catch2's macros fully takes longer than running them.
if(WIN32)
  target_compile_options(adjoin_test_support PUBLIC -O0 -Wa,-mbig-obj)
  target_sources(adjoin_test_support
    PRIVATE support/process_windows.cpp INTERFACE $<TARGET_OBJECTS:adjoin_resources>)
  # Wine has Linux's files on Z.
  target_compile_definitions(adjoin_test_support PRIVATE ADJOIN_SOURCE_DIR="Z:${PROJECT_SOURCE_DIR}")
else()
  target_compile_options(adjoin_test_support PUBLIC -Og)
  target_sources(adjoin_test_support PRIVATE support/process_posix.cpp)
  target_compile_definitions(adjoin_test_support PRIVATE
    ADJOIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ADJOIN_PROGRAM="${PROJECT_BINARY_DIR}/adjoin")
endif()

# One program for each layer, linked to that layer and any further libraries named. With REAL_FILES,
# its tests tagged [shared] run too. They read files from beside the repository, and are listed as
# skipped without them.
function(adjoin_tests layer)
  cmake_parse_arguments(PARSE_ARGV 1 arg REAL_FILES "" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/window_.*test\\.cpp$") # These drive X11.
  endif()
  add_executable(test_${layer} ${sources})
  # Each file has a namespace of its own, so that any can be compiled together.
  set_target_properties(test_${layer} PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
  target_link_libraries(test_${layer} PRIVATE
    adjoin_${layer} adjoin_test_support ${arg_UNPARSED_ARGUMENTS})

  set(runs ${layer})
  add_test(NAME ${layer} COMMAND test_${layer} "~[shared]")
  if(arg_REAL_FILES)
    list(APPEND runs ${layer}-real-files)
    add_test(NAME ${layer}-real-files COMMAND test_${layer} "[shared]")
    set_tests_properties(${layer}-real-files PROPERTIES SKIP_RETURN_CODE 77)
  endif()
  # Catch2 counts a run that selects nothing as a success. The leak checker guesses where a loaded
  # driver's thread-local storage lies, and crashes when it guesses wrong, unless it is told not to.
  set_tests_properties(${runs} PROPERTIES
    ENVIRONMENT "RC_PARAMS=seed=1;ASAN_OPTIONS=intercept_tls_get_addr=0"
    FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

adjoin_tests(formats REAL_FILES)
adjoin_tests(script)
adjoin_tests(world REAL_FILES)
adjoin_tests(renderer adjoin_renderer_gl adjoin_platform REAL_FILES)
adjoin_tests(session adjoin_viewer)
adjoin_tests(retro adjoin_viewer REAL_FILES)
adjoin_tests(viewer REAL_FILES)
foreach(layer session retro viewer)
  add_dependencies(test_${layer} adjoin)
endforeach()

# .ci/windows.sh runs the programs above under Wine. Benchmarks and fuzzing are for Linux.
if(WIN32)
  return()
endif()

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source ${benchmarks})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE adjoin_viewer adjoin_test_support benchmark::benchmark)
  set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<CONFIG:Release>>)
  target_include_directories(bench_${name} SYSTEM PRIVATE ${imgui_INCLUDE_DIRS})
endforeach()

# Every build compiles and tests the fuzz targets. Only the fuzz preset links them to libFuzzer.
file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/*targets.cpp)
add_library(adjoin_fuzz STATIC
  ${fuzz_targets} fuzz/playground.cpp formats/samples.cpp ../viewer/settings.cpp)
set_target_properties(adjoin_fuzz PROPERTIES UNITY_BUILD OFF)
target_link_libraries(adjoin_fuzz PUBLIC adjoin_renderer adjoin_test_support)
add_executable(test_fuzz fuzz/targets_test.cpp)
target_link_libraries(test_fuzz PRIVATE adjoin_fuzz)
add_test(NAME fuzz-seeds COMMAND test_fuzz)
add_library(adjoin_fuzz_entry OBJECT fuzz/libfuzzer.cpp)
target_link_libraries(adjoin_fuzz_entry PUBLIC adjoin_fuzz)
if(ADJOIN_FUZZ)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE adjoin_fuzz_entry -fsanitize=fuzzer)
endif()
