# Sourced by the scripts that compile for the browser. It installs the toolchain if that is missing, and defines `web_cargo`.

web_target=wasm32-unknown-unknown
web_tools=${XDG_CACHE_HOME:-$HOME/.cache}/maze-race/web-tools
# The toolchain may differ from the desktop's, so its builds have a folder of their own.
web_builds=${CARGO_TARGET_DIR:-$PWD/target}/web

has_web_library() { compgen -G "$1/lib/rustlib/$web_target/lib/libstd-*.rlib" >/dev/null; }

web_rust=$(rustc --print sysroot)
if ! has_web_library "$web_rust"; then
  if has_web_library "$web_tools"; then
    web_rust=$web_tools
  elif ! rustup target add $web_target && command -v micromamba >/dev/null; then
    # This is the oldest version for which conda-forge has both the compiler and this standard library.
    micromamba create --quiet --yes --prefix "$web_tools" --channel conda-forge rust=1.96.0 rust-std-$web_target=1.96.0
    web_rust=$web_tools
  fi
fi
if ! has_web_library "$web_rust"; then
  echo "There is no standard library for $web_target. Install it with: rustup target add $web_target" >&2
  exit 1
fi

# web_cargo COMMAND [ARGUMENTS]: runs a command of Cargo's for the browser. SQLite is built without its unused extensions.
web_cargo() {
  local program=cargo
  [[ $1 != clippy ]] || program=cargo-clippy
  CARGO=$web_rust/bin/cargo RUSTC=$web_rust/bin/rustc CARGO_TARGET_DIR=$web_builds \
    CC_wasm32_unknown_unknown=${CC_wasm32_unknown_unknown:-clang} \
    AR_wasm32_unknown_unknown=${AR_wasm32_unknown_unknown:-llvm-ar} \
    SQLITE_WASM_RS_FLAGS="-USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_SESSION -USQLITE_ENABLE_DBSTAT_VTAB" \
    "$web_rust/bin/$program" "$1" --locked --target $web_target "${@:2}"
}

# Installs the packages in package.json, unless they are there already.
install_node_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent --no-audit --no-fund
  PATH=$PWD/node_modules/.bin:$PATH
}
