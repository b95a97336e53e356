# The program as a JavaScript module, which the page and the solver's worker both load. build.sh
# makes the site around it.
target_link_options(adjoin PRIVATE
  -O1 -lembind -lopenal -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web,worker
  -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
  -sEXPORTED_RUNTIME_METHODS=AL,FS,callMain)
