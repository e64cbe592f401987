name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup component add clippy rustfmt
      - run: ./build.sh test
      - run: ./build.sh test-packages
