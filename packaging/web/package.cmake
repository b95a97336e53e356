# The program as a JavaScript module, which the page and the solver's worker both load. build.sh
# makes the site around it.
#
# Above -O1, linking runs wasm-opt, which takes a minute to save a twentieth of the download.
set(adjoin_module_options -O1 -Wl,--compress-relocations -sENVIRONMENT=web,worker
  -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
  -sEXPORTED_RUNTIME_METHODS=FS,callMain)
target_link_options(adjoin PRIVATE ${adjoin_module_options}
  -lembind -lopenal -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=AL,FS,callMain)
target_compile_options(adjoin_retro PRIVATE -Oz)
foreach(layer formats script world)
  target_compile_options(adjoin_${layer} PRIVATE -O2)
endforeach()
