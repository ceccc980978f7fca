# The linters, the type checker and the tests. Sourced by ./run.

each_cpp_file() {
  find src tests bench \( -name '*.cpp' -o -name '*.hpp' \) -exec "$@" {} +
}

format_code() {
  each_cpp_file clang-format -i
  biome check --write .
}

READERS=(saves imports cases replays links)

# fuzz_reader READER FOLDER LIBFUZZER_FLAG...: what it finds is left in build/fuzz/.
fuzz_reader() {
  local reader=$1 corpus=$2 log=build/fuzz/$1.log
  shift 2
  mkdir -p "$corpus"
  if ! QUINTET_READER=$reader build/sanitize/quintet_fuzz -max_len=30000 -timeout=60 \
    -artifact_prefix="build/fuzz/$reader-" "$@" "$corpus" >"$log" 2>&1; then
    tail -n 60 "$log" >&2
    fail "fuzzing $reader found a fault; the whole log is $log"
  fi
  echo "  $reader: $(tail -n 1 "$log")"
}

# fuzz SECONDS [READER...]: each goes on from the corpus that its last run left.
fuzz() {
  local seconds=${1:-600} reader
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "fuzz takes a number of seconds, not \"$seconds\""
  shift || true
  [[ $# -gt 0 ]] || set -- "${READERS[@]}"
  build_preset sanitize quintet_fuzz
  for reader in "$@"; do
    fuzz_reader "$reader" "build/fuzz/$reader" -max_total_time="$seconds"
  done
}

fuzz_briefly() {
  local reader
  for reader in "${READERS[@]}"; do
    rm -rf build/fuzz/brief
    fuzz_reader "$reader" build/fuzz/brief -seed=1 -runs=300
  done
}

check_everything() {
  case ${1:-} in
    '') ;;
    --full) export QUINTET_FULL=1 ;;
    *) fail "test takes only --full, not \"$1\"" ;;
  esac
  use_browser
  use_webkit
  use_actionlint

  say "Formatting, Biome and actionlint"
  each_cpp_file clang-format --dry-run --Werror
  biome ci --error-on-warnings .
  actionlint .github/workflows/*.yml

  say "Building"
  build_preset sanitize
  build_preset release quintet
  build_preset wasm
  build_site

  say "Types"
  tsc

  say "clang-tidy"
  node scripts/tidy.ts

  say "C++ tests, under ASan and UBSan"
  build/sanitize/quintet_tests --gtest_brief=1

  say "Fuzzing, briefly"
  fuzz_briefly

  say "Layering, boundary, host, command-line, package and WebKit tests"
  node --test --test-reporter=spec 'tests/**/*.test.ts'

  say "Browser tests"
  playwright test
}
