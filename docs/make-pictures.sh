#!/usr/bin/env bash
# Remakes the manual's pictures from the demo levels, and by playing the tutorial.
# Run ./test.sh first, which installs Xvfb.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
pictures=$root/docs/pictures
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT

"$root/build/adjoin" shot --size 1200x560 -o "$pictures/town.png"
printf 'open "%s" --level 7\nautoplay 2\nat 14\n' "$root/data/breakout" >"$scratch/breakout.scenario"
"$root/build/adjoin" shot --after "$scratch/breakout.scenario" --size 852x480 -o "$pictures/breakout.png"

# Three views to a row: NAME LEVEL POSE...
sheet() {
  local name=$1 level=$2 views=()
  for pose in "${@:3}"; do
    views+=("$scratch/$name-${#views[@]}.png")
    "$root/build/adjoin" shot "$root/data/$level" --pose="$pose" --size 528x330 -o "${views[-1]}"
  done
  montage "${views[@]}" -tile 3x -geometry +2+2 -strip -depth 8 "$pictures/$name.png"
}
sheet places demo 3,5.5,90,183,4 -10,5.5,93,313,6 51,7.5,44,262,15 \
  -24,6.5,71,283,0 23,6.5,-4,100,0 -23,-18.5,160,350,0
sheet relay dark-forces 1,-5.8,-68,356,4 -13,-5.8,33,58,5 -6,-37.8,58,160,0

# The start screen's cards: NAME ARGUMENT...
card() {
  (cd "$root/data" && "$root/build/adjoin" shot "${@:2}" -o "$scratch/$1.png")
  convert "$scratch/$1.png" -resize 240x135 -strip -depth 8 "$root/data/start/$1.png"
}
card demo demo
card dark-forces dark-forces --pose=1,-5.8,-68,356,4
card ADVERT demo --pose=32.5,16.3,12,0,0 --fov 80
card lemmings lemmings --level tricky1 --time 14
card breakout --after "$scratch/breakout.scenario"
sed -e "s|^open |open $root/data/breach/|" -e '/^# Round 2/,$d' "$root/data/breach/1-cold-ford.scenario" \
  >"$scratch/breach.scenario"
card breach --after "$scratch/breach.scenario" --time 20
montage "$scratch"/{lemmings,breakout,breach}.png -tile 3x -geometry 640x360+2+2 -strip -depth 8 \
  "$pictures/retro.png"

cp -r "$root/data/demo" "$scratch/town"
cd "$scratch/town"
sed -i '/NAME: GATE/,/STOP:/s/EVENT_MASK: 32/EVENT_MASK: 16/' DEMO.INF

Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp >"$scratch/display" &
sleep 1
export DISPLAY=:$(<"$scratch/display") XDG_CONFIG_HOME=$scratch ALSOFT_DRIVERS=null
"$root/build/adjoin" . --pose=0,5.5,120,0,0 &
sleep 2
xdotool search --name Adjoin windowfocus

press() { xdotool key "$1" sleep 0.4; }
click() { xdotool mousemove "$1" "$2" sleep 0.2 click 1 sleep 0.4; }
capture() { xdotool mousemove 1270 5 sleep 0.3 && import -window root -strip "$pictures/$1.png"; }

press Tab
click 990 40   # Scripts
click 1055 92  # Give...
click 1110 135 # the brass key
press e
click 300 628 # the ignored nudge
click 629 612 # Listener
sleep 3
capture why

cp "$root/data/demo/DEMO.INF" .
sleep 1
capture fixed
press F6
cat adjoin-DEMO-1.scenario

press ctrl+q
wait $!
XDG_CONFIG_HOME=$scratch/fresh "$root/build/adjoin" "$root/data/dark-forces" &
sleep 2
xdotool search --name Adjoin windowfocus
press b
press ctrl+p
xdotool type red_door
press Return
sleep 1
capture exploring
