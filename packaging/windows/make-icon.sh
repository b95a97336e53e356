#!/usr/bin/env bash
# make-icon.sh IN.svg OUT.ico: draws the picture at each size that Windows asks for.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for size in 16 24 32 48 64 256; do
  rsvg-convert --width $size --height $size --output "$scratch/$size.png" "$1"
done
icotool --create --output "$2" "$scratch"/??.png --raw "$scratch/256.png"
