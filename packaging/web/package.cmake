# The program as a JavaScript module, which the page and the solver's worker both load. build.sh
# makes the site around it.
#
# Above -O1, linking runs wasm-opt, which takes a minute to save a twentieth of the download.
target_link_options(adjoin PRIVATE
  -O1 -Wl,--compress-relocations -lembind -lopenal -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web,worker
  -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
  -sEXPORTED_RUNTIME_METHODS=AL,FS,callMain)
target_compile_options(adjoin_retro PRIVATE -Oz)
