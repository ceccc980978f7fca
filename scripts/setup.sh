# Provides the toolchain, the npm packages and a browser. Sourced by ./run.
#
# A step writes its stamp last, so an interrupted step starts afresh the next time.
# Progress goes to standard error, which leaves standard output to the command line.

CACHE=${QUINTET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quintet}

say() { printf '▸ %s\n' "$*" >&2; }

fail() {
  printf 'run: %s\n' "$*" >&2
  exit 1
}

# A short key for whatever is on standard input.
checksum() { cksum | cut -d ' ' -f 1; }

# with_lock FILE COMMAND...: one at a time. The lock is a link that names its holder, because macOS
# has no flock; a lock whose holder has died is taken over.
with_lock() {
  local lock=$1 holder waiting=false
  shift
  mkdir -p "$(dirname "$lock")"
  until ln -s "$$" "$lock" 2>/dev/null; do
    if ! holder=$(readlink "$lock"); then
      [[ -w $(dirname "$lock") && ! -e $lock ]] || fail "cannot create $lock"
    elif [[ $holder == "$$" ]] || ! kill -0 "$holder" 2>/dev/null; then
      rm -f "$lock"
    else
      $waiting || say "Waiting for another ./run (process $holder)"
      waiting=true
      sleep 0.2
    fi
  done
  # shellcheck disable=SC2064 # The name is expanded now, while it is in scope.
  trap "rm -f $(printf %q "$lock")" EXIT
  "$@"
  rm -f "$lock"
  trap - EXIT
}

find_conda() {
  local program
  for program in "${MAMBA_EXE:-}" micromamba mamba "${CONDA_EXE:-}" conda; do
    if [[ -n $program ]] && command -v "$program"; then
      return
    fi
  done
  fail "Quintet gets its compilers through micromamba, mamba or conda, and none is on your PATH.
Install one, open a new terminal, and run this again:
  macOS:     brew install micromamba
  anywhere:  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

# create_environment FOLDER DESCRIPTION PACKAGE...
create_environment() {
  local folder=$1 description=$2 conda
  shift 2
  [[ ! -e $folder/.ready ]] || return 0
  conda=$(find_conda)
  say "Creating $folder: $description"
  rm -rf "$folder"
  # The list is passed as arguments: that is the one form which all three programs read alike, and
  # the one in which they ignore the user's other channels.
  "$conda" create --yes --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  touch "$folder/.ready"
}

use_environment() {
  [[ -e $1/.ready ]] || with_lock "$1.lock" create_environment "$@"
}

use_toolchain() {
  QUINTET_TOOLCHAIN=$CACHE/toolchain-$(checksum <"$ROOT/environment.yml")
  # shellcheck disable=SC2046 # One argument for each package.
  use_environment "$QUINTET_TOOLCHAIN" "the toolchain (about 600 MB to download, once)" \
    $(sed -n 's/^ *- \(.*=.*\)$/\1/p' "$ROOT/environment.yml")
  EMSCRIPTEN_ROOT=$(echo "$QUINTET_TOOLCHAIN"/lib/emscripten-*)
  export QUINTET_TOOLCHAIN EMSCRIPTEN_ROOT
  export QUINTET_CACHE=$CACHE PATH=$QUINTET_TOOLCHAIN/bin:$PATH
  # An activated emsdk must not redirect our Emscripten.
  unset EMSDK EMSDK_PYTHON EM_CONFIG EM_CACHE
  # Paths are hashed relative to the checkout, so that every clone shares one compiler cache.
  export CCACHE_DIR=$CACHE/ccache CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1
  export EM_COMPILER_WRAPPER=$QUINTET_TOOLCHAIN/bin/ccache
}

# Apart from the toolchain, since only the tests need it.
use_actionlint() {
  use_environment "$CACHE/actionlint-1.7" "the workflow checker" actionlint=1.7
  PATH=$PATH:$CACHE/actionlint-1.7/bin
}

# From version 22 on it leaves the system's headers alone, which makes it four times as quick. The
# toolchain cannot hold it beside Emscripten's clang 19.
use_clang_tidy() {
  use_environment "$CACHE/clang-tidy-22.1" "the C++ linter" clang-tools=22.1
  export QUINTET_CLANG_TIDY=$CACHE/clang-tidy-22.1/bin/clang-tidy
}

install_packages() {
  local stamp=node_modules/.quintet-stamp key
  key=$(cat package.json package-lock.json | checksum)
  [[ $(cat "$stamp" 2>/dev/null) != "$key" ]] || return 0
  say "Installing the npm packages"
  # npm may have started us, to build the package, and passes its own settings down.
  npm ci --prefix "$ROOT" --global=false --dry-run=false --ignore-scripts --include=dev \
    --no-audit --no-fund --loglevel=error >&2
  echo "$key" >"$stamp"
}

use_packages() {
  with_lock "$ROOT/build/packages.lock" install_packages
  PATH=$ROOT/node_modules/.bin:$PATH
}

# The headless shell comes first: it starts a test in half the time, having no window to furnish.
find_browser() {
  local program
  for program in chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()')"; do
    if [[ -x $(command -v "$program") ]]; then
      command -v "$program"
      return
    fi
  done
  return 1
}

can_use_apt() {
  [[ $(id -u) == 0 ]] && grep -qs '^ID=debian' /etc/os-release
}

apt_install() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

install_browser() {
  say "Installing Chromium"
  if can_use_apt; then
    apt_install chromium-headless-shell libegl1 libgl1-mesa-dri
  else
    playwright install chromium
  fi
}

# Sets QUINTET_BROWSER, unless the user has.
use_browser() {
  if [[ -z ${QUINTET_BROWSER:-} ]] && can_use_apt && ! command -v chromium-headless-shell >/dev/null; then
    install_browser >&2
  fi
  if [[ -z ${QUINTET_BROWSER:-} ]] && ! QUINTET_BROWSER=$(find_browser); then
    install_browser >&2
    QUINTET_BROWSER=$(find_browser) || fail "no Chromium found: set QUINTET_BROWSER to its path"
  fi
  export QUINTET_BROWSER
}

# WebKitGTK stands in for Safari. Where it can be neither found nor installed, its test is skipped.
use_webkit() {
  if ! { command -v WebKitWebDriver && command -v xvfb-run; } >/dev/null && can_use_apt; then
    say "Installing WebKit"
    apt_install webkit2gtk-driver xvfb xauth libgl1-mesa-dri libgles2 >&2
  fi
}
