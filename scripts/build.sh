# Builds the C++ presets and the site. Sourced by ./run.

configure_and_build() {
  local preset=$1 folder=$ROOT/build/$1
  shift
  # A build folder belongs to one checkout and one toolchain.
  local owner="$ROOT $QUINTET_TOOLCHAIN $(checksum <"$ROOT/CMakePresets.json")"
  if [[ $(cat "$folder/.configured" 2>/dev/null) != "$owner" ]]; then
    say "Configuring the $preset build"
    rm -rf "$folder"
    cmake -S "$ROOT" --preset "$preset" --log-level=WARNING
    echo "$owner" >"$folder/.configured"
    if [[ $preset == wasm ]]; then
      say "A toolchain's first wasm link also builds the system libraries, which takes a few minutes"
    fi
  fi
  (cd "$folder" && ninja -k 0 "$@")
}

# build_preset PRESET [TARGET...]
build_preset() {
  with_lock "$ROOT/build/$1.lock" configure_and_build "$@" >&2
}

build_site() {
  build_preset wasm engine
  say "Bundling the site into dist/"
  vite build --logLevel warn >&2
  vite build --logLevel warn --config scripts/command.config.ts >&2
}
