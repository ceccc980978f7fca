# The benchmarks. Sourced by ./run.

# Any section but these three is one of bench/report.ts, or with "page" all of them.
run_benchmarks() {
  local section
  [[ $# -gt 0 ]] || set -- page engine bots pile
  for section in "$@"; do
    case $section in
      engine)
        build_preset release quintet_bench
        build/release/quintet_bench
        ;;
      bots)
        build_preset release quintet_tune
        build/release/quintet_tune measure
        build/release/quintet_tune pace
        ;;
      pile)
        build_preset wasm quintet
        npm ci --prefix bench/pile --include=dev --no-audit --no-fund --loglevel=error >&2
        tsc --project bench/pile
        node bench/pile/main.ts
        ;;
      *)
        use_browser
        build_site
        build_preset release quintet
        # shellcheck disable=SC2086 # "page" becomes no argument at all.
        node bench/report.ts ${section#page}
        ;;
    esac
  done
}
