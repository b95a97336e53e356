#!/usr/bin/env bash
# Builds the Windows package, and tests it under Wine from a folder with accents in its name.
# The argument is the Linux program to compare it with; the default is build/adjoin.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/.ci/setup.sh"
native=$(realpath -e "${1:-$root/build/adjoin}")

install_missing "${wine_packages[@]}"
"$root/packaging/windows/build.sh" -DADJOIN_WARNINGS_AS_ERRORS=ON
cmake --build "$root/build-windows"
# The Linux build never sees these files.
install_missing clang-tidy-22
"$root/.ci/tidy.py" "$root/build-windows" 'viewer/platform/windows\.cpp'

fail() {
  echo "Windows: $*" >&2
  exit 1
}

eventually() {
  local deadline=$((SECONDS + 60))
  until "$@" >/dev/null; do
    ((SECONDS < deadline)) || fail "waited in vain for: $*"
    sleep 0.2
  done
}

scratch=$(mktemp -d)
# The user's name puts accents into %APPDATA% and %TEMP%, where the unit tests work.
export WINEPREFIX=$scratch/wine USER=José LC_ALL=C.UTF-8 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' ALSOFT_DRIVERS=null
Xvfb -noreset -displayfd 1 -screen 0 1400x900x24 -nolisten tcp >"$scratch/display" &
display_server=$!
trap 'wineserver -k || true; kill $display_server; wait; rm -rf "$scratch"' EXIT
eventually grep . "$scratch/display"
export DISPLAY=:$(<"$scratch/display")
mkdir "$WINEPREFIX"
wineserver -p
wine wineboot --init &>"$scratch/wineboot.log"

echo "Windows: the package"
zip=$(echo "$root"/build-windows/adjoin-*-windows-x64.zip)
(($(stat -c %s "$zip") < 10000000)) || fail "the ZIP is over 10 MB"
unzip -q "$zip" -d "$WINEPREFIX/drive_c/Niveaux d'été 日本"
cd "$WINEPREFIX"/drive_c/Niveaux*/adjoin-*
[[ $(x86_64-w64-mingw32-objdump -p adjoin.exe) == *"(Windows GUI)"* ]] ||
  fail "a double click on adjoin.exe would show a console"
[[ $(wine adjoin.exe info) == *"C:\\Niveaux d'été 日本\\"* ]] || fail "the demo is not the package's own"

echo "Windows: output and status in cmd.exe"
for program in adjoin adjoin.exe; do
  printf '%s\r\n' '@echo off' "$program --version" 'echo status %errorlevel%' \
    "$program check absent.lab" 'echo status %errorlevel%' 'exit 0' >status.bat
  said=$(wine cmd /c status.bat 2>&1)
  [[ $said == "$("$native" --version)"*"status 0"*"absent.lab: error"*"status 2"* ]] ||
    fail "$program gave: $said"
done

echo "Windows: every scenario and its trace, against Linux"
"$native" test data --trace | tr '\\' / >"$scratch/linux.trace"
wine adjoin.com test data --trace | tr '\\' / >"$scratch/windows.trace"
diff "$scratch/linux.trace" "$scratch/windows.trace"
tail -n 1 "$scratch/windows.trace"

echo "Windows: the language server's bytes, against Linux"
[ -s editors/adjoin.vsix ] || fail "the package lacks the extension for VS Code"
# A stream in text mode would drop the CR from the first message, and so misjudge its length.
for body in $'{"id":1,\r\n"method":"initialize"}' '{"id":2,"method":"shutdown"}' '{"method":"exit"}'; do
  printf 'Content-Length: %d\r\n\r\n%s' ${#body} "$body"
done >"$scratch/requests"
"$native" lsp <"$scratch/requests" >"$scratch/answers"
for program in adjoin.com adjoin.exe; do
  cat "$scratch/requests" | wine $program lsp | cmp - "$scratch/answers"
done

echo "Windows: a scenario that opens a network path"
mkdir -p "$WINEPREFIX/dosdevices/unc/server"
ln -s "$PWD/data" "$WINEPREFIX/dosdevices/unc/server/levels"
printf '%s\n' 'open //server/levels/demo' 'expect complete = no' >network.scenario
wine adjoin.com test "$(winepath -w network.scenario)" | tail -n 1

echo "Windows: the real window, and a live reload"
log=$scratch/window.log
has_said() { (($(grep -c "$1" "$log") >= ${2:-1})); }
wine adjoin.exe 2> >(tee "$log" >&2) &
viewer=$!
eventually xdotool search --onlyvisible --name 'Lantern Creek - Adjoin' windowfocus --sync
eventually eval 'xdotool key F7; has_said Copied'
# Both saves leave the length as it is, and may fall in the same second.
sed -i '0,/SPEED: 70/s//SPEED: 10/' data/demo/DEMO.INF
eventually has_said Reloaded 1
sed -i '0,/SLAVE: PIT_PROP_2/s//SLAVE: PIT_PROP_X/' data/demo/DEMO.INF
eventually has_said 'DEMO.INF:.*PIT_PROP_X'
xdotool key Tab F12 # The workbench, once open, is a setting to keep.
eventually has_said 'Saved .*png'
(($(identify -format %k adjoin-*.png) > 50)) || fail "the window shows no level"
xdotool key ctrl+q
eventually eval '! kill -0 $viewer 2>/dev/null'
wait "$viewer"
[ -f "$WINEPREFIX/drive_c/users/José/AppData/Roaming/Adjoin/settings.json" ] || fail "no settings were kept"

echo "Windows: the unit tests that need no window"
unzip -qo "$zip" -d .. # which puts the demo back
cp "$root"/build-windows/test_*.exe .
# Catch2 counts a run that selects nothing as a success. The durations show how far a hung run got.
ls -S test_*.exe | RC_PARAMS=seed=1 xargs -P "$(nproc)" -I {} bash -c '
  timeout 600 wine {} "~[shared]~[window]" --durations yes &>{}.log && grep -H "^All tests passed" {}.log ||
    { status=$?; grep -v "^[0-9.]* s: " {}.log; tail -n 3 {}.log; echo "{} failed: $status"; exit 1; }'
