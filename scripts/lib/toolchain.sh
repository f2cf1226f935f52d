# shellcheck shell=bash
# Sourced by the scripts: finds a Rust toolchain that can build wasm, and builds with it.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/goraku
wasm_target=wasm32-unknown-unknown
# conda-forge has no wasm standard library for 1.95, the oldest Rust that builds natively.
wasm_rust=1.96.0

has_wasm_target() {
  command -v rustc >/dev/null && [ "$(rustc -V | cut -d . -f 2)" -ge 95 ] &&
    [ -d "$(rustc --print target-libdir --target $wasm_target 2>/dev/null)" ]
}

use_wasm_toolchain() {
  local prefix=$cache/rust-$wasm_rust
  has_wasm_target && return
  if [ ! -e "$prefix/complete" ] && command -v micromamba >/dev/null; then
    echo "Installing Rust $wasm_rust with the wasm target into $prefix" >&2
    rm -rf "$prefix"
    micromamba create -y -q -p "$prefix" -c conda-forge \
      rust=$wasm_rust rust-std-$wasm_target=$wasm_rust binaryen >&2 && touch "$prefix/complete"
  fi
  if [ -e "$prefix/complete" ]; then
    PATH=$prefix/bin:$PATH
  elif command -v rustup >/dev/null; then
    # rustup hangs where there is no network. Perl's alarm is a time limit that macOS has too.
    perl -e 'alarm 180; exec @ARGV' rustup target add $wasm_target >&2 || true
  fi
  has_wasm_target && return
  echo "Goraku needs Rust 1.95 or later with the $wasm_target target. Install Rust from" >&2
  echo "https://rustup.rs and run 'rustup target add $wasm_target', or install micromamba." >&2
  return 1
}

# Builds for wasm in the profile $1, passing the rest to cargo. The wasm toolchain may be another Rust
# version than the native one, so it has a build folder of its own.
build_wasm() (
  use_wasm_toolchain || exit
  local profile=$1
  shift
  cargo build --locked --no-default-features --target $wasm_target --target-dir target/web --profile "$profile" "$@"
)

# Builds the site's program in the profile $1, and splits it into the folder $2. `parts.txt` there lists the parts.
build_split_program() (
  use_wasm_toolchain || exit
  set -e
  # The splitter learns what reaches what from the linker's relocations.
  cargo rustc --locked --no-default-features --features gui --bin goraku --target $wasm_target --target-dir target/web \
    --profile "$1" -- -C link-arg=--emit-relocs
  rm -rf "$2"
  mkdir -p "$2"
  cargo run --locked --manifest-path scripts/split/Cargo.toml --target-dir target/web/split -- \
    "target/web/$wasm_target/$1/goraku.wasm" "$2" >"$2/parts.txt"
)
