#!/usr/bin/env bash
# Fuzzes every target, or those named, under the address and undefined-behaviour sanitizers.
#
#     tests/fuzz/run.sh SECONDS_EACH [TARGET...]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
source "$root/.ci/setup.sh"
cd "$root"
[[ ${1:-} =~ ^[1-9][0-9]*$ ]] || { echo "usage: $0 SECONDS_EACH [TARGET...]" >&2 && exit 2; }
export seconds=$1
targets=("${@:2}")

install_missing "${program_packages[@]}" "${test_packages[@]}" clang-16 libclang-rt-16-dev llvm-16
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(build-fuzz/fuzz 2>/dev/null)
[ ${#targets[@]} -gt 0 ] || { echo "build-fuzz/fuzz lists no targets" >&2 && exit 1; }

# With -entropic=1, libFuzzer spends half the time of a level's target on its own statistics.
fuzz() {
  local log=build-fuzz/logs/$1.log
  if build-fuzz/fuzz "$1" "build-fuzz/corpus/$1" -max_total_time="$seconds" -timeout=30 -entropic=0 \
    -artifact_prefix="build-fuzz/logs/$1-" >"$log" 2>&1; then
    echo "ok   $1: $(grep '^Done' "$log")"
  else
    echo "FAIL $1: see $log"
    return 1
  fi
}
export -f fuzz
mkdir -p build-fuzz/logs
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'fuzz "$1"' -
echo "${#targets[@]} targets ran clean for $seconds seconds each"
