# Sourced to put Emscripten on the PATH: the one that is there already, or else conda-forge's.

if ! command -v emcc >/dev/null; then
  emscripten=${XDG_CACHE_HOME:-$HOME/.cache}/adjoin/emscripten-4.0.9
  if [ ! -x "$emscripten/bin/emcc" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "Put Emscripten 4 on the PATH, or install micromamba so that it can be fetched." >&2
      exit 1
    fi
    micromamba create -q -y -p "$emscripten" -c conda-forge emscripten=4.0.9 >&2
  fi
  PATH=$PATH:$emscripten/bin
fi
