# The resources, the launcher and the ZIP. The program finds `data` beside itself.
set(here ${CMAKE_CURRENT_LIST_DIR})

set(art ${PROJECT_SOURCE_DIR}/packaging/linux/adjoin.svg)
add_custom_command(OUTPUT adjoin.ico DEPENDS ${art} ${here}/make-icon.sh
  COMMAND ${here}/make-icon.sh ${art} adjoin.ico VERBATIM)
configure_file(${here}/adjoin.rc.in adjoin.rc @ONLY)
add_library(adjoin_resources OBJECT ${PROJECT_BINARY_DIR}/adjoin.rc ${PROJECT_BINARY_DIR}/adjoin.ico)
set_source_files_properties(${PROJECT_BINARY_DIR}/adjoin.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/adjoin.ico;${here}/adjoin.manifest")

target_sources(adjoin PRIVATE
  viewer/platform/windows_console.cpp $<TARGET_OBJECTS:adjoin_resources>)
set_target_properties(adjoin PROPERTIES WIN32_EXECUTABLE ON)
# The limits on nesting in files assume a stack as large as Linux's.
target_link_options(adjoin_options INTERFACE LINKER:--stack,8388608)

add_executable(adjoin_launcher ${here}/launcher.cpp)
target_link_libraries(adjoin_launcher PRIVATE adjoin_options)
set_target_properties(adjoin_launcher PROPERTIES OUTPUT_NAME adjoin SUFFIX .com)

# The DLLs lie beside the program in the build folder too, so that it runs there.
file(GLOB dlls ${ADJOIN_LIBRARIES}/bin/*.dll)
file(COPY ${dlls} DESTINATION ${PROJECT_BINARY_DIR})

install(TARGETS adjoin adjoin_launcher DESTINATION .)
install(FILES ${dlls} README.md CHANGELOG.md DESTINATION .)
install(DIRECTORY data docs DESTINATION . PATTERN source EXCLUDE PATTERN *.sh EXCLUDE)
adjoin_install_editors(editors)
install(FILES LICENSE DESTINATION licences RENAME adjoin.txt)
install(DIRECTORY ${ADJOIN_LIBRARIES}/licences DESTINATION . PATTERN rapidcheck.txt EXCLUDE)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME adjoin-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
include(CPack)
