name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    # Ubuntu's Chromium is a snap, and the tests need Debian's package.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git python3-venv
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
