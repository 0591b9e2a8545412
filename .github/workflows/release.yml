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
