name: Downloads

# release.yml calls this, and attaches what it builds to the release. Start it by hand to try a change.
on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A download runs where the C library is at least as new as the one that it was built with: here 2.36.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -y -qq binutils git libpython3.11 python3-venv triplea
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v7
      - run: python3 -m venv .venv && .venv/bin/python -m pip install ".[download]"
      - run: .venv/bin/python downloads/build.py
      - run: .venv/bin/python -m pytest downloads
      - uses: actions/upload-artifact@v7
        with:
          name: download-linux
          path: dist
      - run: .venv/bin/python downloads/portable_engine.py engine
      - uses: actions/upload-artifact@v7
        with:
          name: engine
          path: engine
          retention-days: 1

  others:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/download-artifact@v8
        with:
          name: engine
          path: engine
      - run: python -m pip install --prefer-binary ".[download]"
      - run: python downloads/build.py
      - run: python -m pytest downloads
        env:
          TRIPLEA_GEN_TRIPLEA: ${{ github.workspace }}/engine
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.system }}
          path: dist
