file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/renderer/gl/[^/]*$")
add_library(adjoin_renderer STATIC ${sources})
adjoin_group_by_folder(adjoin_renderer)
target_link_libraries(adjoin_renderer PUBLIC adjoin_world)

if(ADJOIN_GUI)
  add_subdirectory(gl)
endif()
