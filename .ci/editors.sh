#!/usr/bin/env bash
# Lints the editors' files, packs the extension, and tries the language server with real clients.
# The argument is the folder that holds the program; the default is build.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$root/.ci/setup.sh"
PATH=$(realpath -e "${1:-$root/build}"):$PATH
cd "$root"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install_missing "${editor_packages[@]}"
install_node_modules tests/editors
# Debian has no type checker for Lua.
lua_tools=${XDG_CACHE_HOME:-$HOME/.cache}/adjoin/lua-language-server
if ! PATH=$PATH:$lua_tools/bin command -v lua-language-server >/dev/null; then
  micromamba create -q -y -p "$lua_tools" -c conda-forge lua-language-server=3.17
fi
PATH=$PATH:$lua_tools/bin:$root/tests/editors/node_modules/.bin

echo "Editors: the extension for VS Code"
packaging/editors/vscode/build.sh "$scratch"
unzip -q "$scratch/adjoin.vsix" -d "$scratch/vsix"
(cd "$scratch/vsix/extension" && node -e 'require.resolve("./"); require.resolve("vscode-languageclient/node")')
grep -qF "\"version\": \"$(adjoin --version | cut -d ' ' -f 2)\"" "$scratch/vsix/extension/package.json"

echo "Editors: linters and type checkers"
eslint --config tests/editors/eslint.config.js tests/editors packaging/editors
tsc --project tests/editors
lua=(packaging/editors/neovim/*.lua tests/editors/*.lua)
luacheck --quiet --std luajit --globals vim -- "${lua[@]}"
mkdir "$scratch/lua"
cp "${lua[@]}" "$scratch/lua"
lua-language-server --check "$scratch/lua" --configpath "$root/tests/editors/luarc.json" \
  --logpath "$scratch/log" --metapath "$scratch/meta"

echo "Editors: real clients"
node --test tests/editors/protocol_test.js
cp -r data/demo "$scratch/demo"
cd "$scratch/demo"
XDG_CACHE_HOME=$scratch XDG_STATE_HOME=$scratch timeout 600 nvim --headless --clean -n \
  -S "$root/packaging/editors/neovim/adjoin.lua" -S "$root/tests/editors/neovim_test.lua" -c cquit </dev/null
