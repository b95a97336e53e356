#!/usr/bin/env bash
# Builds the site, runs the scenarios as WebAssembly, and drives the page in headless Chromium.
# The argument is the Linux program to compare it with; the default is build/adjoin.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/.ci/setup.sh"
ADJOIN=$(realpath -e "${1:-$root/build/adjoin}")
export ADJOIN
cd "$root"

install_missing chromium libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri zip vorbis-tools
install_node_modules tests/web
source packaging/web/emscripten.sh
PATH=$PATH:$root/tests/web/node_modules/.bin

echo "Web: the linter and the type checker"
eslint --config tests/web/eslint.config.js tests/web packaging/web/page
tsc --project tests/web

packaging/web/build.sh -DADJOIN_WARNINGS_AS_ERRORS=ON

echo "Web: every scenario and the known states, as WebAssembly"
cmake --build build-web --target test_wasm
node build-web/test_wasm.js

echo "Web: the page in Chromium"
node --test-reporter=spec tests/web/page_test.js
