name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write
  actions: write # To start page.yml.

concurrency: release

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          path: variants
          strict: true
          page-workflow: page.yml

  downloads:
    permissions:
      contents: read
    uses: ./.github/workflows/downloads.yml

  attach-downloads:
    needs: [release, downloads]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release upload --clobber -- "$GITHUB_REF_NAME" triplea-gen-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
