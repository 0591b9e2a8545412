# Checks, tests and packages every push. Pushing a tag such as v1.0.0 also makes a release and a download page.
name: Release

on:
  push:
  pull_request:

permissions:
  contents: write

concurrency: release-${{ github.ref }}

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # This takes triplea-gen from your own fork of it, unless the repository variable TRIPLEA_GEN names another
      # repository as owner/name. TRIPLEA_GEN_REF pins a tag or commit.
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.TRIPLEA_GEN || format('{0}/triplea-gen', github.repository_owner) }}
          ref: ${{ vars.TRIPLEA_GEN_REF }}
          path: .triplea-gen
          persist-credentials: false
      - uses: ./.triplea-gen
        with:
          path: .
          # Set this to true for TripleA's own list of maps, which serves the default branch and never a release.
          commit-map: false
