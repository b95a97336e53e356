#!/usr/bin/env bash
# Packs the extension for VS Code as FOLDER/adjoin.vsix. It needs the network only until npm has the
# client library in its cache.
#
#     packaging/editors/vscode/build.sh FOLDER
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
source "$root/.ci/setup.sh"
mkdir -p "$1"
output=$(realpath "$1")/adjoin.vsix
version=$(sed -n 's/^project(Adjoin VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")

install_node_modules "$here"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cd "$stage"
mkdir extension
cp -r "$here"/{extension.js,inf.json,hash-comments.json,node_modules} extension
rm -rf extension/node_modules/.bin
find extension \( -name '*.ts' -o -name '*.map' -o -name '.*' \) -type f -delete
cp "$root/LICENSE" extension/LICENSE.txt
sed "s/\"version\": \"0.0.0\"/\"version\": \"$version\"/" "$here/package.json" >extension/package.json
sed "s/@VERSION@/$version/" "$here/extension.vsixmanifest.in" >extension.vsixmanifest
cp "$here/content-types.xml" '[Content_Types].xml'
cmake -E tar cf "$output" --format=zip -- *
