#!/usr/bin/env bash
# Builds with ADJOIN_GUI=OFF while the GUI's libraries cannot be found, and tries the result.
# Arguments go to cmake.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# These descriptions of packages hide the real ones, and cannot be satisfied.
hidden=$PWD/build-no-gui/hidden
mkdir -p "$hidden"
for package in egl gl glfw3 imgui openal libgme; do
  printf 'Name: %s\nDescription:\nVersion: 0\nRequires: hidden\n' "$package" >"$hidden/$package.pc"
done
PKG_CONFIG_PATH=$hidden cmake --preset no-gui --log-level=WARNING --no-warn-unused-cli \
  -DADJOIN_WARNINGS_AS_ERRORS=ON -DGLAD=false -DCMAKE_DISABLE_FIND_PACKAGE_{OpenGL,glfw3,imgui}=ON "$@"
cmake --build --preset no-gui

adjoin=build-no-gui/adjoin
libraries=$(ldd $adjoin)
if grep -Ei 'lib(e?gl|opengl|glx|glfw|imgui|openal)\.' <<<"$libraries"; then
  echo "The build without a GUI links those libraries." >&2
  exit 1
fi
$adjoin test data | tail -n 1
$adjoin check data/demo data/lemmings | tail -n 1
status=0
refusal=$($adjoin shot -o build-no-gui/refused.png 2>&1) || status=$?
[[ $status == 2 && $refusal == *"this build has no graphics"* ]]
