name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_INCREMENTAL: "0"
  # The workspace's rust-version.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      # Windows cannot replace a running program, and the tests build xtask anew.
      - name: Test
        run: |
          cargo build --locked --package xtask
          cp target/debug/xtask${{ runner.os == 'Windows' && '.exe' || '' }} "$RUNNER_TEMP"
          "$RUNNER_TEMP/xtask" ci
      - name: Pack the games and the kit
        run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: sanguopai-${{ runner.os }}
          path: target/dist/*
          if-no-files-found: error
