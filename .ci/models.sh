#!/usr/bin/env bash
# Exports the demos as glTF, and the real missions if they are beside the repository, and runs
# Khronos's validator on each. The argument is the folder that holds the program; the default is build.
set -euo pipefail
shopt -s nullglob
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/.ci/setup.sh"
PATH=$(realpath -e "${1:-$root/build}"):$PATH
cd "$root"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install_node_modules tests/models
tests/models/node_modules/.bin/tsc --project tests/models

# export_model NAME ARGUMENT...: findings about the level show only when the export fails.
export_model() {
  adjoin export "${@:2}" -o "$scratch/$1.glb" 2>"$scratch/log" || { cat "$scratch/log" >&2; exit 1; }
}

corpus=../shared/corpus
real=("$corpus"/dark-forces/missions/*.zip "$corpus"/outlaws/*.lvt)
[ ${#real[@]} -gt 0 ] || echo "Models: skipping the real missions, since $corpus is absent"
for path in data/demo data/dark-forces "${real[@]}"; do
  count=$(adjoin info "$path" --json 2>/dev/null | node -p 'JSON.parse(fs.readFileSync(0)).levels.length')
  for ((level = 1; level <= count; ++level)); do
    for time in 0 30; do
      export_model "${path##*/}-$level-${time}s" "$path" --level "@$level" --time $time
    done
  done
done
for path in data/*/*.3DO; do export_model "${path##*/}" "$path"; done

node tests/models/validate.js "$scratch"/*.glb
