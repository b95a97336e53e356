#!/usr/bin/env bash
# Installs what is missing, builds everything and runs every test. Arguments go to ctest.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$root/.ci/setup.sh"

install_missing "${program_packages[@]}" "${test_packages[@]}"
configure
cmake --build "$root/build"
ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)" "$@"
