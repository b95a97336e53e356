#!/usr/bin/env bash
# Remakes the manual's pictures by playing the tutorial. Run ./test.sh first, which installs Xvfb.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
pictures=$root/docs/pictures
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT

"$root/build/adjoin" shot --size 1200x560 -o "$pictures/town.png"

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
click 1058 92  # Give...
click 1085 112 # 101
press e
click 500 633 # the ignored nudge
click 968 648 # Listener
sleep 3
capture why

cp "$root/data/demo/DEMO.INF" .
sleep 1
capture fixed
press F6
cat adjoin-DEMO-1.scenario
