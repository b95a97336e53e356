# Sourced by the scripts that install packages, which set $root.

program_packages=(
  g++ cmake ninja-build ccache pkg-config python3-glad
  libfmt-dev libglm-dev tao-pegtl-dev libcli11-dev nlohmann-json3-dev
  libzip-dev libdeflate-dev libstb-dev libgif-dev libtinygltf-dev libsndfile1-dev libopenal-dev
  libgme-dev libglfw3-dev libimgui-dev libegl-dev libgl-dev libopengl-dev
  libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core
)
test_packages=(catch2 librapidcheck-dev libbenchmark-dev xvfb xauth xdotool python3 imagemagick)
windows_packages=(
  g++ g++-mingw-w64-x86-64-posix cmake ninja-build make ccache pkg-config python3-glad dpkg-dev
  libz-mingw-w64-dev libglm-dev tao-pegtl-dev libcli11-dev nlohmann-json3-dev libstb-dev catch2
  libtinygltf-dev librsvg2-bin icoutils
)
web_packages=(
  cmake ninja-build ccache pkg-config dpkg-dev python3 libharfbuzz-bin lowdown fonts-dejavu-core
  libglm-dev tao-pegtl-dev nlohmann-json3-dev libstb-dev libtinygltf-dev
  libfast-float-dev libzip-dev catch2
)
wine_packages=(wine wine64 unzip xvfb xauth xdotool libgl1 libglx-mesa0 libgl1-mesa-dri imagemagick)
editor_packages=(neovim lua-check unzip)
lint_packages=(clang-format-16 clang-tidy-22 git mypy)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. If the build fails, install the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  echo "Installing missing packages${as_root:+ through sudo}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Installs what the lock file in a folder lists. Some builds of Node.js have their own npm, and
# conflict with Debian's.
install_node_modules() {
  command -v npm >/dev/null || install_missing npm
  (cd "$1" && npm ci --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
}

configure() {
  (cd "$root" && cmake --preset release --log-level=WARNING "$@" >&2)
}
