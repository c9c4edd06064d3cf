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
      - run: cargo xtask test

  macos:
    name: The iOS app in a simulator
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: brew install actionlint xcodegen
      - run: cargo xtask ios --ui-test
      - name: Test the store, with URLSession's own sockets
        run: cargo xtask test ios
      - name: Keep the results and screenshots
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ios-ui-test
          path: target/ios/UITests.xcresult
