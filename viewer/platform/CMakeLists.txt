add_library(adjoin_platform STATIC common.cpp polling_watch.cpp)
target_link_libraries(adjoin_platform PRIVATE adjoin_options fmt::fmt glad Threads::Threads)
target_compile_definitions(adjoin_platform PRIVATE
  ADJOIN_SOURCE_DATA="${PROJECT_SOURCE_DIR}/data" GLFW_INCLUDE_NONE)

if(WIN32)
  target_sources(adjoin_platform PRIVATE windows.cpp glfw_context.cpp)
  target_link_libraries(adjoin_platform PRIVATE glfw psapi)
elseif(APPLE)
  target_sources(adjoin_platform PRIVATE macos.cpp posix.cpp glfw_context.cpp)
  target_link_libraries(adjoin_platform PRIVATE glfw)
else()
  find_package(OpenGL REQUIRED COMPONENTS EGL)
  find_path(ADJOIN_FONT_DIR DejaVuSans.ttf PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF DOC "The folder of the DejaVu fonts")
  target_sources(adjoin_platform PRIVATE linux.cpp posix.cpp egl_context.cpp inotify_watch.cpp)
  target_link_libraries(adjoin_platform PRIVATE OpenGL::EGL ${CMAKE_DL_LIBS})
  target_compile_definitions(adjoin_platform PRIVATE ADJOIN_FONT_DIR="${ADJOIN_FONT_DIR}")
endif()
