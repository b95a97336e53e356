if(EMSCRIPTEN)
  add_library(adjoin_platform STATIC browser.cpp shell.cpp)
  target_link_libraries(adjoin_platform PRIVATE adjoin_formats)
  return()
endif()

add_library(adjoin_platform STATIC common.cpp polling_watch.cpp shell.cpp)
target_link_libraries(adjoin_platform PRIVATE adjoin_formats Threads::Threads)
target_compile_definitions(adjoin_platform PRIVATE
  ADJOIN_INSTALLED_DATA="$<IF:$<PLATFORM_ID:Windows>,data,../share/adjoin>"
  ADJOIN_SOURCE_DATA="${PROJECT_SOURCE_DIR}/data" GLFW_INCLUDE_NONE)

if(WIN32)
  target_sources(adjoin_platform PRIVATE
    win32.cpp windows.cpp windows_dialogs.cpp windows_launch.cpp windows_watch.cpp)
  target_link_libraries(adjoin_platform PRIVATE psapi)
else()
  find_path(ADJOIN_FONT_DIR DejaVuSans.ttf PATHS /usr/share/fonts
    PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF DOC "The folder of the DejaVu fonts")
  target_sources(adjoin_platform PRIVATE linux.cpp inotify_watch.cpp)
  target_link_libraries(adjoin_platform PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(adjoin_platform PRIVATE ADJOIN_FONT_DIR="${ADJOIN_FONT_DIR}")
endif()

if(ADJOIN_GUI AND WIN32)
  find_package(glfw3 REQUIRED)
  target_sources(adjoin_platform PRIVATE glfw_context.cpp)
  target_link_libraries(adjoin_platform PRIVATE glad glfw)
elseif(ADJOIN_GUI)
  find_package(OpenGL REQUIRED COMPONENTS EGL)
  target_sources(adjoin_platform PRIVATE egl_context.cpp)
  target_link_libraries(adjoin_platform PRIVATE glad OpenGL::EGL)
endif()
