#!/usr/bin/env bash
# Installs what is missing, builds Adjoin and runs it with the given arguments.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$root/.ci/setup.sh"

install_missing "${program_packages[@]}"
[ -f "$root/build/build.ninja" ] || configure -DADJOIN_TESTS=OFF
cmake --build "$root/build" --target adjoin >&2

if [ $# -eq 0 ] && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  echo "There is no display, so here is a picture of the demo instead: $PWD/adjoin-demo.png" >&2
  set -- shot -o adjoin-demo.png
fi
exec "$root/build/adjoin" "$@"
