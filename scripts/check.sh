# The linters, the type checker and the tests. Sourced by ./run.

each_cpp_file() {
  find src tests bench \( -name '*.cpp' -o -name '*.hpp' \) -exec "$@" {} +
}

format_code() {
  each_cpp_file clang-format -i
  biome check --write .
}

READERS=(saves imports cases replays links levels matches)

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
  local reader processes=()
  rm -rf build/fuzz/brief
  for reader in "${READERS[@]}"; do
    fuzz_reader "$reader" "build/fuzz/brief/$reader" -seed=1 -runs=300 &
    processes+=($!)
  done
  wait_for_all "${processes[@]}"
}

PHASE_TIMES=

# timed NAME COMMAND...: a phase of the tests, whose time is listed at the end.
timed() {
  local name=$1 start=$SECONDS
  shift
  say "$name"
  "$@"
  PHASE_TIMES+=$(time_line $((SECONDS - start)) "$name")$'\n'
}

time_line() { printf '%4d:%02d  %s' $(($1 / 60)) $(($1 % 60)) "$2"; }

# Waits for all of these processes, and then fails if any has.
wait_for_all() {
  local process status=0
  for process in "$@"; do
    wait "$process" || status=$?
  done
  return $status
}

# cpp_tests GTEST_FLAG...: a share on each core.
cpp_tests() {
  local cores shard processes=()
  cores=$(getconf _NPROCESSORS_ONLN)
  for ((shard = 0; shard < cores; shard++)); do
    GTEST_TOTAL_SHARDS=$cores GTEST_SHARD_INDEX=$shard build/sanitize/quintet_tests \
      --gtest_brief=1 "$@" &
    processes+=($!)
  done
  wait_for_all "${processes[@]}"
}

use_test_tools() {
  use_browser
  use_webkit
  use_actionlint
  use_clang_tidy
}

lint() {
  each_cpp_file clang-format --dry-run --Werror
  biome ci --error-on-warnings .
  actionlint .github/workflows/*.yml
  tsc
}

build_wasm_and_site() {
  build_preset wasm
  build_site
}

check_everything() {
  timed "Browsers and linters" use_test_tools
  timed "clang-format, Biome, actionlint and the type checker" lint
  timed "Native build, with ASan and UBSan" build_preset sanitize
  timed "Native build, optimised" build_preset release quintet
  timed "Wasm build, and the site" build_wasm_and_site
  timed "clang-tidy" node scripts/tidy.ts
  timed "C++ tests" cpp_tests
  timed "Fuzzing, briefly" fuzz_briefly
  timed "Layering, boundary, host, command-line, package and WebKit tests" \
    node --test --test-concurrency=2 --test-reporter=spec 'tests/**/*.test.ts'
  timed "Browser tests" playwright test
}

# The suites in tests/games/ID/ have names that begin with the id, which the layering test holds.
check_game() {
  local game=$1 suites
  timed "Native build, with ASan and UBSan" build_preset sanitize quintet_tests quintet
  suites=$(build/sanitize/quintet_tests --gtest_list_tests | grep -i "^$game" | tr -d '\n')
  timed "Its own and the conformance tests" \
    cpp_tests --gtest_filter="${suites//./.*:}Conformance/*/${game}_*"
  QUINTET_GAME=$game timed "Its cases, signatures and sounds" \
    node --test --test-reporter=dot tests/conformance/games.test.ts
}

# run_tests [--full] [GAME]
run_tests() {
  local argument game=
  for argument in "$@"; do
    if [[ $argument == --full ]]; then
      export QUINTET_FULL=1
    elif [[ -z $game && $argument =~ ^[a-z0-9]+$ && -d src/games/$argument ]]; then
      game=$argument
    else
      fail "test takes --full and one of $(cd src/games && echo */ | tr -d /); not \"$argument\""
    fi
  done
  PHASE_TIMES=$(time_line $SECONDS "Toolchain and npm packages")$'\n'
  if [[ -n $game ]]; then
    check_game "$game"
  else
    check_everything
  fi
  printf '\n%s%s\n' "$PHASE_TIMES" "$(time_line $SECONDS "All passed")"
}
