#!/usr/bin/env bash
# On Debian 12: installs what is missing, and leaves build-windows/adjoin-VERSION-windows-x64.zip.
# Arguments go to cmake.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

packaging/windows/libraries.sh
cmake --preset windows --log-level=WARNING "$@"
cmake --build build-windows --target adjoin adjoin_launcher
rm -f build-windows/adjoin-*.zip
cpack --config build-windows/CPackConfig.cmake
