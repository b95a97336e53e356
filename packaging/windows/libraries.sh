#!/usr/bin/env bash
# Leaves the libraries for Windows, and their licences, in build-windows/libraries. They are built
# from Debian's source packages, and each is cached until its recipe changes.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/.ci/setup.sh"
install_missing "${windows_packages[@]}"

prefix=$root/build-windows/libraries
cache=${XDG_CACHE_HOME:-$HOME/.cache}/adjoin/windows
toolchain=$root/packaging/windows/toolchain.cmake
system=Windows
compiler=x86_64-w64-mingw32-gcc-posix
builder=with_cmake
source "$root/packaging/debian_sources.sh"

recipe_fmtlib() { with_cmake -DFMT_{TEST,DOC}=OFF; }
recipe_glfw3() { with_cmake -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF; }
recipe_libogg() { with_cmake -DINSTALL_DOCS=OFF; }
recipe_libvorbis() { with_cmake; }
recipe_rapidcheck() { with_cmake -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCMAKE_UNITY_BUILD=ON; }

recipe_libzip() {
  with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
}

recipe_libdeflate() {
  x86_64-w64-mingw32-gcc-posix -O2 -c -I. lib/{crc32,deflate_decompress,utils,x86/cpu_features}.c
  x86_64-w64-mingw32-ar rcs "$out/lib/libdeflate.a" ./*.o
  cp libdeflate.h "$out/include"
  mkdir -p "$out/lib/pkgconfig"
  printf '%s\n' "prefix=$out" 'Name: libdeflate' 'Description:' 'Version:' \
    'Libs: -L${prefix}/lib -ldeflate' 'Cflags: -I${prefix}/include' >"$out/lib/pkgconfig/libdeflate.pc"
}

recipe_giflib() {
  x86_64-w64-mingw32-gcc-posix -O2 -c {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash}.c \
    openbsd-reallocarray.c quantize.c
  x86_64-w64-mingw32-ar rcs "$out/lib/libgif.a" ./*.o
  cp gif_lib.h "$out/include"
}

recipe_imgui() {
  x86_64-w64-mingw32-g++-posix -O2 -c -I. -I"$prefix/include"{,/stb} imgui{,_draw,_tables,_widgets}.cpp \
    backends/imgui_impl_{glfw,opengl3}.cpp misc/cpp/imgui_stdlib.cpp
  x86_64-w64-mingw32-ar rcs "$out/lib/libimgui.a" ./*.o
  mkdir -p "$out/include/imgui/backends" "$out/lib/pkgconfig"
  cp ./*.h misc/cpp/imgui_stdlib.h "$out/include/imgui"
  cp backends/imgui_impl_{glfw,opengl3}.h "$out/include/imgui/backends"
  printf '%s\n' "prefix=$out" 'includedir=${prefix}/include/imgui' 'Name: imgui' 'Description:' \
    'Version:' 'Libs: -L${prefix}/lib -limgui -lglfw3 -limm32' \
    'Cflags: -I${includedir} -I${prefix}/include/stb' >"$out/lib/pkgconfig/imgui.pc"
}

recipe_flac() {
  with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
    -DWITH_{ASM,FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
}

recipe_opus() {
  touch opus_buildtype.cmake # The release lacks this file, which its CMakeLists.txt includes.
  with_cmake -DOPUS_STACK_PROTECTOR=OFF
}

# These three are under the LGPL, so they are DLLs that a user can replace.

recipe_libsndfile() {
  with_cmake -DBUILD_SHARED_LIBS=ON -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DBUILD_{PROGRAMS,EXAMPLES}=OFF \
    -DENABLE_{MPEG,CPACK}=OFF -DINSTALL_MANPAGES=OFF
}

recipe_openal-soft() {
  with_cmake -DCMAKE_C_FLAGS=-fcommon -DALSOFT_NO_CONFIG_UTIL=ON -DALSOFT_{UTILS,EXAMPLES,TESTS}=OFF \
    -DALSOFT_{CONFIG,HRTF_DEFS,AMBDEC_PRESETS,EMBED_HRTF_DATA}=OFF
}

# MAME's emulation of the FM chip would put the library under the GPL.
recipe_game-music-emu() {
  with_cmake -DBUILD_SHARED_LIBS=ON -DGME_YM2612_EMU=GENS -DENABLE_UBSAN=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_ZLIB=ON
}

with_cmake() {
  cmake -S . -B cross -G Ninja --toolchain "$toolchain" --install-prefix "$out" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG" \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
  cmake --build cross
  cmake --install cross --strip
}

rm -rf "$prefix"
mkdir -p "$prefix"/{include,lib,licences}

# Headers are the same for every system, and Debian has zlib for Windows ready made.
for package in libglm-dev tao-pegtl-dev libcli11-dev nlohmann-json3-dev libstb-dev catch2; do
  dpkg-query -L "$package" | sed -nE 's,^/usr/((.*/)?(include|cmake)/.*\..*),\1,p' |
    (cd /usr && xargs cp -p --parents -t "$prefix")
done
rm "$prefix"/lib/cmake/Catch2/Catch2Targets-*.cmake # It names a Linux library, which is not needed.
cp -p /usr/include/tiny_gltf.h "$prefix/include" # Its package's CMake files name a Linux library.
cp -p /usr/x86_64-w64-mingw32/lib/libz.a "$prefix/lib"
# The licences of those, of the OpenGL loader, and of the compiler's libraries, which are linked in.
for name in glm:libglm-dev pegtl:tao-pegtl-dev cli11:libcli11-dev nlohmann-json:nlohmann-json3-dev \
  stb:libstb-dev tinygltf:libtinygltf-dev zlib:libz-mingw-w64-dev glad:python3-glad \
  mingw-w64:mingw-w64-common gcc:gcc-mingw-w64-base; do
  cp "/usr/share/doc/${name#*:}/copyright" "$prefix/licences/${name%:*}.txt"
done

library fmtlib
library glfw3
library imgui glfw3
library giflib
library libzip
library libdeflate
library libogg
library libvorbis libogg
# libsndfile reads Ogg Vorbis only when it has FLAC and Opus too.
library flac libogg
library opus
library libsndfile libogg libvorbis flac opus
library openal-soft
library game-music-emu
library rapidcheck

copy_common_licences
