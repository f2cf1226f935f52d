# shellcheck shell=bash
# Sourced by the scripts: puts Animal Shogi's tablebase into a site.

# Solves the game into the user's cache, unless that is done, and copies the files into the site $1.
# With $2 set to "quick", a solve that is marked complete is trusted without building the solver.
add_tablebase() {
  local name solved
  name=$(sed -n 's/^pub const NAME: &str = "\(.*\)";/\1/p' src/games/shogi/tablebase/mod.rs)
  solved=${XDG_CACHE_HOME:-$HOME/.cache}/goraku/$name
  if [ "${2:-}" != quick ] || [ ! -e "$solved/complete" ] || [ ! -e "$solved/blocks.bin" ]; then
    (
      # A machine without Rust of its own has the one that built the wasm.
      command -v cargo >/dev/null || { source scripts/lib/toolchain.sh && use_wasm_toolchain; }
      cargo run --locked --release --no-default-features --features cli -- shogi solve >/dev/null
    ) || return
  fi
  # A page that is being served never meets half a file.
  rm -rf "$1/.arriving" "$1/tablebase"
  mkdir -p "$1/.arriving/$name"
  cp "$solved"/* "$1/.arriving/$name" && rm "$1/.arriving/$name/complete" && mv "$1/.arriving" "$1/tablebase"
}
