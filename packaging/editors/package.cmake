# Puts the editors' files into `destination`. Making the extension needs npm, so `cpack` does that,
# and a plain `cmake --install` delivers it only if it has been made.
macro(adjoin_install_editors destination)
  set(editors ${PROJECT_SOURCE_DIR}/packaging/editors)
  install(FILES ${editors}/neovim/adjoin.lua DESTINATION ${destination})
  install(FILES ${PROJECT_BINARY_DIR}/adjoin.vsix DESTINATION ${destination} OPTIONAL)
  set(CPACK_INSTALL_COMMANDS "'${editors}/vscode/build.sh' '${PROJECT_BINARY_DIR}'")
endmacro()
