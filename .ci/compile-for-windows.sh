#!/usr/bin/env bash
# Compiles the program's sources with MinGW-w64, against Debian's headers for its libraries. Debian
# has no Windows builds of those, so nothing is linked. Arguments are the sources; the default is all.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/.ci/setup.sh"
cd "$root"

install_missing "${program_packages[@]}" g++-mingw-w64-x86-64-posix git
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
glad --quiet --reproducible --api gl:core=3.3 --extensions= --out-path "$scratch" c
# Only these are offered, so that a Linux header cannot be found by accident.
ln -s /usr/include/{AL,CLI,GLFW,fmt,glm,nlohmann,tao,gif_lib.h,sndfile.h,zip.h,zipconf.h} \
  /usr/include/{imgui,imgui/backends,stb}/*.h "$scratch/include"

[ $# -gt 0 ] || mapfile -t all < <(
  git ls-files '*.cpp' ':!tests' ':!viewer/platform'
  printf 'viewer/platform/%s.cpp\n' common windows glfw_context polling_watch
)
printf '%s\0' "$@" "${all[@]}" | xargs -0 -n1 -P"$(nproc)" x86_64-w64-mingw32-g++-posix \
  -std=c++20 -Wall -Wextra -Werror -Wno-missing-field-initializers -I. -isystem "$scratch/include" \
  -DGLFW_INCLUDE_NONE -DADJOIN_GUI=1 -DADJOIN_VERSION='""' -DADJOIN_SOURCE_DATA='""' -S -o /dev/null
x86_64-w64-mingw32-windres -I viewer/platform viewer/platform/windows.rc "$scratch/resources.o"
echo "Everything compiles for Windows."
