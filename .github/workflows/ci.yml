name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # Warnings fail, so a runner's newer Clippy must not arrive unasked.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  linux:
    name: The test command
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "21"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - name: Put the runner's conda on PATH, for the tools that xtask installs
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: cargo xtask test

  macos:
    name: The iOS app in a simulator
    strategy:
      fail-fast: false
      matrix:
        # Xcode 16 is the oldest that builds it, and Xcode 26 the oldest that may upload it.
        runner: [macos-15, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: brew install actionlint xcodegen
      - run: cargo xtask ios --ui-test
      - name: Test the store, with URLSession's own sockets
        run: cargo xtask test ios
      - name: Keep the results and screenshots
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ios-ui-test-${{ matrix.runner }}
          path: target/ios/UITests.xcresult
