# Finds the tools that the other scripts need, and installs those that are missing. Sourced, not run.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Shared by every clone.
TOOLS="${LUEUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/lueur}"
WASM=wasm32-unknown-unknown
MINIMUM_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
MINIMUM_NODE=$(sed -n 's/.*"node": ">=\(.*\)"/\1/p' package.json)
TESTED_TRUNK=$(sed -n 's/^trunk-version = ">=\(.*\)"/\1/p' Trunk.toml)
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
PATH="$TOOLS/conda/bin:$TOOLS/wasm-bindgen-$BINDGEN/bin:$TOOLS/trunk/bin:$PATH:$HOME/.cargo/bin"

log() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has_command() { command -v "$1" >/dev/null; }
is_at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

install_with_conda() {
  local manager action=create
  manager=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [ -d "$TOOLS/conda/conda-meta" ] && action=install
  log "Installing $* from conda-forge into $TOOLS/conda"
  "$manager" "$action" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" >&2
  local status=$?
  hash -r
  return $status
}

install_with_apt() {
  local root=()
  has_command apt-get || return 1
  [ "$(id -u)" = 0 ] || root=(sudo)
  log "Installing $* with apt-get"
  "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

is_rust_ready() {
  rustc --version >/dev/null 2>&1 && is_at_least "$(rustc --version | cut -d' ' -f2)" "$MINIMUM_RUST" &&
    [ -d "$(rustc --print target-libdir --target $WASM)" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

install_with_rustup() {
  if ! has_command rustup; then
    log "Installing rustup"
    curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path || return 1
  fi
  log "Installing the $WASM target, clippy and rustfmt with rustup"
  rustup target add $WASM && rustup component add clippy rustfmt && is_rust_ready
}

# What a build needs.
require_rust() {
  is_rust_ready || install_with_rustup || install_with_conda "rust>=$MINIMUM_RUST" "rust-std-$WASM" "trunk=$TESTED_TRUNK" binaryen ||
    fail "Rust $MINIMUM_RUST or later with the $WASM target is missing. Run 'rustup update stable', or install micromamba, then try again."
  has_command trunk || install_with_conda "trunk=$TESTED_TRUNK" || {
    log "Installing Trunk with cargo into $TOOLS/trunk"
    cargo install trunk --locked --version "$TESTED_TRUNK" --root "$TOOLS/trunk"
  } || fail "Trunk is missing. Install it with 'cargo install trunk --locked'."
  has_command wasm-opt || install_with_conda binaryen || log "No wasm-opt here: Trunk will download it. If it cannot, install binaryen."
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN" ] || {
    log "Installing wasm-bindgen $BINDGEN with cargo into $TOOLS (a few minutes, once)"
    # A light optimisation halves the wait, and the tool still takes about a second.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --quiet --locked --version "$BINDGEN" \
      --bin wasm-bindgen --bin wasm-bindgen-test-runner --root "$TOOLS/wasm-bindgen-$BINDGEN" && hash -r
  } || fail "wasm-bindgen $BINDGEN is missing. Install a C compiler, then run 'cargo install wasm-bindgen-cli --version $BINDGEN'."
}

require_node() {
  { has_command node && is_at_least "$(node --version | tr -d v)" "$MINIMUM_NODE"; } || install_with_conda "nodejs>=$MINIMUM_NODE" ||
    fail "Node.js $MINIMUM_NODE or later is missing. Install it, or install micromamba, then try again."
}

# What tests and benchmarks in a browser need. Sets CHROMIUM and CHROMEDRIVER.
require_browser() {
  require_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || {
    log "Installing the JavaScript tools with npm"
    npm ci --no-audit --no-fund >&2
  }
  find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }
  { { [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null; } && has_command "${CHROMEDRIVER:-chromedriver}"; } || install_with_apt chromium chromium-driver fonts-dejavu-core ||
    fail "Chromium or chromedriver is missing. Install both, and put them on PATH or set CHROMIUM and CHROMEDRIVER to their paths."
  export CHROMIUM="${CHROMIUM:-$(find_chromium)}"
  # Otherwise wasm-bindgen's test runner prefers geckodriver or safaridriver.
  export CHROMEDRIVER="${CHROMEDRIVER:-$(command -v chromedriver)}"
}

# require_command COMMAND DEBIAN_PACKAGE...
require_command() {
  has_command "$1" || install_with_apt "${@:2}" || fail "$1 is missing. Install it (on Debian: ${*:2}), then try again."
}
