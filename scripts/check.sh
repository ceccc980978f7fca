# The linters, the type checker and the tests. Sourced by ./run.

each_cpp_file() {
  find src tests bench \( -name '*.cpp' -o -name '*.hpp' \) -exec "$@" {} +
}

format_code() {
  each_cpp_file clang-format -i
  biome check --write .
}

check_everything() {
  case ${1:-} in
    '') ;;
    --full) export QUINTET_FULL=1 ;;
    *) fail "test takes only --full, not \"$1\"" ;;
  esac
  use_browser

  say "Formatting and Biome"
  each_cpp_file clang-format --dry-run --Werror
  biome ci --error-on-warnings .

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

  say "Layering, boundary, host and command-line tests"
  node --test --test-reporter=spec 'tests/**/*.test.ts'

  say "Browser tests"
  playwright test
}
