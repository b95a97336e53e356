#!/usr/bin/env bash
# On Debian 12: installs what is missing, and leaves the static files of the site in build-web/site.
# Arguments go to cmake.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

source packaging/web/emscripten.sh
packaging/web/libraries.sh
cmake --preset web --log-level=WARNING "$@"
cmake --build build-web --target adjoin

site=build-web/site
rm -rf $site build-web/fonts
mkdir -p $site/{data,manual} build-web/fonts
cp packaging/web/page/{index.html,*.js} packaging/linux/adjoin.svg build-web/adjoin.js $site
tail -n +1 LICENSE build-web/libraries/licences/{*.txt,common-licenses/*} |
  sed 's,^==> .*/,==> ,' >$site/licences.txt

# The page unpacks these itself. A name in .gz would make some hosts do it first.
pack() { gzip -9n >"$site/$1.packed"; }
archive() { tar -c --format=ustar --sort=name --mtime=@0 --owner=0 --group=0 "$@"; }
pack adjoin.wasm <build-web/adjoin.wasm

# The fonts keep the Latin, Greek and Cyrillic letters, and punctuation.
for font in DejaVuSans DejaVuSansMono; do
  hb-subset --unicodes=20-24f,370-4ff,2000-20bf,fffd --no-hinting --drop-tables+=GPOS,GSUB,MATH,kern \
    --output-file=build-web/fonts/$font.ttf /usr/share/fonts/truetype/dejavu/$font.ttf
done
archive -C build-web fonts | pack fonts.tar

# Help > Manual opens these.
cp --parents -r docs/pictures $site/manual
for page in README.md CHANGELOG.md docs/*.md; do
  {
    printf '<!doctype html>\n<title>Adjoin: %s</title>\n' "$(sed -n '1s/^# //p' "$page")"
    cat packaging/web/manual_head.html
    lowdown --out-no-smarty --parse-no-metadata --parse-no-super --parse-no-intraemph "$page" |
      sed -E 's,(href="[^":]*)\.md(["#]),\1.html\2,g'
  } >"$site/manual/${page%.md}.html"
done

names=$(ls data | grep -vx source)
for name in $names; do archive "data/$name" | pack "data/$name.tar"; done
echo "export const shippedNames = [$(printf "'%s', " $names)];" >$site/shipped.js
echo "The site is in $PWD/$site"
