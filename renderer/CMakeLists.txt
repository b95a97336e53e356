# tinygltf is compiled from its header, without its code for pictures and files.
find_path(ADJOIN_TINYGLTF_DIR tiny_gltf.h REQUIRED)
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#include <fstream> // tinygltf 2.7 uses it even with TINYGLTF_NO_FS
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]])
add_library(tinygltf STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
target_include_directories(tinygltf SYSTEM PUBLIC ${ADJOIN_TINYGLTF_DIR})
target_compile_definitions(tinygltf PUBLIC
  TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
# Most of it is a reader, which is not used, so size matters more than speed.
target_compile_options(tinygltf PRIVATE -Os)
target_link_libraries(tinygltf PRIVATE nlohmann_json::nlohmann_json)

adjoin_layer(renderer adjoin_world EXCLUDE "^(gl|ui)/")
target_link_libraries(adjoin_renderer PRIVATE tinygltf)

if(ADJOIN_GUI)
  add_subdirectory(gl)
  add_subdirectory(ui)
endif()
