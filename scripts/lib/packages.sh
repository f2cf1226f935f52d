# shellcheck shell=bash
# Sourced by the scripts: installs the Node and system packages that they need.

use_node_packages() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/goraku/node
  if ! command -v npm >/dev/null && command -v micromamba >/dev/null; then
    [ -x "$prefix/bin/npm" ] || micromamba create -y -q -p "$prefix" -c conda-forge 'nodejs>=20' >&2
    PATH=$prefix/bin:$PATH
  fi
  if ! command -v npm >/dev/null; then
    echo "This script needs Node.js 20 or later, with npm: https://nodejs.org" >&2
    return 1
  fi
  cmp -s package-lock.json node_modules/.installed && return
  npm ci --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed
}

# Installs Debian packages. Elsewhere it names them and carries on, as they may be there already.
use_system_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Assuming that the equivalents of these Debian packages are installed: $*" >&2
    return
  fi
  local name missing=() root=()
  for name; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] || missing+=("$name")
  done
  [ ${#missing[@]} = 0 ] && return
  [ "$(id -u)" = 0 ] || root=(sudo)
  "${root[@]}" apt-get update -q >&2
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends "${missing[@]}" >&2
}

use_browser() {
  use_node_packages
  [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || use_system_packages chromium
}

# actionlint is not in Debian. Without micromamba, it must be on PATH already.
use_actionlint() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/goraku/actionlint
  if ! command -v actionlint >/dev/null && command -v micromamba >/dev/null; then
    [ -x "$prefix/bin/actionlint" ] || micromamba create -y -q -p "$prefix" -c conda-forge actionlint >&2
    PATH=$PATH:$prefix/bin
  fi
  command -v actionlint >/dev/null
}
