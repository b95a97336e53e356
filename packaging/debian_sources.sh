# Builds libraries for another system from Debian's source packages. The script that sources this
# sets $system, $compiler, $prefix and $cache, and defines recipes that call the function $builder.
#
# A recipe is named after its source package. It runs in the sources and installs into $out.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# apt, with the source packages of the system's own Debian mirrors. The system's lists stay as they are.
apt_sources() {
  apt-get -qq -o Dir::Etc::sourcelist="$scratch/sources.list" -o Dir::Etc::sourceparts=- \
    -o Dir::State::lists="$scratch/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= "$@"
}

# Unpacks a source package, with Debian's patches, and enters it.
enter_sources() {
  if [ ! -d "$scratch/lists" ]; then
    mkdir -p "$scratch/lists/partial"
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
      'Component: main' 'Identifier: Packages' |
      grep -E " $(source /etc/os-release && echo "$VERSION_CODENAME")(-security)? main$" |
      sort -u >"$scratch/sources.list"
    apt_sources update
  fi
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  apt_sources source --only-source "$1"
  cd ./*/
}

# Adds a library to the prefix. Further arguments are the libraries that it is compiled against.
declare -A folders
library() {
  local name=$1 key out needed
  key=$({
    declare -f "recipe_$name" "$builder"
    "$compiler" --version
    for needed in "${@:2}"; do basename "${folders[$needed]}"; done
  } | sha256sum)
  out=$cache/$name-${key:0:12}
  folders[$name]=$out
  if [ ! -f "$out/licences/$name.txt" ]; then
    echo "Building $name for $system" >&2
    rm -rf "$out"
    mkdir -p "$out"/{include,lib,licences}
    (
      trap '[ $? -eq 0 ] || tail -n 40 "$scratch/log" >&3' EXIT
      enter_sources "$name"
      "recipe_$name"
      # The licence is written last, and so marks the library as complete.
      { echo "Built from Debian's source package $name $(dpkg-parsechangelog -S Version)." && echo &&
        cat debian/copyright; } >"$out/licences/$name.txt"
    ) 3>&2 >"$scratch/log" 2>&1
  fi
  cp -a "$out/." "$prefix"
}

# Debian's licence files refer to these texts, and do not repeat them.
copy_common_licences() {
  mkdir "$prefix/licences/common-licenses"
  grep -ho 'common-licenses/[[:alnum:].-]*[[:alnum:]]' "$prefix"/licences/*.txt | sort -u |
    (cd /usr/share && xargs cp -t "$prefix/licences/common-licenses")
}
