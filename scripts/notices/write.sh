# Sourced by the scripts that build downloads. It installs Cargo's tools, and writes the licences of the third-party parts.

target=${CARGO_TARGET_DIR:-$PWD/target}
export PATH=$target/tools/bin:$PATH

# need CRATE VERSION [FLAGS]: installs a Cargo tool if it is missing. The build is unoptimised, which is much quicker.
need() {
  [[ $(cargo "${1#cargo-}" --version 2>/dev/null) == *" $2" ]] ||
    cargo install --locked --debug --root "$target/tools" --target-dir "$target/tools/build" "$1" --version "$2" "${@:3}"
}

# source_of CRATE: prints the folder that holds a dependency's source.
source_of() {
  local manifests
  manifests=$(cargo metadata --locked --format-version 1 | grep -o '"manifest_path":"[^"]*"' | cut -d'"' -f4 | sed 's|\\\\|/|g')
  dirname "$(grep "/$1-[0-9]" <<<"$manifests")"
}

# write_notices TARGET FILE: writes the licences of all that is compiled for the target.
write_notices() {
  # Two crates are optimised, because comparing licence texts would otherwise take a quarter of an hour.
  need cargo-about 0.9.3 --features cli \
    --config profile.dev.package.spdx.opt-level=3 --config profile.dev.package.unicode-normalization.opt-level=3
  cargo fetch --locked --quiet
  cargo about generate --frozen --fail --config scripts/notices/about.toml --target "$1" \
    scripts/notices/about.hbs --output-file "$2"
  # The fonts' licence files are appended, because they hold the copyright notices.
  tail -n +1 "$(source_of damascene-fonts-inter)"/fonts/*.txt "$(source_of epaint_default_fonts)"/fonts/*.txt |
    sed 's|^==> .*/fonts/|==> Font: |' >>"$2"
}
