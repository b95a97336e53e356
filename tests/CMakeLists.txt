find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(adjoin_test_support STATIC ${support})
target_link_libraries(adjoin_test_support PUBLIC
  adjoin_formats Catch2::Catch2 rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(adjoin_test_support PRIVATE ADJOIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each layer, linked to that layer alone. Tests tagged [shared] read real files from
# beside the repository, and are listed as skipped without them.
function(adjoin_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(test_${layer} ${sources})
  target_link_libraries(test_${layer} PRIVATE adjoin_${layer} adjoin_test_support ${ARGN})
  add_test(NAME ${layer} COMMAND test_${layer} "~[shared]")
  add_test(NAME ${layer}-real-files COMMAND test_${layer} "[shared]")
  set_tests_properties(${layer}-real-files PROPERTIES SKIP_RETURN_CODE 77)
  set_tests_properties(${layer} ${layer}-real-files PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

adjoin_tests(formats)
