name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  # Everything, with a software GPU, virtual displays and a sound server.
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: .ci/run

  # The tests that need no display, GPU or sound, and the optional features.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo clippy --workspace --all-targets --features creator-engine/gamepad -- -D warnings
      - run: cargo test

  # An older Ubuntu, because a Linux program needs a C library at least as new as its builder's.
  archive:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo xtask archive
      - uses: actions/upload-artifact@v4
        with:
          name: obelisk-${{ runner.os }}
          path: target/obelisk-*.zip
          if-no-files-found: error
