name: Checks and downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy --target x86_64-pc-windows-msvc,wasm32-unknown-unknown
      - uses: actions/cache@v4
        with:
          path: ~/.cache/maze-race/target
          key: checks-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock') }}
      - run: bash .ci/run
        env:
          # The corpus is other people's mazes, which are not in the repository. The run shows a warning about this.
          MAZE_SKIP_CORPUS: "1"

  web:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: ubuntu-24.04
    # Debian has Chromium as a package, and Ubuntu only as a snap.
    container: rust:1.95.0-trixie
    env:
      MAZE_WEB: dist/web
    steps:
      - uses: actions/checkout@v5
      - run: scripts/web
      - run: scripts/check-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web/

  downloads:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build on the runner's own Ubuntu would need a newer glibc than docs/install.md promises. One on Debian 12 does not.
          - system: ubuntu-24.04
            container: rust:1.95.0-bookworm
          - system: windows-latest
          - system: macos-latest
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: target/web-build
      - run: scripts/package
        env:
          MAZE_WEB: target/web-build
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.system }}
          path: dist/

  release:
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: downloads-*
          path: dist
          merge-multiple: true
      # A draft, so that somebody tries the downloads before they are published.
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
