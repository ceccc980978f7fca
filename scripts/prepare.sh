# npm runs this before it packs the project or installs it from git, which both need the built site.
# It also runs it after a plain `npm install` in a checkout, which does not.
set -eu

case ${npm_command:-} in
  ci | install)
    if [ "$(cd "$INIT_CWD" && pwd -P)" = "$(pwd -P)" ] && [ "${npm_config_global:-}" != true ]; then
      exit 0
    fi
    ;;
esac
exec ./run build
