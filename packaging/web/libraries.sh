#!/usr/bin/env bash
# Leaves the libraries for the browser, and their licences, in build-web/libraries. They are built
# from Debian's source packages, and each is cached until its recipe changes.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/.ci/setup.sh"
install_missing "${web_packages[@]}"
source "$root/packaging/web/emscripten.sh"

prefix=$root/build-web/libraries
cache=${XDG_CACHE_HOME:-$HOME/.cache}/adjoin/web
system="the browser"
compiler=emcc
builder=compile
source "$root/packaging/debian_sources.sh"

# The libraries' own builds spend minutes on probing a system that never varies, so this compiles
# their files directly. The arguments are the pkg-config name, the library's name, and those of emcc.
compile() {
  local package=$1 name=$2
  emcc -c -Os -w -DNDEBUG -fwasm-exceptions -I. -I"$prefix/include" "${@:3}"
  emar qcs "$out/lib/lib$name.a" ./*.o
  mkdir -p "$out/lib/pkgconfig"
  printf '%s\n' "prefix=$out" "includedir=\${prefix}/include${folder:-}" "Name: $name" 'Description:' \
    "Version: $(dpkg-parsechangelog -S Version | sed 's/.*://')" "Libs: -L\${prefix}/lib -l$name ${needs:-}" \
    'Cflags: -I${includedir}' >"$out/lib/pkgconfig/$package.pc"
}

recipe_fmtlib() {
  compile fmt fmt -std=c++20 -O2 -Iinclude src/format.cc
  cp -r include/fmt "$out/include"
  mkdir -p "$out/lib/cmake/fmt"
  echo 'pkg_check_modules(fmt REQUIRED IMPORTED_TARGET fmt)
add_library(fmt::fmt ALIAS PkgConfig::fmt)' >"$out/lib/cmake/fmt/fmt-config.cmake"
}

recipe_zlib() {
  compile zlib z -O2 {adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
  cp zlib.h zconf.h "$out/include"
}

recipe_libzip() {
  cp /usr/include/zipconf.h .
  printf '#define %s\n' 'SIZEOF_OFF_T 8' 'SIZEOF_SIZE_T 4' \
    HAVE_{FILENO,FSEEKO,FTELLO,LOCALTIME_R,MKSTEMP,SNPRINTF,STRCASECMP,STRDUP,STRTOLL,STRTOULL} \
    HAVE_{STDBOOL,STRINGS,UNISTD}_H | cat zipconf.h - >config.h
  sed -n '/^# create zip_err_str/,$p' lib/CMakeLists.txt >messages.cmake
  cmake -DPROJECT_SOURCE_DIR=. -P messages.cmake
  rm lib/*{win32,uwp,crypto,winzip,bzip2,xz}*.c
  needs=-lz compile libzip zip -Ilib zip_err_str.c lib/*.c
  cp lib/zip.h zipconf.h "$out/include"
}

recipe_libdeflate() {
  compile libdeflate deflate -O2 lib/{crc32,deflate_decompress,utils}.c
  cp libdeflate.h "$out/include"
}

recipe_giflib() {
  compile gif gif {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray,quantize}.c
  cp gif_lib.h "$out/include"
}

recipe_imgui() {
  folder=/imgui compile imgui imgui -I"$prefix/include/stb" -DIMGUI_IMPL_OPENGL_ES3 \
    -DIMGUI_DISABLE_DEMO_WINDOWS -DIMGUI_DISABLE_METRICS_WINDOW imgui{,_draw,_tables,_widgets}.cpp \
    backends/imgui_impl_opengl3.cpp misc/cpp/imgui_stdlib.cpp
  mkdir -p "$out/include/imgui/backends"
  cp ./*.h misc/cpp/imgui_stdlib.h "$out/include/imgui"
  cp backends/imgui_impl_opengl3.h "$out/include/imgui/backends"
  sed -i '/^Cflags/s,$, -I${prefix}/include/stb,' "$out/lib/pkgconfig/imgui.pc"
}

# For WAV alone. Ogg would bring in three more libraries with their encoders, so stb_vorbis reads it.
recipe_libsndfile() {
  printf '#define %s\n' 'PACKAGE_NAME "libsndfile"' 'PACKAGE_VERSION ""' \
    'SIZEOF_'{INT64_T,OFF_T}' 8' 'SIZEOF_'{LONG,SIZE_T,WCHAR_T}' 4' \
    {CPU_IS_LITTLE_ENDIAN,COMPILER_IS_GCC,HAVE_{UNISTD_H,SYS_TYPES_H,STDBOOL_H,SSIZE_T,DECL_S_IRGRP,LRINT,LRINTF}}' 1' \
    {CPU_IS_BIG_ENDIAN,CPU_CLIPS_{POSITIVE,NEGATIVE},OS_IS_WIN32,USE_WINDOWS_API,HAVE_EXTERNAL_XIPH_LIBS}' 0' \
    >src/config.h
  sed -i -E '/wav_open/!s/error = [a-z0-9]+_open \(psf\)/error = SFE_UNIMPLEMENTED/' src/sndfile.c
  rm src/{test_*,new,windows}.c
  cp src/G72x/g72x.c src/G72x/g72x_codec.c # Objects are named after their files alone.
  rm src/G72x/g72x{,_test}.c
  compile sndfile sndfile -Iinclude -Isrc src/*.c src/{ALAC,G72x,GSM610}/*.c
  cp include/sndfile.h "$out/include"
}

# Only for VGM, with the quickest emulation of the FM chip, since the page waits for it.
recipe_game-music-emu() {
  echo '#define USE_GME_VGM' >gme/gme_types.h
  compile libgme gme -O2 -DVGM_YM2612_GENS -DBLARGG_LITTLE_ENDIAN=1 -DBLARGG_BUILD_DLL -fwrapv \
    gme/{gme,Blip_Buffer,Classic_Emu,Data_Reader,Dual_Resampler,Effects_Buffer,Fir_Resampler}.cpp \
    gme/{Gme_File,M3u_Playlist,Multi_Buffer,Music_Emu,Sms_Apu,Vgm_Emu,Vgm_Emu_Impl,Ym2413_Emu,Ym2612_GENS}.cpp
  mkdir "$out/include/gme"
  cp gme/{gme,blargg_source}.h "$out/include/gme"
}

rm -rf "$prefix"
mkdir -p "$prefix"/{include,lib,licences}

# Headers are the same for every system.
for name in glm:libglm-dev pegtl:tao-pegtl-dev nlohmann-json:nlohmann-json3-dev \
  stb:libstb-dev fast_float:libfast-float-dev tinygltf:libtinygltf-dev catch2:catch2; do
  dpkg-query -L "${name#*:}" | sed -nE 's,^/usr/((.*/)?(include|cmake)/.*\..*),\1,p' |
    (cd /usr && xargs cp -p --parents -t "$prefix")
  cp "/usr/share/doc/${name#*:}/copyright" "$prefix/licences/${name%:*}.txt"
done
# These turn down a system whose pointers are not as wide as this one's.
find "$prefix" -iname '*config*version.cmake' -exec sed -i 's/^if(NOT CMAKE_SIZEOF_VOID_P.*/if(FALSE)/' {} +
rm "$prefix/licences/catch2.txt" # Only the tests use it.
cp /usr/share/doc/fonts-dejavu-core/copyright "$prefix/licences/dejavu.txt"
cp "$(em-config EMSCRIPTEN_ROOT)/LICENSE" "$prefix/licences/emscripten.txt"

library fmtlib
library zlib
library libzip zlib
library libdeflate
library giflib
library imgui
library libsndfile
library game-music-emu
copy_common_licences
